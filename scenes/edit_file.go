package scenes

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path/filepath"

	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/platform/launch"
)

// draftSlot is where the store keeps the draft that no command line has named.
const draftSlot = "draft"

// editFile opens the editor on a file or a folder. Each has a slot of its own,
// so that opening one loses nothing of another.
func (a *App) editFile(path string) {
	folder := editor.IsFolder(path)
	whole, _ := filepath.Abs(path) // without a working folder, the path is all that there is
	if path = cmp.Or(whole, path); folder {
		path += string(filepath.Separator)
	}
	if d, err := editor.Start(path); err != nil {
		a.complain(err)
	} else {
		a.openEditor(fmt.Sprintf("%s-%.8x", draftSlot, sha256.Sum256([]byte(path))), d, !folder)
	}
}

// offerSaved lists the levels in the draft's folder, for one to be opened.
func (s *editing) offerSaved() {
	a, folder := s.app, s.app.levelFolder()
	if s.Path != "" {
		folder = filepath.Dir(s.Path)
	}
	levels, fault := editor.Levels(folder)
	if len(levels.Levels) > 0 {
		s.OfferLevels("open", levels, func(level *pack.Level) {
			s.settle(false, func() { // first, as that may write the very file
				if d, err := editor.Open(filepath.Join(folder, level.File)); err != nil {
					a.complain(err)
				} else {
					s.replace(d)
				}
			})
		})
	}
	if fault != nil {
		a.complain(fault)
	} else if len(levels.Levels) == 0 {
		a.inform("editor.open.none", folder)
	}
}

// editDropped offers a file that is dropped on the editor as if it were pasted,
// and reports whether the editor is open.
func (a *App) editDropped(dropped fs.FS) bool {
	s := a.editing()
	if s == nil {
		return false
	}
	entries, err := fs.ReadDir(dropped, ".")
	if err == nil && len(entries) > 0 {
		var d *editor.Draft
		if d, err = readDropped(dropped, entries[0].Name(), editor.Read); err == nil {
			s.surface()
			s.offer(d)
		}
	}
	if err != nil {
		a.complain(err)
	}
	return true
}

// restore returns the draft that is kept in the slot, or else the fresh one. A
// file that was named is read anew, unless that would lose changes.
func (s *editing) restore(fresh *editor.Draft, named bool) *editor.Draft {
	a := s.app
	data, ok := a.store.Kept(s.slot)
	if !ok {
		return fresh
	}
	switch d, err := editor.Restore(data); {
	case err != nil:
		a.store.Keep(fmt.Sprintf("%s-unread-%.4x", s.slot, sha256.Sum256(data)), data)
		a.notify("editor.lost", a.lang.Cause(err))
	case d.Unsaved():
		a.notify("editor.restored")
		return d
	case !named:
		d.Refresh()
		return d
	}
	return fresh
}

// followFiles takes in what has been saved in the level's file, or in its pack.
func (s *editing) followFiles() {
	if s.Refresh() {
		s.app.notify("editor.refreshed")
		s.Relayout()
	}
	if s.changed == nil || s.watched != s.Path {
		s.changed, s.watched = launch.Changes(s.Sources(), 0), s.Path
	}
	if !s.changed() {
		return
	}
	s.app.dismiss("notice.bad_tuning")
	if err := s.Reload(); err != nil {
		s.app.insist("notice.bad_tuning", s.app.lang.Cause(err))
	}
	s.Relayout()
}

// keep stores the draft, so that it outlives a crash.
func (s *editing) keep() {
	if s.keptAt = s.app.clock; s.keptRevision != s.Revision {
		s.keptRevision = s.Revision
		s.app.store.Keep(s.slot, s.Keep())
	}
}

func (s *editing) Save() {
	if _, ok := s.Playable(); !ok {
		return
	}
	a, was := s.app, s.Path
	var moved bool
	var err error
	if download := a.platform.Download; download != nil {
		err = s.Export(func(text []byte) error {
			download(s.FileName(), text)
			return nil
		})
	} else {
		moved, err = s.Draft.Save(a.levelFolder())
	}
	switch s.keep(); {
	case err != nil:
		a.notify("editor.unsavable", a.lang.Cause(err))
	case moved:
		a.notify("editor.moved", filepath.Base(was), s.Path)
	case s.Path == "":
		a.notify("editor.downloaded")
	case was == "":
		a.inform("editor.saved_as", s.Path)
	default:
		a.notify("editor.saved")
	}
}
