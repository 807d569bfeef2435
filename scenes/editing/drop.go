package editing

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
)

// OpenDropped takes the files that were dropped on the editor. One level is
// offered as if it were pasted, and several each become a draft. A folder or a
// zip is a pack to start from. It returns the first fault, once the rest are in.
func (s *Screen) OpenDropped(dropped fs.FS) error {
	levels, p, err := sortDropped(dropped)
	switch {
	case err != nil:
		return err
	case len(levels) > 1:
		return s.shelve(dropped, levels)
	case len(levels) == 1:
		d, err := readDropped(dropped, levels[0].Name())
		if err == nil {
			s.offer(d, levels[0].Name())
		}
		return err
	case p != nil:
		s.app.Nav.PopTo(s)
		s.offerCopies(p)
	default:
		s.app.Notify("notice.lone_look")
	}
	return nil
}

// OpenDropped adds dropped levels to the pack. A folder or a zip becomes another
// pack to work on. It returns the first fault, once the rest are in.
func (s *PackScreen) OpenDropped(dropped fs.FS) error {
	levels, p, fault := sortDropped(dropped)
	if fault != nil {
		return fault
	}
	if p == nil && len(levels) == 0 {
		s.app.Notify("notice.lone_look")
		return nil
	}
	s.surface()
	slices.SortFunc(levels, func(a, b fs.DirEntry) int { return pack.Compare(a.Name(), b.Name()) })
	for _, file := range levels {
		d, err := readDropped(dropped, file.Name())
		if err == nil {
			err = s.Insert(func(at int) error { return s.Add(at, d) })
		}
		fault = cmp.Or(fault, err)
	}
	if p != nil {
		OpenCopyOfPack(s.app, p)
	}
	return fault
}

// sortDropped returns the level files among dropped ones or, with none, the first folder or zip.
// Files with a pack.toml among them are a pack, as its levels would play differently without it.
func sortDropped(dropped fs.FS) (levels []fs.DirEntry, p *pack.Pack, err error) {
	entries, err := fs.ReadDir(dropped, ".")
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), pack.InfoFile) }) {
		p, err = pack.Read("pack", dropped)
		return nil, p, err
	}
	isPack := func(e fs.DirEntry) bool { return e.IsDir() || strings.EqualFold(path.Ext(e.Name()), ".zip") }
	levels = slices.DeleteFunc(slices.Clone(entries), func(e fs.DirEntry) bool { return isPack(e) || theme.IsFile(e.Name()) })
	if i := slices.IndexFunc(entries, isPack); i >= 0 && len(levels) == 0 {
		p, err = pack.Within(dropped, entries[i].Name())
	}
	return levels, p, err
}

// shelve makes a draft of each file, and shows the list with the first on top.
func (s *Screen) shelve(dropped fs.FS, files []fs.DirEntry) (fault error) {
	s.keep()
	var shelved []*editor.Entry
	for _, file := range files {
		d, err := readDropped(dropped, file.Name())
		if err != nil {
			fault = cmp.Or(fault, err)
			continue
		}
		entry := drafts(s.app).Place(d)
		entry.File = file.Name()
		fault, shelved = cmp.Or(fault, entry.Keep(d)), append(shelved, entry)
	}
	for _, entry := range slices.Backward(shelved) {
		entry.Touch()
	}
	if len(shelved) > 0 {
		s.app.Nav.PopTo(s)
		s.offerDrafts()
		s.app.Inform("drafts.dropped", strconv.Itoa(len(shelved)), strconv.Itoa(len(files)))
	}
	return fault
}

func readDropped(dropped fs.FS, name string) (*editor.Draft, error) {
	file, err := dropped.Open(name)
	if err != nil {
		return nil, syntax.Unreadable(name, err)
	}
	defer func() { _ = file.Close() }()
	return editor.Read(name, file)
}
