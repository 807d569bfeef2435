package menu

import (
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
)

// cards sets pictures over their words in a row or, upright, beside them in a column.
func cards(a *shell.Kit, count int, card func(i int, join func(picture, words ui.Widget) ui.Widget) ui.Widget) ui.Widget {
	join := func(picture, words ui.Widget) ui.Widget {
		column := ui.NewColumn(a.Fit(16, 8), picture, words)
		column.Top = true
		return column
	}
	perRow, gap := count, float32(24)
	if a.Upright() {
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
func words(a *shell.Kit, text string, lines float32, style gfx.Style) ui.Widget {
	if a.Upright() {
		return ui.NewParagraph(text, style.Sized(24).Aligned(gfx.Left))
	}
	if a.Lying() {
		style, lines = style.Sized(23), 0
	}
	paragraph := ui.NewParagraph(text, style)
	paragraph.Tall, paragraph.Top = lines*style.Size*ui.LineHeight, true
	return paragraph
}
