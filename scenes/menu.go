package scenes

import (
	"net/url"
	"path"
	"strconv"

	"gemfall/internal/view/ui"
)

// pause hides the board behind the menu, which stops the round's time.
func (a *App) pause() {
	if p := a.top().play; p != nil && !p.Ended() && !p.Watched {
		a.save(a.current)
		a.push(a.menu())
	}
}

// menu is what Esc and Pause open.
func (a *App) menu() *screen {
	open := func(s func() *screen) func() { return func() { a.push(s()) } }
	return &screen{name: "menu", build: func() ui.Widget {
		heading, about, first := a.t("menu"), a.t(a.current.view.Game.Name), a.kit.Primary("back", a.pop)
		if p := a.inPlay(); p != nil {
			heading, about, first = a.t("menu.paused"), about+"  ·  "+p.Result(), a.kit.Primary("resume", a.pop)
		}
		rows := []ui.Widget{
			ui.NewLabel(about, ui.Quiet),
			first,
			a.kit.Button("new", a.newGame),
			a.mapButton(),
			a.kit.Button("games", open(a.games)),
			a.kit.Button("help", open(a.help)),
			a.kit.Button("records", func() { a.push(a.records(nil)) }),
			a.kit.Button("settings", open(a.settings)),
		}
		if a.platform.Address != "" {
			rows = append(rows, a.shareButtons()...)
		}
		if a.platform.Quit != nil {
			rows = append(rows, a.kit.Button("quit", a.platform.Quit))
		}
		return a.page(heading, 620, rows...)
	}}
}

func (a *App) shareButtons() []ui.Widget {
	query, shareable := a.link()
	link := a.kit.Button("link", func() { a.copyLink(a.platform.Address + "?" + query) })
	link.Disabled = func() bool { return !shareable }
	download := a.kit.Button("download", func() {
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
	chosen, ok := p.View.OptionsOf(p.RuleSet)
	values := url.Values{"game": {p.View.Game.Name}, "seed": {strconv.FormatInt(p.Seed, 10)}}
	for name, value := range chosen {
		values.Set(name, value)
	}
	return values.Encode(), ok
}
