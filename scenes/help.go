package scenes

import (
	"strconv"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// lesson is one picture of How to play: a file that plays in a loop, or else a
// drawing. Its words are the translation <game>.help<n>.
type lesson struct {
	file string
	draw func(*App, *ui.Paint, gfx.Rect)
}

// cards sets pictures over their words in a row or, upright, beside them in a column.
func (a *App) cards(count int, card func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget) ui.Widget {
	join := func(picture, words ui.Widget) ui.Widget {
		return ui.NewColumn(16, picture, words)
	}
	perRow := count
	if a.upright() {
		perRow, join = 1, func(picture, words ui.Widget) ui.Widget { return ui.NewRow(18, ui.Wide(230, picture), words) }
	}
	var all []ui.Widget
	for i := range count {
		all = append(all, card(i, join))
	}
	return ui.NewGrid(perRow, a.fit(24, 12), all...)
}

// words is a card's text. In a row of cards each has the same height, so that
// the pictures line up.
func (a *App) words(text string, lines float32, style gfx.Style) ui.Widget {
	if a.upright() {
		return ui.NewParagraph(text, style.Sized(24).Aligned(gfx.Left))
	}
	paragraph := ui.NewParagraph(text, style)
	paragraph.Tall, paragraph.Top = lines*style.Size*ui.LineHeight, true
	return paragraph
}

func (a *App) help() *screen {
	shown, demos := a.seat, []*demo(nil)
	update := func(seconds float64) {
		for _, d := range demos {
			d.update(seconds)
		}
	}
	return &screen{name: "help", focus: "back", update: update, build: func() ui.Widget {
		v, name, height := shown.view, shown.view.game.Name, a.fit(330, 165)
		demos = nil
		lessons := a.cards(len(v.lessons), func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget {
			var picture ui.Widget
			if l := v.lessons[i]; l.draw != nil {
				picture = ui.NewPicture(height, func(p *ui.Paint, r gfx.Rect) { l.draw(a, p, r) })
			} else {
				demos = append(demos, a.newDemo(v, height, l.file))
				picture = demos[len(demos)-1]
			}
			return join(picture, a.words(a.t(name+".help"+strconv.Itoa(i+1)), 4, ui.Body.Sized(27)))
		})
		return a.page(a.t("button.help"), 1800,
			ui.Wide(420, a.gameChoice(&shown, func() {})),
			ui.NewParagraph(a.t(name+".goal"), ui.Body.Sized(a.fit(34, 26)).In(ui.Gold)),
			lessons,
			ui.NewParagraph(a.t("help.keys", a.t(name+".keys")), ui.Quiet.Sized(a.fit(26, 22))),
			a.back())
	}}
}

// games offers a card for each game. The one in progress is kept.
func (a *App) games() *screen {
	return &screen{name: "games", focus: a.seat.view.game.Name, build: func() ui.Widget {
		cards := a.cards(len(a.seats), func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget {
			s, heading := a.seats[i], ui.Heading.Sized(a.fit(44, 36))
			if a.upright() {
				heading = heading.Aligned(gfx.Left)
			}
			name := s.view.game.Name
			words := ui.NewColumn(8, ui.NewLabel(a.t(name), heading), a.words(a.t(name+".line"), 3, ui.Quiet.Sized(26)))
			card := ui.NewCard(name, a.fit(18, 12), join(a.newDemo(s.view, a.fit(290, 145), s.view.poster).still(), words), func() {
				a.save(a.seat)
				a.seat = s
				a.show(a.title())
			})
			card.Chosen = s == a.seat
			return card
		})
		return a.page(a.t("button.games"), 1800, cards, ui.Gap(0), a.back())
	}}
}
