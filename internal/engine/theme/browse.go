package theme

import (
	"io/fs"
	"strings"
)

// Browse returns the paths of some of the folder's files, and a folder to read them
// from. What is read there counts toward no limit of this one's, and not as Used.
// The search is short, as a level may lie among all a user's documents. A nil folder has no files.
func (f *Folder) Browse(fits func(name string) bool) (scratch *Folder, names []string) {
	const most, mostSeen, deepest = 64, 2000, 2
	if f == nil {
		return nil, nil
	}
	seen := 0
	_ = fs.WalkDir(f.files, ".", func(name string, entry fs.DirEntry, _ error) error { // what cannot be read is not offered
		switch seen++; {
		case seen > mostSeen || len(names) == most:
			return fs.SkipAll
		case name == ".":
		case entry.IsDir() && (strings.Count(name, "/") >= deepest || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case entry.Type().IsRegular() && fits(name):
			names = append(names, name)
		}
		return nil
	})
	return In(f.files), names
}
