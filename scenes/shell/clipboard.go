package shell

import "strings"

// Copy puts a text on the clipboard, and gives a notice once it is there. A
// browser that refuses shows it in a box, to be copied by hand.
func (a *Kit) Copy(text, notice string) { a.copy(text, func() { a.Notify(notice) }) }

// copy calls copied once the text is on the clipboard.
func (a *Kit) copy(text string, copied func()) {
	done := func(ok bool) {
		switch {
		case ok:
			copied()
		case a.Platform.Ask != nil:
			a.Platform.Ask(a.T("clipboard.copy"), text)
		default:
			a.Notify("notice.plain", a.T("clipboard.none"))
		}
	}
	if a.Platform.Copy == nil {
		done(false)
	} else {
		a.Platform.Copy(text, done)
	}
}

// Paste gives use the clipboard's text. A browser that refuses asks for it in a box.
func (a *Kit) Paste(use func(text string)) {
	done := func(text string, ok bool) {
		if ask := a.Platform.Ask; !ok && ask != nil {
			text, ok = ask(a.T("editor.paste"), "")
		} else if !ok {
			a.Notify("notice.plain", a.T("clipboard.none"))
		}
		if ok && strings.TrimSpace(text) == "" {
			a.Notify("clipboard.empty")
		} else if ok {
			use(text)
		}
	}
	if a.Platform.Paste == nil {
		done("", false)
	} else {
		a.Platform.Paste(done)
	}
}
