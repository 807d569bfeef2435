package scenes

import (
	"errors"
	"strings"

	"gemfall/internal/editor"
	"gemfall/internal/engine/link"
	"gemfall/internal/wording/lang"
)

// openLink opens what a page's fragment, or a message with a link in it, leads
// to. It reports whether that was the game's business.
func (a *App) openLink(message string) bool {
	switch {
	case link.Level.In(message):
		a.receive(message, a.showReceived)
	case link.Race.In(message):
		a.openRace(message)
	case message == dailyName || strings.HasSuffix(strings.TrimSpace(message), "#"+dailyName):
		a.pause()
		a.push(a.daily())
	default:
		return false
	}
	return true
}

// followLinks opens a link that is followed while the page is running.
func (a *App) followLinks() {
	if next := a.options.NextLink; next != nil {
		if fragment, changed := next(); changed {
			a.openLink(fragment)
		}
	}
}

// pasteLink opens what is on the clipboard: a link, or a level's text.
func (a *App) pasteLink() {
	a.paste(func(text string) {
		if !a.openLink(text) {
			a.receive(text, a.showReceived)
		}
	})
}

func (a *App) complainOfLink(err error) {
	text := a.t("editor.link.bad", a.lang.Cause(err))
	switch {
	case errors.Is(err, link.ErrCut):
		text = a.t("editor.link.cut")
	case errors.Is(err, editor.ErrNoLevel):
		text = a.t("editor.link.none")
	case errors.Is(err, link.ErrTooLarge):
		text = a.t("editor.link.large", lang.Number(link.MaxLength), lang.Number(link.MaxFile>>10))
	}
	a.notify("notice.plain", text)
}
