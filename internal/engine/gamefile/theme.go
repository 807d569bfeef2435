package gamefile

import (
	"cmp"
	"slices"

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

// Folder returns the one that holds the pictures and sounds of the setup's last file, or nil.
func (s *Setup) Folder() *theme.Folder { return s.files[len(s.files)-1].Folder }

// ThemeFiles returns the paths of the pictures and sounds that the file names,
// from its folder, whether they are there or not.
func (f *File) ThemeFiles() (paths []string) {
	if f.Folder == nil {
		return nil
	}
	for e := range f.Entries() {
		names := []string{e.Text}
		list, _ := e.List() // it is empty for all but a list of texts, such as look.worn
		for i := range list.Len() {
			names = append(names, list.Text(i))
		}
		for _, name := range names {
			if !theme.IsFile(name) {
				continue
			}
			if path, err := theme.Clean(name); err == nil {
				found, _ := f.Folder.Find(path)
				paths = append(paths, cmp.Or(found, path))
			}
		}
	}
	slices.Sort(paths)
	return paths
}
