package scenes

import (
	"strconv"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// cards sets pictures over their words in a row or, upright, beside them in a column.
func (a *App) cards(count int, card func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget) ui.Widget {
	join := func(picture, words ui.Widget) ui.Widget {
		column := ui.NewColumn(a.kit.Fit(16, 8), picture, words)
		column.Top = true
		return column
	}
	perRow, gap := count, float32(24)
	if a.upright() {
		perRow, gap, join = 1, 12, func(picture, words ui.Widget) ui.Widget { return ui.NewRow(18, ui.Wide(230, picture), words) }
	}
	var all []ui.Widget
	for i := range count {
		all = append(all, card(i, join))
	}
	return ui.NewGrid(perRow, gap, all...)
}

// words is a card's text. In a row of cards each has the same height, so that
// the pictures line up.
func (a *App) words(text string, lines float32, style gfx.Style) ui.Widget {
	if a.upright() {
		return ui.NewParagraph(text, style.Sized(24).Aligned(gfx.Left))
	}
	if a.lying() {
		style, lines = style.Sized(23), 0
	}
	paragraph := ui.NewParagraph(text, style)
	paragraph.Tall, paragraph.Top = lines*style.Size*ui.LineHeight, true
	return paragraph
}

func (a *App) help() *screen {
	shown, demos, watched := a.current, []*demo(nil), 0.0
	update := func(seconds float64) {
		if !a.unwatched() {
			watched += seconds
		}
		for _, d := range demos {
			d.update(seconds)
		}
	}
	return &screen{name: "help", focus: "back", update: update, build: func() ui.Widget {
		v, name, height := shown.view, shown.view.Game.Name, a.kit.Fit(330, 165)
		demos = nil
		lessons := a.cards(len(v.Lessons), func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget {
			var picture ui.Widget
			if l := v.Lessons[i]; l.Draw != nil {
				picture = ui.NewPicture(height, func(p *ui.Paint, r gfx.Rect) { l.Draw(p, r, &a.look().Palette, watched) })
			} else {
				demos = append(demos, a.newDemo(v, height, l.File))
				picture = demos[len(demos)-1]
			}
			return join(picture, a.words(a.t(name+".help"+strconv.Itoa(i+1)), 4, ui.Body.Sized(27)))
		})
		return a.page(a.t("button.help"), 1800,
			ui.Wide(420, a.gameChoice(&shown, func() {})),
			ui.NewParagraph(a.describe(shown, ".goal", v.Goal), ui.Body.Sized(a.kit.Fit(34, 26)).In(ui.Gold)),
			lessons,
			ui.NewParagraph(a.t("help.keys", a.t(name+".keys")), ui.Quiet.Sized(a.kit.Fit(26, 24))),
			a.back())
	}}
}

// games offers a card for each game. The one in progress is kept.
func (a *App) games() *screen {
	return &screen{name: "games", focus: a.current.view.Game.Name, build: func() ui.Widget {
		cards := a.cards(len(a.offered), func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget {
			s, heading := a.offered[i], ui.Heading.Sized(a.kit.Fit(44, 36))
			if a.upright() {
				heading = heading.Aligned(gfx.Left)
			}
			name := s.view.Game.Name
			words := ui.NewColumn(8, ui.NewLabel(a.t(name), heading), a.words(a.describe(s, ".line", s.view.Line), 4, ui.Quiet.Sized(25)))
			card := ui.NewCard(name, a.kit.Fit(18, 12), join(a.newDemo(s.view, a.kit.Fit(240, 125), s.view.Poster).still(), words), func() {
				a.save(a.current)
				a.dropChallenge(s)
				a.current = s
				a.show(a.title())
			})
			card.Chosen = s == a.current
			return card
		})
		return a.page(a.t("button.games"), 1800, cards, ui.Gap(0), a.back())
	}}
}
