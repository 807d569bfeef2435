package menu

import (
	"slices"

	"gemfall/internal/games/game"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/rounds"
	"gemfall/scenes/shell"
)

// newGame asks for a game's options.
type newGame struct {
	nav.Base
	*rounds.Director
	chosen game.Picks
}

// NewGame deals the current game anew, after its options if it has any. For a
// pack, that is the level in play from its start, or else the map.
func NewGame(d *rounds.Director) {
	o, p := d.Shelf.Current, d.InPlay()
	page := &newGame{nav.Base{Name: "new", Focus: "start"}, d, d.Shelf.Picks(o)}
	if o.Mapped() && p != nil {
		if i, ok := p.Level(); ok {
			d.PlayLevel(i)
			return
		}
	}
	switch {
	case o.Mapped():
		d.Discard(d.GoHome)
	case len(o.Origin.Options()) == 0 && !o.Origin.Given():
		page.deal()
	default:
		d.Nav.Push(page)
	}
}

func (a *newGame) deal() {
	a.Discard(func() {
		a.Shelf.Choose(a.chosen)
		a.Deal()
	})
}

func (a *newGame) Build() ui.Widget {
	origin := a.Shelf.Current.Origin
	rows := []ui.Widget{ui.NewLabel(a.T(origin.Game.Name), ui.Quiet.Sized(34))}
	for _, o := range origin.Options() {
		if !o.Hidden {
			rows = append(rows, optionRow(a.Kit, o, a.chosen, func() {}))
		}
	}
	if origin.Given() {
		given := a.T("new.given")
		if origin.Shared() {
			given = describeShared(a.Kit, origin)
		}
		rows = append(rows, ui.NewParagraph(given, ui.Body), a.Button("standard", func() {
			a.Shelf.OfferStandard()
			a.Go.MainMenu()
		}))
	}
	buttons := ui.NewRow(24, a.Button("back", a.Nav.Pop), a.Primary("start", a.deal))
	return a.Page(a.T("button.new"), 900, append(rows, ui.Gap(8), buttons)...)
}

// optionRow is a choice that writes into chosen, and then calls changed.
func optionRow(a *shell.Kit, o game.Option, chosen game.Picks, changed func()) ui.Widget {
	var names []string
	for _, value := range o.Values {
		names = append(names, a.ValueName(o.Name, value))
	}
	return a.Labelled("option."+o.Name, ui.NewChoice(o.Name, names,
		func() int { return slices.Index(o.Values, chosen[o.Name]) },
		func(i int) {
			chosen[o.Name] = o.Values[i]
			changed()
		}))
}
