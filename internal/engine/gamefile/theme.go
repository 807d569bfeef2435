package gamefile

import (
	"cmp"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"

	"gemfall/internal/engine/theme"
)

// In gives the file the folder in which its pictures and sounds lie. A file with
// none opens without them, and so does a replay, which must open anywhere.
func (f *File) In(folder *theme.Folder) *File {
	if !f.Has("moves") {
		f.Folder = folder
	}
	return f
}

// ThemeFiles returns the paths of the pictures and sounds that the file names,
// from its folder, whether they are there or not.
func (f *File) ThemeFiles() (paths []string) {
	for e := range f.Entries() {
		if e.Kind != unstable.String || !theme.IsFile(e.Text) || f.Folder == nil {
			continue
		}
		if path, err := theme.Clean(e.Text); err == nil {
			found, _ := f.Folder.Find(path)
			paths = append(paths, cmp.Or(found, path))
		}
	}
	slices.Sort(paths)
	return paths
}
