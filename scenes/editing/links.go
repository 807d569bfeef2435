package editing

import (
	"cmp"
	"errors"

	"gemfall/assets/sound"
	"gemfall/internal/editor"
	"gemfall/internal/engine/link"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/easel"
	"gemfall/scenes/nav"
	"gemfall/scenes/shell"
)

func (s *Screen) Paste() {
	s.app.Paste(func(text string) {
		if s.app.Nav.Top() != nav.Screen(s) { // the clipboard may be slow to answer
			return
		}
		if link.Pack.In(text) {
			s.app.Notify("packing.pasted")
		} else if d, err := editor.Receive(text); err != nil {
			ComplainOfLink(s.app.Kit, err)
		} else {
			s.offer(d, "")
		}
	})
}

// offer shows a level from elsewhere, to be played or edited.
func (s *Screen) offer(d *editor.Draft, file string) {
	s.app.Nav.PopTo(s)
	s.Dialog("pasted", 760, func() (string, []ui.Widget) {
		play := s.choice("try", func() { s.app.Try(d.Opened()) })
		play.Primary = true
		return cmp.Or(s.app.Language().Pick(d.Name), s.app.T("editor.untitled")), []ui.Widget{
			easel.Thumbnail(d, 360), ui.NewRow(20, play, s.choice("pasted.edit", func() { s.begin(d, file) })), s.app.BackButton(),
		}
	})
}

func (s *Screen) CopyLink() {
	setup, ok := s.Playable()
	if !ok {
		return
	}
	// Classic is played against the clock, and so needs no goal.
	if s.Bots.Update(); s.Bots.Trouble() != nil && (s.Bots.Trouble().Kind != editor.NoGoal || setup.Game == shelf.MappedGame) {
		s.app.Sound(sound.Thud)
		s.app.Notify("editor.link.unplayable")
	} else if link, err := editor.Link(s.app.Platform.Address, setup); err != nil {
		ComplainOfLink(s.app.Kit, err)
	} else {
		copyLink(s.app.Kit, link)
	}
}

func copyLink(a *shell.Kit, link string) {
	if a.Platform.Address == "" {
		a.Copy(link, "editor.copied.bare")
	} else {
		a.Copy(link, "editor.copied")
	}
}

func (s *Screen) copyText() {
	if setup, ok := s.Playable(); ok {
		s.app.Copy(string(editor.Alone(setup)), "editor.copied.text")
	}
}

// ComplainOfLink says what is wrong with a link.
func ComplainOfLink(a *shell.Kit, err error) {
	text := a.T("editor.link.bad", a.Language().Cause(err))
	switch {
	case errors.Is(err, link.ErrCut):
		text = a.T("editor.link.cut")
	case errors.Is(err, editor.ErrNoLevel):
		text = a.T("editor.link.none")
	case errors.Is(err, link.ErrTooLarge):
		text = a.T("editor.link.large", lang.Number(link.MaxLength), lang.Number(link.MaxFile>>10))
	}
	a.Notify("notice.plain", text)
}
