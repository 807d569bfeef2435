package editing

import (
	"cmp"
	"path/filepath"

	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
	"gemfall/scenes/rounds"
)

// OpenFile opens the editor on a file, or on the level of a folder that was last edited.
func OpenFile(a *rounds.Director, path string, standsAlone bool) {
	folder := editor.IsFolder(path)
	whole, _ := filepath.Abs(path) // without a working folder, the path is all that there is
	if path = cmp.Or(whole, path); folder {
		path += string(filepath.Separator)
	}
	inFolder := func(e *editor.Entry) bool { return filepath.Dir(e.Path) == filepath.Clean(path) }
	if p := drafts(a).LatestPack(func(p *editor.Pack) bool { return p.Path == filepath.Clean(path) && p.Fault == nil }); folder && p != nil &&
		(p.Unsaved() || p.LevelWithSheet() >= 0 || usedAfter(p, drafts(a).Latest(inFolder))) {
		showPack(a, p, standsAlone)
		return
	}
	d, err := editor.Start(path)
	if err != nil {
		a.Complain(err)
		return
	}
	var entry *editor.Entry
	if folder {
		d, entry = resume(a, d, inFolder)
	} else {
		d, entry = resumeFile(a, d)
	}
	show(a, d, entry).StandsAlone = standsAlone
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
			s.putAway(func() { // first, as that may write the very file
				if d, err := editor.Open(filepath.Join(folder, level.File)); err != nil {
					s.app.Complain(err)
				} else {
					s.take(resumeFile(s.app, d))
					s.entry.Touch()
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

// resume returns the last used of the drafts that a test picks or, with none, a fresh one.
func resume(a *rounds.Director, fresh *editor.Draft, picks func(*editor.Entry) bool) (*editor.Draft, *editor.Entry) {
	if entry := drafts(a).Latest(picks); entry != nil {
		d, err := entry.Open()
		if err == nil {
			if d.Refresh(); d.Unsaved() {
				a.Notify("editor.restored")
			}
			return d, entry
		}
		a.Fault("drafts.unopened", err)
	}
	return fresh, drafts(a).Place(fresh)
}

// resumeFile is resume for a file, which is read anew unless that would lose changes.
func resumeFile(a *rounds.Director, fresh *editor.Draft) (*editor.Draft, *editor.Entry) {
	return resume(a, fresh, func(e *editor.Entry) bool { return e.Path == fresh.Path && e.Unsaved() })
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
