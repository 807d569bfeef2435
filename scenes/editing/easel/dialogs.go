package easel

import (
	"cmp"
	"slices"
	"strconv"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/editor"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/schema"
	"gemfall/internal/lang"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// askName shows the level's name and tip: in the player's language, and then in the other.
func (e *Editor) askName() {
	e.host.Dialog("name", 1100, func() (string, []ui.Widget) {
		codes := slices.Clone(lang.Codes)
		if codes[0] != e.kit.Language().Code {
			slices.Reverse(codes)
		}
		var rows []ui.Widget
		for n, code := range codes {
			if n > 0 {
				rows = append(rows, ui.NewLabel(e.t("translation"), ui.Quiet))
			}
			rows = append(rows,
				e.field("level_name", code, 1, func(l *editor.Level) *tuning.Text { return &l.Name }),
				e.field("level_tip", code, 3, func(l *editor.Level) *tuning.Text { return &l.Tip }))
		}
		return e.t("title"), append(rows, ui.Wide(340, e.kit.Primary("ok", e.host.Close)))
	})
}

func (e *Editor) field(name, code string, rows int, text func(*editor.Level) *tuning.Text) ui.Widget {
	in := func(l *editor.Level) *string {
		if code == "ru" {
			return &text(l).Russian
		}
		return &text(l).English
	}
	field := e.kit.Field(name, schema.MaxText, func() string { return *in(&e.Level) }, func(typed string) {
		e.Change(name+code, func(l *editor.Level) { *in(l) = typed })
	})
	field.ID, field.Rows, field.Submit = name+"."+code, rows, e.host.Close
	return field
}

// OfferLevels shows a pack's levels, a page at a time, for one to be chosen.
func (e *Editor) OfferLevels(heading string, p *pack.Pack, choose func(*pack.Level)) {
	const perPage = 10
	page, pages := 0, slices.Collect(slices.Chunk(p.Levels, perPage))
	e.host.Dialog("levels", 1300, func() (string, []ui.Widget) {
		var names []string
		for n, levels := range pages {
			names = append(names, e.kit.Language().Pick(p.Chapters[levels[0].Chapter].Name)+" "+strconv.Itoa(n*perPage+1)+"–"+strconv.Itoa(n*perPage+len(levels)))
		}
		turn := ui.NewChoice("page", names, func() int { return page }, func(n int) {
			page = n
			e.host.Relayout()
		})
		var cards []ui.Widget
		for _, level := range pages[page] {
			card := ui.NewColumn(8, Thumbnail(editor.Preview(level.Setup), e.kit.Fit(200, 160)), ui.NewLabel(Clip(cmp.Or(e.kit.Language().Pick(level.Tuning.Level.Name), level.File), 22), ui.Body.Sized(24)))
			cards = append(cards, ui.Wide(e.kit.Fit(230, 200), ui.NewCard(level.File, 12, card, func() {
				e.host.Close()
				choose(level)
			})))
		}
		rows := []ui.Widget{ui.Wide(620, turn), ui.NewGrid(e.across(5, 3), 12, cards...), ui.Wide(340, e.kit.Button("back", e.host.Close))}
		if len(pages) == 1 {
			rows = rows[1:]
		}
		return e.t(heading), rows
	})
}

// across returns how many cards a dialog has in a row.
func (e *Editor) across(wide, upright int) int {
	if e.kit.Upright() {
		return upright
	}
	return wide
}

// Thumbnail is a small picture of a board.
func Thumbnail(d *editor.Draft, height float32) ui.Widget {
	return ui.NewStill(height, func(p *ui.Paint, r gfx.Rect) { DrawThumbnail(p, d, r) })
}

// DrawThumbnail draws a board to fit a rectangle.
func DrawThumbnail(p *ui.Paint, d *editor.Draft, r gfx.Rect) {
	side := min(r.W/float32(d.Columns), r.H/float32(d.Rows))
	centre := func(cell grid.Cell) gfx.Vec {
		return r.Centre().Add(gfx.V(float32(2*cell.X+1-d.Columns), float32(2*cell.Y+1-d.Rows)).Times(side / 2))
	}
	for i, first := range d.Firsts() {
		cell := d.Cell(i)
		at := centre(cell)
		if drawCell(p, d, cell, first, at, side, [c.LayerCount]gfx.Pose(slices.Repeat([]gfx.Pose{gfx.Plain}, int(c.LayerCount)))); d.At(cell) == editor.Plain { // it looks as it will be dealt
			drawPiece(p, d, d.Pieces().Named(archetypes.GemName), standIn(d, cell), at, side, gfx.Plain)
		}
	}
	surface{p, d, centre, side}.drawCourse(false)
}
