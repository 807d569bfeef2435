package editing

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
	"gemfall/scenes/rounds"
)

// draftSlot is where the store keeps the draft that no command line has named.
const draftSlot = "draft"

// OpenFile opens the editor on a file or a folder. Each has a slot of its own,
// so that opening one loses nothing of another.
func OpenFile(a *rounds.Director, path string, standsAlone bool) {
	folder := editor.IsFolder(path)
	whole, _ := filepath.Abs(path) // without a working folder, the path is all that there is
	if path = cmp.Or(whole, path); folder {
		path += string(filepath.Separator)
	}
	if d, err := editor.Start(path); err != nil {
		a.Complain(err)
	} else {
		open(a, fmt.Sprintf("%s-%.8x", draftSlot, sha256.Sum256([]byte(path))), d, !folder).StandsAlone = standsAlone
	}
}

// offerSaved lists the levels in the draft's folder, for one to be opened.
func (s *Screen) offerSaved() {
	folder := levelFolder(s.app.Platform)
	if s.Path != "" {
		folder = filepath.Dir(s.Path)
	}
	levels, fault := editor.Levels(folder)
	if len(levels.Levels) > 0 {
		s.OfferLevels("open", levels, func(level *pack.Level) {
			s.settle(false, func() { // first, as that may write the very file
				if d, err := editor.Open(filepath.Join(folder, level.File)); err != nil {
					s.app.Complain(err)
				} else {
					s.replace(d)
				}
			})
		})
	}
	if fault != nil {
		s.app.Complain(fault)
	} else if len(levels.Levels) == 0 {
		s.app.Inform("editor.open.none", folder)
	}
}

// restore returns the draft that is kept in the slot, or else the fresh one. A
// file that was named is read anew, unless that would lose changes.
func (s *Screen) restore(fresh *editor.Draft, named bool) *editor.Draft {
	data, ok := s.app.Shelf.Kept(s.slot)
	if !ok {
		return fresh
	}
	switch d, err := editor.Restore(data); {
	case err != nil:
		s.app.Shelf.Store.Keep(fmt.Sprintf("%s-unread-%.4x", s.slot, sha256.Sum256(data)), data)
		s.app.Fault("editor.lost", err)
	case d.Unsaved():
		s.app.Notify("editor.restored")
		return d
	case !named:
		d.Refresh()
		return d
	}
	return fresh
}

// followFiles takes in what has been saved in the level's file, or in its pack.
func (s *Screen) followFiles() {
	if s.Refresh() {
		s.app.Notify("editor.refreshed")
		s.Relayout()
	}
	if s.changed == nil || s.watched != s.Path {
		s.changed, s.watched = launch.Changes(s.Sources(), 0), s.Path
	}
	if !s.changed() {
		return
	}
	s.app.Dismiss("notice.bad_tuning")
	if err := s.Reload(); err != nil {
		s.app.Insist("notice.bad_tuning", err)
	}
	s.Relayout()
}

// keep stores the draft, so that it outlives a crash.
func (s *Screen) keep() {
	if s.keptAt = s.app.Seconds; s.keptRevision != s.Revision {
		s.keptRevision = s.Revision
		s.app.Shelf.Store.Keep(s.slot, s.Keep())
	}
}

func (s *Screen) Save() {
	if _, ok := s.Playable(); !ok {
		return
	}
	was := s.Path
	var moved bool
	var err error
	if download := s.app.Platform.Download; download != nil {
		err = s.Export(func(text []byte) error {
			download(s.FileName(), text)
			return nil
		})
	} else {
		moved, err = s.Draft.Save(levelFolder(s.app.Platform))
	}
	switch s.keep(); {
	case err != nil:
		s.app.Fault("editor.unsavable", err)
	case moved:
		s.app.Notify("editor.moved", filepath.Base(was), s.Path)
	case s.Path == "":
		s.app.Notify("editor.downloaded")
	case was == "":
		s.app.Inform("editor.saved_as", s.Path)
	default:
		s.app.Notify("editor.saved")
	}
}
