package scenes

import (
	"cmp"
	"errors"

	"gemfall/internal/editor"
	editorview "gemfall/internal/editor/view"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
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

// openLink shows the card of the level in a page's fragment. Any other fragment
// is not the game's business.
func (a *App) openLink(fragment string) {
	if editor.IsLink(fragment) {
		a.receive(fragment, a.showReceived)
	}
}

// followLinks opens a link that is followed while the page is running.
func (a *App) followLinks() {
	if next := a.options.NextLink; next != nil {
		if fragment, changed := next(); changed {
			a.openLink(fragment)
		}
	}
}

// pasteLevel shows the card of the level on the clipboard: a link, or a file's text.
func (a *App) pasteLevel() { a.paste(a.showReceived) }

func (a *App) showReceived(d *editor.Draft) {
	if a.Leave(); a.editing() != nil {
		a.editing().Bots.Stop()
	}
	a.showLevel(d.Opened())
}

func (a *App) paste(use func(*editor.Draft)) {
	if a.platform.Paste == nil {
		a.notify("notice.plain", a.t("clipboard.none"))
		return
	}
	a.platform.Paste(func(text string, ok bool) {
		if ask := a.platform.Ask; !ok && ask != nil {
			text, ok = ask(a.t("editor.paste"), "")
		} else if !ok {
			a.notify("notice.plain", a.t("clipboard.none"))
		}
		if ok {
			a.receive(text, use)
		}
	})
}

func (a *App) receive(message string, use func(*editor.Draft)) {
	if d, err := editor.Receive(message); err != nil {
		a.complainOfLink(err)
	} else {
		use(d)
	}
}

func (a *App) complainOfLink(err error) {
	text := a.t("editor.link.bad", a.lang.Cause(err))
	switch {
	case errors.Is(err, editor.ErrCut):
		text = a.t("editor.link.cut")
	case errors.Is(err, editor.ErrNoLevel):
		text = a.t("editor.link.none")
	case errors.Is(err, editor.ErrTooLarge):
		text = a.t("editor.link.large", lang.Number(editor.MaxLink), lang.Number(editor.MaxLinked>>10))
	}
	a.notify("notice.plain", text)
}

func (s *editing) Paste() {
	s.app.paste(func(d *editor.Draft) {
		if s.app.top() == s.screen { // the clipboard may be slow to answer
			s.offer(d)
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
		s.copy(link, "editor.copied.bare")
	default:
		s.copy(link, "editor.copied")
	}
}

func (s *editing) copyText() {
	if setup, ok := s.Playable(); ok {
		s.copy(string(editor.Alone(setup)), "editor.copied.text")
	}
}

func (s *editing) copy(text, notice string) {
	a := s.app
	if a.platform.Copy == nil {
		a.notify("notice.plain", a.t("clipboard.none"))
		return
	}
	a.platform.Copy(text, func(ok bool) {
		if ok {
			a.notify(notice)
		} else {
			a.copyLink(text) // which has other ways
		}
	})
}
