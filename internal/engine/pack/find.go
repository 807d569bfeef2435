package pack

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"gemfall/internal/wording"
)

// findLevels returns the TOML files in their order. A file manager puts them in
// a folder of their own, with litter beside, so it goes down to where they are.
func findLevels(files fs.FS, top string) (folder string, found []fs.DirEntry, err error) {
	const mostFolders = 100
	queue := []string{top}
	for n := 0; n < min(len(queue), mostFolders); n++ {
		levels, folders, err := list(files, queue[n])
		switch {
		case err != nil:
			return "", nil, err
		case len(levels) == 0:
			queue = append(queue, folders...)
		case found != nil:
			return "", nil, wording.Errorf("both %.60q and %.60q have levels, but a pack is one folder", folder, queue[n])
		default:
			folder, found = queue[n], levels
		}
	}
	slices.SortFunc(found, func(a, b fs.DirEntry) int {
		return cmp.Or(cmp.Compare(sortKey(a.Name()), sortKey(b.Name())), cmp.Compare(a.Name(), b.Name()))
	})
	return cmp.Or(folder, "."), found, nil
}

func unread(files fs.FS) []string {
	_, folders, _ := list(files, ".") // it has been read once
	return slices.DeleteFunc(folders, func(folder string) bool {
		_, levels, err := findLevels(files, folder)
		return err == nil && levels == nil
	})
}

func list(files fs.FS, folder string) (levels []fs.DirEntry, folders []string, err error) {
	entries, err := fs.ReadDir(files, folder)
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX":
		case entry.IsDir():
			folders = append(folders, path.Join(folder, name))
		case strings.EqualFold(path.Ext(name), ".toml") && !setAside.MatchString(name), misnamed.MatchString(name):
			levels = append(levels, entry)
		}
	}
	return levels, folders, err
}

// misnamed is a level to which Notepad or TextEdit has added an ending of its own.
var misnamed = regexp.MustCompile(`(?i)\.toml\.(txt|rtf)$`)

func isInfo(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), InfoFile) }

func countLevels(entries []fs.DirEntry) int {
	return len(slices.DeleteFunc(slices.Clone(entries), isInfo))
}

var digits = regexp.MustCompile(`\d+`)

// sortKey puts 2 before 10.
func sortKey(name string) string {
	return digits.ReplaceAllStringFunc(stem(name), func(number string) string { return fmt.Sprintf("%020s", number) })
}

func stem(name string) string { return strings.TrimSuffix(strings.ToLower(name), ".toml") }
