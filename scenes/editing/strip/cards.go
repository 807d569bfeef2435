package strip

import (
	"cmp"
	"slices"
	"strconv"

	"gemfall/internal/editor"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/editing/easel"
)

// cards sets the levels in rows of that many, under their chapters' names, with a card to add one after them.
func (s *Strip) cards(across int) ui.Widget {
	list := ui.NewColumn(12)
	list.Top = true
	var row []ui.Widget
	endRow := func() {
		if len(row) > 0 {
			for len(row) < across {
				row = append(row, ui.Gap(0))
			}
			list.Add(ui.NewRow(12, row...))
			row = nil
		}
	}
	for i, level := range s.Levels {
		if s.StartsChapter(i) {
			endRow()
			name := ui.NewLabel(easel.Clip(cmp.Or(s.kit.Language().Pick(level.Chapter.Name), s.t("chapter")), 40), ui.Heading.Sized(32).Aligned(gfx.Left))
			name.ID = "chapter." + strconv.Itoa(i+1)
			list.Add(name)
		}
		if row = append(row, s.card(i)); len(row) == across {
			endRow()
		}
	}
	row = append(row, s.addCard())
	endRow()
	return list
}

// thumbnail reads its level only once it comes into sight.
func (s *Strip) thumbnail(i int, height float32) ui.Widget {
	id, picture := s.Levels[i].ID, (*ui.Picture)(nil)
	picture = ui.NewStill(height, func(p *ui.Paint, r gfx.Rect) {
		if i := s.Index(id); picture.Shown().H > 0 && i >= 0 && s.Preview(i) != nil {
			easel.DrawThumbnail(p, s.Preview(i), r)
		}
	})
	return picture
}

const captionHeight = 56

func (s *Strip) card(i int) ui.Widget {
	id, caption := s.Levels[i].ID, (*ui.Picture)(nil)
	// The pack may change a frame before the cards are built again.
	stands := func() bool { return i < len(s.Levels) && s.Levels[i].ID == id }
	caption = ui.NewPicture(captionHeight, func(p *ui.Paint, r gfx.Rect) {
		if caption.Shown().H > 0 && stands() {
			line := gfx.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H / 2}
			text, color := s.standing(i)
			p.Line(easel.Clip(s.levelName(i), 18), line, ui.Body.Sized(24))
			p.Line(text, line.Moved(0, r.H/2), ui.Body.Sized(22).In(color))
		}
	})
	card := ui.NewCard("level."+strconv.Itoa(i+1), 10, ui.NewColumn(6, s.thumbnail(i, s.kit.Fit(190, 140)), caption), func() {
		if stands() {
			s.press(i)
		}
	})
	card.Text = func() string {
		if !stands() {
			return ""
		}
		text, _ := s.standing(i)
		return s.levelName(i) + ": " + text
	}
	card.Look = func(p *ui.Paint, r gfx.Rect, radius float32) {
		if p.Fill(r, radius, p.Panel.Fade(0.9)); card.Chosen {
			p.Box(r, radius, p.Accent.Fade(0.42), p.Accent.Fade(0.14))
			p.Border(r, radius, 3, ui.Gold, ui.Gold)
		}
	}
	if card.Chosen = i == s.Chosen(); card.Chosen {
		s.frame.chosen = card
	}
	return card
}

// standing words how a level does against what is asked of it.
func (s *Strip) standing(i int) (string, gfx.Color) {
	switch point := s.Curve.Point(i); {
	case point.Broken:
		return s.t("broken"), ui.Alarm
	case !point.Measured:
		return s.t("standing.unknown", percent(point.Asked)), ui.Muted
	case slices.Contains(s.Curve.Unfit, s.Levels[i].ID) && !onTarget(point):
		return s.t("standing", percent(point.Rate), percent(point.Asked)), ui.Alarm
	default:
		return s.t("standing", percent(point.Rate), percent(point.Asked)), rateColor(point)
	}
}

// onTarget allows for chance, and for one move being worth several points.
func onTarget(point editor.Point) bool {
	return max(point.Rate-point.Asked, point.Asked-point.Rate) <= 0.1
}

func rateColor(point editor.Point) gfx.Color {
	if onTarget(point) {
		return ui.Mint
	}
	return gfx.Hex(0xff8a4d)
}

func (s *Strip) addCard() ui.Widget {
	plus := ui.NewStill(s.kit.Fit(190, 140), func(p *ui.Paint, r gfx.Rect) {
		p.Fill(gfx.Around(r.Centre(), 64, 10), 5, ui.Muted)
		p.Fill(gfx.Around(r.Centre(), 10, 64), 5, ui.Muted)
	})
	label := ui.NewStill(captionHeight, func(p *ui.Paint, r gfx.Rect) { p.Line(s.t("add"), r, ui.Body.Sized(26)) })
	card := ui.NewCard("add", 10, ui.NewColumn(6, plus, label), func() {
		s.PutDown()
		s.Choose(len(s.Levels) - 1)
		s.host.AddLevel()
	})
	card.Text = ui.Fixed(s.t("add"))
	card.Look = func(p *ui.Paint, r gfx.Rect, radius float32) {
		p.Fill(r, radius, p.Panel.Fade(0.6))
		p.Border(r, radius, 2, ui.Muted.Fade(0.5), ui.Muted.Fade(0.2))
	}
	return card
}
