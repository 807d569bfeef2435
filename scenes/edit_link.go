package scenes

import (
	"cmp"

	"gemfall/internal/editor"
	editorview "gemfall/internal/editor/view"
	"gemfall/internal/view/ui"
)

// openLaunchRequest opens the editor, or the level of a link, if the launch has asked for either.
func (a *App) openLaunchRequest() {
	switch {
	case a.options.EditPath != "":
		a.editFile(a.options.EditPath)
	case a.options.Edit:
		a.edit(nil)
	default:
		a.openLink(a.options.Link)
	}
}

func (a *App) showReceived(d *editor.Draft) {
	if a.Leave(); a.editing() != nil {
		a.editing().Bots.Stop()
	}
	a.showLevel(d.Opened())
}

func (a *App) receive(message string, use func(*editor.Draft)) {
	if d, err := editor.Receive(message); err != nil {
		a.complainOfLink(err)
	} else {
		use(d)
	}
}

func (s *editing) Paste() {
	s.app.paste(func(text string) {
		if s.app.top() == s.screen { // the clipboard may be slow to answer
			s.app.receive(text, s.offer)
		}
	})
}

// offer shows a level from elsewhere, to be played or edited.
func (s *editing) offer(d *editor.Draft) {
	s.Dialog("pasted", 760, func() (string, []ui.Widget) {
		play := s.choice("try", func() { s.app.tryLevel(d.Opened()) })
		play.Primary = true
		return cmp.Or(s.app.lang.Pick(d.Name), s.app.t("editor.untitled")), []ui.Widget{
			editorview.Thumbnail(d, 360), ui.NewRow(20, play, s.choice("pasted.edit", func() { s.replace(d) })), s.app.back(),
		}
	})
}

func (s *editing) CopyLink() {
	setup, ok := s.Playable()
	if !ok {
		return
	}
	switch link, err := editor.Link(s.app.platform.Address, setup); {
	case err != nil:
		s.app.complainOfLink(err)
	case s.app.platform.Address == "":
		s.app.copy(link, "editor.copied.bare")
	default:
		s.app.copy(link, "editor.copied")
	}
}

func (s *editing) copyText() {
	if setup, ok := s.Playable(); ok {
		s.app.copy(string(editor.Alone(setup)), "editor.copied.text")
	}
}
