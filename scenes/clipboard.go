package scenes

// copy puts a text on the clipboard, and gives a notice once it is there. A
// browser that refuses shows it in a box, to be copied by hand.
func (a *App) copy(text, notice string) {
	done := func(ok bool) {
		switch {
		case ok:
			a.notify(notice)
		case a.platform.Ask != nil:
			a.platform.Ask(a.t("clipboard.copy"), text)
		default:
			a.notify("notice.plain", a.t("clipboard.none"))
		}
	}
	if a.platform.Copy == nil {
		done(false)
	} else {
		a.platform.Copy(text, done)
	}
}

// paste gives use the clipboard's text. A browser that refuses asks for it in a box.
func (a *App) paste(use func(text string)) {
	done := func(text string, ok bool) {
		if ask := a.platform.Ask; !ok && ask != nil {
			text, ok = ask(a.t("editor.paste"), "")
		} else if !ok {
			a.notify("notice.plain", a.t("clipboard.none"))
		}
		if ok {
			use(text)
		}
	}
	if a.platform.Paste == nil {
		done("", false)
	} else {
		a.platform.Paste(done)
	}
}
