package scenes

import (
	"net/url"
	"path"
	"strconv"

	"gemfall/internal/view/ui"
)

// pause hides the board behind the menu, which stops the round's time.
func (a *App) pause() {
	if p := a.top().play; p != nil && !p.Ended() && !p.watched {
		a.save(a.seat)
		a.push(a.menu())
	}
}

// menu is what Esc and Pause open.
func (a *App) menu() *screen {
	open := func(s func() *screen) func() { return func() { a.push(s()) } }
	return &screen{name: "menu", build: func() ui.Widget {
		heading, about, first := a.t("menu"), a.t(a.seat.view.game.Name), a.primary("back", a.pop)
		if p := a.inPlay(); p != nil {
			heading, about, first = a.t("menu.paused"), about+"  ·  "+p.result(), a.primary("resume", a.pop)
		}
		rows := []ui.Widget{
			ui.NewLabel(about, ui.Quiet),
			first,
			a.button("new", a.newGame),
			a.button("games", open(a.games)),
			a.button("help", open(a.help)),
			a.button("records", func() { a.push(a.records(nil)) }),
			a.button("settings", open(a.settings)),
		}
		if a.platform.CopyLink != nil {
			rows = append(rows, a.shareButtons()...)
		}
		if a.platform.Quit != nil {
			rows = append(rows, a.button("quit", a.platform.Quit))
		}
		return a.page(heading, 620, rows...)
	}}
}

func (a *App) shareButtons() []ui.Widget {
	query, shareable := a.link()
	link := a.button("link", func() {
		a.platform.CopyLink(query)
		a.notify("notice.link")
	})
	link.Disabled = func() bool { return !shareable }
	download := a.button("download", func() {
		name := a.store.Recent[len(a.store.Recent)-1]
		if data, err := a.store.Replay(name); err != nil {
			a.notify("notice.no_replay")
		} else {
			a.platform.Download(path.Base(name), data)
		}
	})
	download.Disabled = func() bool { return len(a.store.Recent) == 0 }
	return []ui.Widget{link, download}
}

// link returns the query of a URL that deals the round in play again. Only
// rules that New game offers fit in one.
func (a *App) link() (query string, ok bool) {
	p := a.inPlay()
	if p == nil {
		return "", false
	}
	chosen, ok := p.view.optionsOf(p.ruleSet)
	values := url.Values{"game": {p.view.game.Name}, "seed": {strconv.FormatInt(p.Seed, 10)}}
	for name, value := range chosen {
		values.Set(name, value)
	}
	return values.Encode(), ok
}
