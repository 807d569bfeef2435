// Package pack reads a folder or a zip of level files.
package pack

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
	"gemfall/internal/wording"
)

// The limits of a pack.
const (
	MaxLevels = 1000
	// MaxSize bounds a zip.
	MaxSize = 32 << 20
	// maxTOML bounds all of a pack's TOML together, which takes ten times its
	// size once it is read, and maxFiles the entries of a zip.
	maxTOML, maxFiles = 4 << 20, 10_000
)

// InfoFile holds what the levels beside it share.
const InfoFile = "pack.toml"

// Pack is levels, in the order of play.
type Pack struct {
	// Name is that of the folder or the zip, without its ending. Title is from
	// pack.toml, or else the name.
	Name     string
	Title    tuning.Text
	Levels   []*Level
	Chapters []Chapter
	// Unread is the folders beside the levels that have TOML files, which are no part of it.
	Unread []string

	// used is the paths of all that was read from files.
	files fs.FS
	used  []string
	looks *theme.Folder
}

// HasMedia reports whether the pack has pictures or sounds of its own.
func (p *Pack) HasMedia() bool { return slices.ContainsFunc(p.used, theme.IsFile) }

// Chapter is a stretch of levels that starts at an index. The first starts at 0.
type Chapter struct {
	Name  tuning.Text
	First int
}

// Level is one file of a pack, laid over what the pack and its chapter share.
type Level struct {
	// File is its name, such as 01-dawn.toml.
	File    string
	Chapter int
	*gamefile.Setup

	// stack is the files that its Setup is made from.
	stack []*gamefile.File
}

// Open reads a folder or a zip on disk.
func Open(name string) (*Pack, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return Read(name, os.DirFS(name))
	}
	return readZip(name, os.DirFS(filepath.Dir(name)), filepath.Base(name))
}

// Within reads a folder or a zip that lies in a file system.
func Within(files fs.FS, name string) (*Pack, error) {
	if info, err := fs.Stat(files, name); err != nil || !info.IsDir() {
		return readZip(name, files, name)
	}
	folder, err := fs.Sub(files, name)
	if err != nil {
		return nil, syntax.Unreadable(name, err)
	}
	return Read(name, folder)
}

// Read reads the pack in a file system. Name is what its errors call it.
func Read(name string, files fs.FS) (*Pack, error) {
	p, err := readFiles(name, files)
	if err != nil {
		return nil, err
	}
	for _, level := range p.Levels {
		if level.Setup, err = Stack(level.stack...); err != nil {
			return nil, err
		}
	}
	p.used = append(p.looks.Used(), p.used...)
	return p, nil
}

// readFiles reads a pack's files, and gives its levels no Setup yet.
func readFiles(name string, files fs.FS) (*Pack, error) {
	folder, entries, err := findLevels(files, ".")
	if err == nil {
		files, err = fs.Sub(files, folder)
	}
	if err != nil {
		return nil, syntax.Unreadable(name, err)
	}
	if err := checkSize(name, entries); err != nil {
		return nil, err
	}
	var info gamefile.PackInfo
	var all, levels []*gamefile.File
	looks := theme.In(files)
	for _, entry := range entries {
		file, err := readFile(files, entry, filepath.Join(name, folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		all = append(all, file)
		if file.In(looks); !isInfo(entry) {
			levels = append(levels, file)
		} else if info, err = file.PackInfo(); err != nil {
			return nil, err
		}
	}
	if err := refuseCopies(all); err != nil {
		return nil, err
	}
	if len(levels) == 0 {
		return nil, &syntax.Error{File: name, Cause: wording.Errorf("the pack has no level; each is a file that ends in .toml, in the same folder as any pack.toml")}
	}
	whole, _ := filepath.Abs(name) // so that "." has a name; without one it is ""
	p := &Pack{Name: strings.TrimSuffix(filepath.Base(cmp.Or(whole, name)), ".zip"), Unread: unread(files), files: files, looks: looks}
	p.Title = cmp.Or(info.Title, tuning.Text{English: p.Name})
	for _, entry := range entries {
		p.used = append(p.used, entry.Name())
	}
	return p, p.arrange(info, levels)
}

// ErrTooMany is the fault of a pack with over MaxLevels.
var ErrTooMany = wording.Errorf("the pack is over the limit of %d levels", MaxLevels)

func checkSize(name string, entries []fs.DirEntry) error {
	switch {
	case countLevels(entries) > MaxLevels:
		return &syntax.Error{File: name, Cause: ErrTooMany}
	case tomlSize(entries) > maxTOML:
		return &syntax.Error{File: name, Cause: wording.Errorf("the pack's TOML is over the limit of %d MB, with pack.toml counted for each level", maxTOML>>20)}
	}
	return nil
}

// tomlSize adds up files before any is read. One that has gone is found out then.
func tomlSize(entries []fs.DirEntry) (size int64) {
	for _, entry := range entries {
		copies := 1
		if isInfo(entry) { // each level has its own copy of what is shared
			copies = len(entries)
		}
		if info, err := entry.Info(); err == nil {
			size += int64(min(uint64(info.Size()), MaxSize)) * int64(copies)
		}
	}
	return size
}

func checkEntry(entry fs.DirEntry, shown string) error {
	if !entry.Type().IsRegular() {
		return &syntax.Error{File: shown, Cause: theme.ErrLink}
	}
	if misnamed.MatchString(entry.Name()) {
		proper := strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name()))
		return &syntax.Error{File: shown, Cause: wording.Errorf("the name must end in .toml; save it as plain text named %.60q, or move it out of the pack", proper)}
	}
	return nil
}

func readFile(files fs.FS, entry fs.DirEntry, shown string) (*gamefile.File, error) {
	if err := checkEntry(entry, shown); err != nil {
		return nil, err
	}
	f, err := files.Open(entry.Name())
	if err != nil {
		return nil, syntax.Unreadable(shown, err)
	}
	defer func() { _ = f.Close() }()
	return gamefile.Read(shown, f)
}

// NoFirst is the fault of a chapter whose first level is not in its pack.
func NoFirst(chapter gamefile.Chapter) error {
	return chapter.Fault(wording.Errorf("first must name the file of a level, and the pack has no %.60q", chapter.First))
}

// arrange puts the levels into their chapters.
func (p *Pack) arrange(info gamefile.PackInfo, files []*gamefile.File) error {
	starts := map[int]gamefile.Chapter{0: {}}
	for _, chapter := range info.Chapters {
		i := slices.IndexFunc(files, func(f *gamefile.File) bool { return StartsAt(chapter.First, filepath.Base(f.Name)) })
		if i < 0 {
			return NoFirst(chapter)
		}
		starts[i] = chapter
	}
	var looks *gamefile.File
	for i, file := range files {
		if chapter, starts := starts[i]; starts {
			p.Chapters, looks = append(p.Chapters, Chapter{chapter.Name, i}), chapter.Looks
		}
		stack := slices.DeleteFunc([]*gamefile.File{info.Shared, looks, file}, func(f *gamefile.File) bool { return f == nil })
		p.Levels = append(p.Levels, &Level{File: filepath.Base(file.Name), Chapter: len(p.Chapters) - 1, stack: stack})
	}
	return nil
}
