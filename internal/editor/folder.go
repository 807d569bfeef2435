package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/engine/pack"
)

// IsFolder reports whether a path is that of a folder, which need not exist yet
// if the path ends in a slash.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() || path != "" && os.IsPathSeparator(path[len(path)-1])
}

// Start is Open for a file or a folder. Of a folder, it opens the last level
// or, with none, a new one.
func Start(path string) (*Draft, error) {
	if !IsFolder(path) {
		return Open(path)
	}
	levels, err := Levels(path)
	switch {
	case err != nil:
		return nil, err
	case len(levels.Levels) == 0:
		return Open(nextPath(path))
	}
	return Open(filepath.Join(path, levels.Levels[len(levels.Levels)-1].File))
}

// Levels returns a folder as a pack, with only the levels that the editor can
// open. If the pack has a fault, it returns that too.
func Levels(folder string) (*pack.Pack, error) {
	names := levelFiles(folder)
	if len(names) == 0 {
		return &pack.Pack{}, nil
	}
	p, fault := pack.Open(folder)
	if fault != nil {
		p = &pack.Pack{Chapters: []pack.Chapter{{}}}
		for _, name := range names[:min(len(names), pack.MaxLevels)] {
			if d, err := Open(filepath.Join(folder, name)); err == nil {
				p.Levels = append(p.Levels, &pack.Level{File: name, Setup: d.saved})
			}
		}
	}
	p.Levels = slices.DeleteFunc(p.Levels, func(l *pack.Level) bool { return !l.Game.TakesLevels })
	return p, fault
}

func levelFiles(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // a folder that is yet to be made has none
	for _, entry := range entries {
		if name := strings.ToLower(entry.Name()); strings.HasSuffix(name, ".toml") && name != pack.InfoFile && name[0] != '.' && !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

// nextPath returns a name that is played after a folder's numbered levels,
// and after those that are planned for it.
func nextPath(folder string, planned ...string) string {
	last := 0
	for _, name := range append(levelFiles(folder), planned...) {
		last = max(last, numberOf(name))
	}
	return filepath.Join(folder, fmt.Sprintf("%02d.toml", last+1))
}

// numberOf returns the number that a file's name starts with, or 0.
func numberOf(name string) int {
	number, _ := strconv.Atoi(strings.TrimSuffix(name, strings.TrimLeft(name, "0123456789")))
	return number
}

// Beside returns a draft that has no file, as the next level in the folder of
// another draft. It takes no name that a kept draft is waiting to be saved under.
func (all Drafts) Beside(d, other *Draft) *Draft {
	if d.Path != "" || other.Path == "" {
		return d
	}
	folder, path := filepath.Dir(other.Path), other.Path
	var planned []string
	for _, e := range all.List() {
		if filepath.Dir(e.Path) == folder {
			planned = append(planned, filepath.Base(e.Path))
		}
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || slices.Contains(planned, filepath.Base(path)) {
		path = nextPath(folder, planned...)
	}
	placed, err := openText(path, d.text)
	if err != nil { // its pieces clash with the pack's, so it stays on its own
		return d
	}
	placed.copied = d.copied
	return placed
}

// Sources returns the files that the draft stands on, which need not exist.
func (d *Draft) Sources() []string {
	if d.Path == "" {
		return nil
	}
	return []string{d.Path, pack.InfoPath(d.Path)}
}

// Reload reads the pack's pieces, pictures and sounds again, and keeps what is
// unsaved. After a fault, the draft is as it was.
func (d *Draft) Reload() error {
	fresh, err := openText(d.Path, d.text)
	if err != nil {
		return err
	}
	fresh.BorrowFromFolder()
	unsaved, was := d.Unsaved(), d.footing()
	if d.saved, d.borrowed = fresh.saved, fresh.borrowed; unsaved {
		d.Level = d.following(was.level, d.footing().level)
	} else {
		d.Level = fresh.Level
	}
	d.Revision++
	return nil
}
