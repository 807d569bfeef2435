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
			heading, about, first = a.t("menu.paused"), p.Name()+"  ·  "+p.Result(), a.kit.Primary("resume", a.pop)
		}
		race := a.kit.Button("race", func() { a.copyRace(a.lastRaceable()) })
		race.Disabled = func() bool { return a.lastRaceable() == "" }
		buttons := []ui.Widget{
			a.kit.Button("new", a.newGame), a.kit.Button("games", open(a.games)),
			a.mapButton(), ui.NewButton("daily", a.t("daily"), open(a.daily)),
			a.kit.Button("help", open(a.help)), a.kit.Button("records", func() { a.push(a.records(nil)) }),
			race, a.kit.Button("paste", a.pasteLink),
		}
		if a.platform.Address != "" {
			buttons = append(buttons, a.shareButtons()...)
		}
		if buttons = append(buttons, a.kit.Button("settings", open(a.settings))); a.platform.Quit != nil {
			buttons = append(buttons, a.kit.Button("quit", a.platform.Quit))
		}
		if a.lying() {
			return a.page(heading, 1300, ui.NewLabel(about, ui.Quiet), ui.NewGrid(3, 14, append([]ui.Widget{first}, buttons...)...))
		}
		return a.page(heading, 940, ui.NewLabel(about, ui.Quiet), first, ui.NewGrid(2, 20, buttons...))
	}}
}

func (a *App) shareButtons() []ui.Widget {
	query, shareable := a.link()
	link := a.kit.Button("link", func() { a.copy(a.platform.Address+"?"+query, "notice.link") })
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
