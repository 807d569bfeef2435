package scenes

// copyLink puts a link on the clipboard, and says whether it got there. A
// browser that refuses shows it in a box, to be copied by hand.
func (a *App) copyLink(link string) {
	a.platform.Copy(link, func(ok bool) {
		switch {
		case ok:
			a.notify("notice.link")
		case a.platform.Ask != nil:
			a.platform.Ask(a.t("clipboard.copy"), link)
		default:
			a.notify("notice.plain", a.t("clipboard.none"))
		}
	})
}
