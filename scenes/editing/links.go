package editing

import (
	"cmp"
	"errors"

	"gemfall/internal/editor"
	"gemfall/internal/engine/link"
	"gemfall/internal/lang"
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
		if d, err := editor.Receive(text); err != nil {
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
	switch link, err := editor.Link(s.app.Platform.Address, setup); {
	case err != nil:
		ComplainOfLink(s.app.Kit, err)
	case s.app.Platform.Address == "":
		s.app.Copy(link, "editor.copied.bare")
	default:
		s.app.Copy(link, "editor.copied")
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
