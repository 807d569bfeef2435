package menu

import (
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/nav"
	"gemfall/scenes/panels"
	"gemfall/scenes/rounds"
)

// games offers a card for each game. The one in progress is kept.
type games struct {
	nav.Base
	*rounds.Director
}

func newGames(d *rounds.Director) nav.Screen {
	return &games{nav.Base{Name: "games", Focus: d.Shelf.Current.Game.Name}, d}
}

func (a *games) Build() ui.Widget {
	all := cards(a.Kit, len(a.Shelf.Offers), func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget {
		s, heading := a.Shelf.Offers[i], ui.Heading.Sized(a.Fit(44, 36))
		if a.Upright() {
			heading = heading.Aligned(gfx.Left)
		}
		name, view := s.Game.Name, panels.Of(s.Game)
		line := wordsFor(a.Kit, s, ".line", view.Line)
		if a.Shelf.Waiting(s) {
			line = a.T("title.waiting")
		}
		about := ui.NewColumn(8, ui.NewLabel(a.T(name), heading), words(a.Kit, line, 4, ui.Quiet.Sized(25)))
		card := ui.NewCard(name, a.Fit(18, 12), join(newDemo(a.Kit, view, a.Fit(240, 125), view.Poster).still(), about), func() {
			a.Shelf.Switch(s)
			a.Go.MainMenu()
		})
		card.Chosen = s == a.Shelf.Current
		return card
	})
	return a.Page(a.T("button.games"), 1800, all, ui.Gap(0), a.BackButton())
}
