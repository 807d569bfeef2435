package records

import (
	"cmp"
	"slices"
	"strconv"

	"gemfall/assets/art"
	"gemfall/internal/lang"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/journey/trail"
	"gemfall/scenes/panels"
	"gemfall/scenes/rounds"
)

func (a *records) recordTable() ui.Widget {
	v, ruleSet, latest := panels.Of(a.shown.Game), a.ruleSet, a.latest
	const rowHeight, gap = 54, 6
	records, table := a.Shelf.Records(v.Game.Name, ruleSet), ui.NewColumn(gap)
	for i, record := range records {
		cell := func(width float32, text string, style gfx.Style) ui.Widget {
			return ui.Wide(width, ui.NewLabel(text, style))
		}
		place := ui.Quiet
		if i < len(medals) {
			place = ui.Number.Sized(32).In(medals[i])
		}
		row := ui.NewRow(12,
			cell(50, strconv.Itoa(i+1), place),
			cell(0, cmp.Or(record.Name, a.T("records.anonymous")), ui.Body.Aligned(gfx.Left)),
			cell(a.Fit(220, 140), v.Result(record), ui.Number.Sized(32).Aligned(gfx.Right)),
			cell(a.Fit(220, 134), a.Language().Date(record.Date), ui.Quiet.Sized(a.Fit(26, 22)).Aligned(gfx.Right)),
			ui.Wide(a.Fit(56, 30), ui.NewStill(0, func(p *ui.Paint, r gfx.Rect) {
				p.Sprite(art.Chevron, r.Centre(), 28, gfx.Tinted(p.Mark(ui.Muted, r.Centre())))
			})))
		row.Tall = rowHeight - 12
		card := ui.NewCard("record"+strconv.Itoa(i+1), 6, row, func() { rounds.WatchRecord(a.Director, record) })
		card.Chosen = latest != nil && record.Replay == latest.Stored.Replay
		table.Add(card)
	}
	for i := len(records); i < store.TableSize; i++ {
		table.Add(ui.NewStill(rowHeight, func(p *ui.Paint, r gfx.Rect) {
			p.Fill(r, 19, gfx.White.Fade(0.025))
			p.Text(strconv.Itoa(i+1), r.At(0, 0.5).Add(gfx.V(31, 0)), ui.Quiet.Fade(0.35))
		}))
	}
	if len(records) > store.TableSize && !a.Lying() { // a lying page scrolls by itself
		rows := ui.NewRow(0, table, ui.Wide(14, ui.Gap(0))) // clear of the scroll bar
		table = ui.NewColumn(gap, ui.NewScroll("table", store.TableSize*(rowHeight+gap)-gap, rows))
	}
	key := "records.watch"
	if len(records) == 0 {
		key = "records.none"
	} else if v.Game == shelf.RacedGame {
		key = "records.race"
	}
	table.Add(ui.Gap(4), ui.NewLabel(a.T(key), ui.Quiet))
	return table
}

var medals = []gfx.Color{ui.Gold, gfx.Hex(0xdfe6f5), gfx.Hex(0xf0a070)}

// levelRecords lists the best games of the levels won furthest on; each level's
// card has its own too.
func (a *records) levelRecords(s *shelf.Offer) ui.Widget {
	l, table := s.Origin.Levels(), ui.NewColumn(6)
	for i, result := range slices.Backward(l.Progress(a.Shelf.Store)) {
		if result.Stars == 0 || len(table.Children) == store.TableSize {
			continue
		}
		row := ui.NewRow(12,
			ui.Wide(60, ui.NewLabel(lang.Number(i+1), ui.Quiet)),
			ui.NewLabel(a.Language().Pick(l.Levels[i].Tuning.Level.Name), ui.Body.Aligned(gfx.Left)),
			ui.Wide(130, trail.StarRow(38, result.Stars, shelf.MostStars(l.Levels[i]), nil)),
			ui.Wide(a.Fit(220, 140), ui.NewLabel(lang.Number(shelf.BestGame(&result).Score), ui.Number.Sized(32).Aligned(gfx.Right))))
		row.Tall = 42
		table.Add(ui.NewCard("record"+lang.Number(len(table.Children)+1), 6, row, func() { rounds.WatchRecord(a.Director, shelf.BestGame(&result)) }))
	}
	key := "records.levels"
	if len(table.Children) == 0 {
		key = "records.none"
	}
	table.Add(ui.Gap(4), ui.NewParagraph(a.T(key), ui.Quiet))
	return table
}
