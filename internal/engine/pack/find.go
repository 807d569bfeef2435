package pack

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gemfall/internal/engine/syntax"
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
	return cmp.Or(folder, "."), found, nil
}

// Compare orders two levels' files as they are played.
func Compare(a, b string) int { return cmp.Or(cmp.Compare(sortKey(a), sortKey(b)), cmp.Compare(a, b)) }

// StartsAt reports whether a chapter whose key first has some value starts at a level's file.
func StartsAt(first, file string) bool { return stem(first) == stem(file) }

// Text is one of a pack's TOML files, as it lies there.
type Text struct {
	Name string
	Data []byte
}

// Texts returns the TOML files at the top of a file system, in their order,
// whether or not the game can read them. Name is what its errors call it.
func Texts(name string, files fs.FS) (texts []Text, err error) {
	entries, _, err := list(files, ".")
	if err != nil {
		return nil, syntax.Unreadable(name, err)
	}
	if err := checkSize(name, entries); err != nil {
		return nil, err
	}
	for _, entry := range entries {
		shown := filepath.Join(name, entry.Name())
		if err := checkEntry(entry, shown); err != nil {
			return nil, err
		}
		data, err := fs.ReadFile(files, entry.Name())
		if err != nil {
			return nil, syntax.Unreadable(shown, err)
		}
		texts = append(texts, Text{entry.Name(), data})
	}
	return texts, nil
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
	slices.SortFunc(levels, func(a, b fs.DirEntry) int { return Compare(a.Name(), b.Name()) })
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
