package editing

import (
	"path/filepath"

	"gemfall/components/tuning"
	"gemfall/internal/editor"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/strip"
	"gemfall/scenes/nav"
)

// member is what the editor knows of a level that belongs to a pack in the making.
type member struct {
	of *PackScreen
	// id is the level's in the pack, which last took it in at revision putAt.
	id, putAt int
	// blank says that it was added as a plain board just now.
	blank bool
}

// Edit opens one of the pack's levels over it.
func (s *PackScreen) Edit(i int) { s.edit(i, false) }

func (s *PackScreen) edit(i int, blank bool) {
	d, err := s.Open(i)
	if err != nil {
		s.app.Complain(err)
		return
	}
	s.Curve.Stop()
	s.Finish()
	s.app.DismissPassing()
	level := &Screen{Base: nav.Base{Name: "editor", Focus: "board"}, app: s.app, member: &member{s, s.Levels[i].ID, d.Revision, blank}}
	level.take(d, &editor.Entry{})
	s.app.Nav.Push(level)
}

// AddLevel puts a plain board after the chosen level, and opens it.
func (s *PackScreen) AddLevel() { s.addAndEdit(s.AddNew, true) }

func (s *PackScreen) addAndEdit(add func(at int) error, blank bool) {
	if err := s.Insert(add); err != nil {
		s.app.Complain(err)
	} else {
		s.edit(s.Chosen(), blank)
	}
}

// surface closes all that lies over the pack, once it has the work that was done there.
func (s *PackScreen) surface() {
	if level := Find(s.app.Nav); level != nil && level.member != nil {
		level.keep()
		level.Rest()
	}
	s.Finish()
	s.app.Nav.PopTo(s)
}

func (s *Screen) keepInPack() bool {
	m := s.member
	if m.putAt != s.Revision {
		m.putAt, m.blank = s.Revision, false
		s.tellOf(m.of.Put(m.id, s.Draft))
	}
	m.of.PutSheet(m.id, s.Draft)
	return m.of.keep()
}

// tellOf says what a change of pieces has done to the pack's other levels.
func (s *Screen) tellOf(reach editor.Reach) {
	if len(reach.Refused) > 0 {
		s.app.Notify("packing.piece_refused", strip.Numbers(reach.Refused))
	} else if len(reach.Changed) > 0 {
		s.app.Inform("packing.piece_changed", strip.Numbers(reach.Changed))
	}
}

func (s *Screen) leaveForPack() { s.member.of.surface() }

// beginInPack goes on to a level that add puts in the pack. It takes the place
// of a plain board that nothing has been done to.
func (s *Screen) beginInPack(add func(at int) error) {
	m := s.member
	if s.leaveForPack(); m.blank {
		at := m.of.Index(m.id)
		m.of.Undo()
		m.of.Choose(at - 1)
	}
	m.of.addAndEdit(add, false)
}

// memberChoices is the menu of a level of a pack.
func (s *Screen) memberChoices() []ui.Widget {
	return append([]ui.Widget{s.choice("whole_pack", s.leaveForPack)}, s.sharedChoices(func() {
		s.leaveForPack()
		s.member.of.AddLevel()
	})...)
}

// goToPack leaves a level for the pack in its folder. One with no file becomes
// the first level of a new pack, and leaves the list of drafts.
func (s *Screen) goToPack() {
	if s.Path != "" {
		clearDesk(s.app, func(standsAlone bool) { openFolderPack(s.app, filepath.Dir(s.Path), standsAlone) })
		return
	}
	s.moveInto(drafts(s.app).NewPack())
}

// AddPicture gives the level's pack a picture, for wear to put on a piece. A level
// alone has nowhere to keep one, so it becomes the first of a pack.
func (s *Screen) AddPicture(file string, data []byte, wear func(tuning.Picture)) {
	p := drafts(s.app).NewPack()
	if s.member != nil {
		p = s.member.of.Pack
	}
	picture, err := p.AddPicture(file, data)
	if err != nil {
		s.app.Complain(err)
		return
	}
	s.app.Dismiss("notice.plain")
	if wear(picture); s.member == nil {
		s.app.Nav.PopTo(s)
		s.moveInto(p)
		s.app.Inform("packing.for_picture", s.app.T("editor.whole_pack"))
	}
}

// moveInto makes the level the first of a new pack, and shows that.
func (s *Screen) moveInto(p *editor.Pack) {
	s.keep()
	if err := p.Begin(s.Draft); err != nil {
		s.app.Complain(err)
		return
	}
	s.Rest()
	s.app.Dismiss("drafts.refused")
	s.Close()
	if showPack(s.app, p, s.StandsAlone); s.entry.ID != "" && !p.Unkept() {
		_ = s.entry.Remove() // at worst it is listed twice
	}
}
