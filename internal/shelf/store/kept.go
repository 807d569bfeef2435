package store

import (
	"slices"
	"strings"
)

const keptFolder = "kept"

// maxSmall is the size of the largest kept file that is quick to write.
const maxSmall = 256 << 10

// isProgress tells the store's own files from kept ones.
func isProgress(name string) bool { return !strings.HasPrefix(name, keptFolder+"/") }

// Keep stores a file of some other part of the game, such as "drafts/ID". With
// nil, it forgets it. An error says that the disk has not taken the change,
// which then lasts only for this run, unless a later try succeeds.
func (s *Store) Keep(name string, data []byte) error {
	name = keptFolder + "/" + name
	s.unwritten[name] = data
	err := s.flush(name)
	if _, waits := s.unwritten[name]; !waits {
		return nil
	}
	return err
}

// Kept returns a file that Keep has stored.
func (s *Store) Kept(name string) ([]byte, bool) {
	data, err := s.read(keptFolder + "/" + name)
	return data, err == nil
}

// Unkept reports whether a file that Keep was given has yet to reach the disk.
func (s *Store) Unkept(name string) bool { return s.unwritten[keptFolder+"/"+name] != nil }

// KeptNames returns, in order, the names that Keep has stored and that begin
// with a prefix. Another copy's are among them.
func (s *Store) KeptNames(prefix string) (names []string) {
	all, _ := s.list(keptFolder) // a disk that cannot be read has been reported
	for _, name := range all {
		if name = strings.TrimPrefix(name, keptFolder+"/"); strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	return names
}

// list returns a folder's files in order, with the changes that the disk has not taken.
func (s *Store) list(folder string) ([]string, error) {
	names, err := s.disk.List(folder)
	for name, data := range s.unwritten {
		names = slices.DeleteFunc(names, func(stored string) bool { return stored == name })
		if data != nil && strings.HasPrefix(name, folder+"/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, err
}
