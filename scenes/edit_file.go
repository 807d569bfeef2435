package scenes

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"gemfall/internal/editor"
)

// draftSlot is where the store keeps the draft that no command line has named.
const draftSlot = "draft"

// editFile opens the editor on a file. Each file has a slot of its own, so that
// opening one loses nothing of another.
func (a *App) editFile(path string) {
	whole, _ := filepath.Abs(path) // without a working folder, the path is all that there is
	path = cmp.Or(whole, path)
	if d, err := editor.Open(path); err != nil {
		a.complain(err)
	} else {
		a.openEditor(fmt.Sprintf("%s-%.8x", draftSlot, sha256.Sum256([]byte(path))), d)
	}
}

// restore returns the draft that is kept in the slot, or else the fresh one. A
// file that was named is read anew, unless that would lose changes.
func (s *editing) restore(fresh *editor.Draft) *editor.Draft {
	a := s.app
	data, ok := a.store.Kept(s.slot)
	if !ok {
		return fresh
	}
	switch d, err := editor.Restore(data); {
	case err != nil:
		a.store.Keep(fmt.Sprintf("%s-unread-%.4x", s.slot, sha256.Sum256(data)), data)
		a.notify("editor.lost", err.Error())
	case d.Unsaved():
		a.notify("editor.restored")
		return d
	case fresh.Path == "":
		d.Refresh()
		return d
	}
	return fresh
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
		a.notify("editor.unsavable", err.Error())
	case moved:
		a.notify("editor.moved", filepath.Base(was), s.Path)
	case s.Path == "":
		a.notify("editor.downloaded")
	case was == "":
		a.notify("editor.saved_as", s.Path)
	default:
		a.notify("editor.saved")
	}
}
