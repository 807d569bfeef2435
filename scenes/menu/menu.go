// Package menu is the Main Menu, the menu that Esc opens, and the pages that those lead to.
package menu

import (
	"net/url"
	"path"
	"strconv"

	"gemfall/internal/shelf"
	"gemfall/internal/view/ui"
	"gemfall/scenes/daily"
	"gemfall/scenes/legend"
	"gemfall/scenes/nav"
	"gemfall/scenes/opening"
	"gemfall/scenes/rounds"
)

// menu is what Esc and Pause open.
type menu struct {
	nav.Base
	*rounds.Director
}

// New returns the menu.
func New(d *rounds.Director) nav.Screen { return &menu{nav.Base{Name: "menu"}, d} }

// Back is a browser's. It always leads out: from a round's menu it leaves the
// round, which Play then resumes.
func (a *menu) Back() {
	a.Nav.Pop()
	switch _, overRound := a.Nav.Top().(*rounds.Screen); {
	case overRound && len(a.Nav.Stack) == 1:
		a.Go.MainMenu()
	case overRound:
		a.Nav.Pop()
	}
}

func (a *menu) Build() ui.Widget {
	if p := a.InPlay(); p != nil {
		return legend.Beside(a.Kit, p.Rules, a.page())
	}
	return a.page()
}

func (a *menu) page() ui.Widget {
	open := func(screen func(*rounds.Director) nav.Screen) func() {
		return func() { a.Nav.Push(screen(a.Director)) }
	}
	heading, about, first := a.T("menu"), a.T(a.Shelf.Current.Game.Name), a.Primary("back", a.Nav.Pop)
	if p := a.InPlay(); p != nil {
		heading, about, first = a.T("menu.paused"), p.Title(a.Language())+"  ·  "+p.Result(), a.Primary("resume", a.Nav.Pop)
	}
	race := a.Button("race", func() { rounds.CopyRace(a.Director, a.Shelf.LastRaceable()) })
	race.Disabled = func() bool { return a.Shelf.LastRaceable() == "" }
	buttons := []ui.Widget{
		a.Button("new", a.Go.NewGame), a.Button("games", open(newGames)),
		a.mapButton(), ui.NewButton("daily", a.T("daily"), open(daily.New)),
		a.Button("help", open(newHelp)), a.Button("records", a.Go.Records),
		race, a.Button("paste", func() { opening.Paste(a.Director) }),
		a.Button("shelf", a.Go.Shelf),
	}
	if a.Platform.Address != "" {
		buttons = append(buttons, a.shareButtons()...)
	}
	if buttons = append(buttons, a.Button("settings", a.Go.Settings)); a.Platform.Quit != nil {
		buttons = append(buttons, a.Button("quit", a.Platform.Quit))
	}
	if a.Lying() {
		return a.Page(heading, 1300, ui.NewLabel(about, ui.Quiet), ui.NewGrid(3, 14, append([]ui.Widget{first}, buttons...)...))
	}
	return a.Page(heading, 940, ui.NewLabel(about, ui.Quiet), first, ui.NewGrid(2, 20, buttons...))
}

// mapButton is the way to the map. From another game, it bears the mapped game's
// name, unless a pack has taken its place. A round in progress waits in the store.
func (a *menu) mapButton() ui.Widget {
	o := a.Shelf.OfferOf(shelf.MappedGame)
	text := o.Game.Name
	if a.Shelf.Current.Mapped() || o.Origin.Pack != nil {
		text = "button.map"
	}
	return ui.NewButton(o.Game.Name, a.T(text), func() {
		if o.Mapped() {
			a.Shelf.Switch(o)
		} else {
			a.Shelf.Reset(o)
		}
		a.Go.Map()
	})
}

func (a *menu) shareButtons() []ui.Widget {
	query, shareable := a.link()
	link := a.Button("link", func() { a.Copy(a.Platform.Address+"?"+query, "notice.link") })
	link.Disabled = func() bool { return !shareable }
	download := a.Button("download", func() {
		name := a.Shelf.Recent[len(a.Shelf.Recent)-1]
		if data, err := a.Shelf.Replay(name); err != nil {
			a.Notify("notice.no_replay")
		} else {
			a.Platform.Download(path.Base(name), data)
		}
	})
	download.Disabled = func() bool { return len(a.Shelf.Recent) == 0 }
	return []ui.Widget{link, download}
}

// link returns the query of a URL that deals the round in play again. Only
// rules that New game offers fit in one.
func (a *menu) link() (query string, ok bool) {
	p := a.InPlay()
	if p == nil {
		return "", false
	}
	chosen, ok := a.Shelf.OfferOf(p.Rules.Game).OptionsOf(p.RuleSet)
	values := url.Values{"game": {p.View.Game.Name}, "seed": {strconv.FormatInt(p.Seed, 10)}}
	for name, value := range p.Rules.Game.StatedPicks(chosen) {
		values.Set(name, value)
	}
	return values.Encode(), ok
}
