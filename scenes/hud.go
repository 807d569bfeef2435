package scenes

import (
	"math"
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/lang"
	"gemfall/internal/view/ui"
)

// hud is what a game shows round its board. In an upright window the panels go
// above the board, and the buttons below it.
type hud struct {
	left, right []ui.Widget
	// header lies along the board's top, and flanks stand at its sides.
	header ui.Widget
	flanks []ui.Widget
	// actions are buttons on the right, and extras on the left.
	actions, extras []ui.Widget
	// focus is the widget that starts with the keys, if not the board.
	focus string
}

// frame lays a hud out round a board.
type frame struct {
	ui.Base
	hud
	upright                  bool
	board                    *board
	logo, banners, inspector ui.Widget
	first, last              *ui.Column // left and right, or above and below
}

const hudGap = 22

func (p *play) layout(h hud) ui.Widget {
	a := p.app
	f := &frame{hud: h, upright: a.upright(), board: newBoard(p), first: ui.NewColumn(hudGap), last: ui.NewColumn(hudGap)}
	name := a.t(p.view.game.Name)
	if p.watched {
		name = a.t("watch.name", name)
	}
	f.logo = ui.NewColumn(6, ui.NewLabel(title, logoStyle(a.fit(72, 60))), ui.NewLabel(name, ui.Quiet.Sized(34)))
	f.banners, f.inspector = p.bannerStack(), p.inspectorPanel()
	if f.upright {
		if panels := slices.Concat(h.left, h.right); len(panels) > 0 {
			f.first.Add(ui.NewRow(12, panels...))
		}
		buttons := slices.Concat(h.actions, h.extras)
		f.last = ui.NewGrid(map[bool]int{true: 2, false: 3}[len(buttons) == 4], 18, buttons...)
	} else {
		f.first.Add(slices.Concat(h.left, h.extras)...)
		f.last.Add(slices.Concat(h.right, h.actions)...)
	}
	if h.header == nil {
		f.header = ui.Gap(-hudGap)
	}
	f.Children = slices.Concat([]ui.Widget{f.logo, f.header}, h.flanks, []ui.Widget{f.board, f.last, f.first, f.banners, f.inspector})
	return f
}

func (f *frame) Place(r gfx.Rect) {
	f.Rect = r
	f.inspector.Place(r)
	if f.upright {
		f.placeUpright(r)
	} else {
		f.placeWide(r)
	}
}

// hang places a widget at its own height, under a point that is its top left.
func hang(w ui.Widget, x, y, width float32) {
	w.Place(gfx.Rect{X: x, Y: y, W: width, H: w.Height(width)})
}

// placeMiddle fits the header, the board and its flanks into a rectangle, and
// returns the part of it that they take.
func (f *frame) placeMiddle(r gfx.Rect, flank, gap float32) gfx.Rect {
	sides, head := float32(len(f.flanks)/2)*(flank+gap), f.header.Height(r.W)+hudGap
	f.board.Place(gfx.Rect{X: r.X + sides, Y: r.Y + head, W: r.W - 2*sides, H: r.H - head})
	b := f.board.Rect
	for i, w := range f.flanks {
		w.Place(gfx.Rect{X: b.X - sides + float32(i)*(b.W+sides+gap), Y: b.Y, W: flank, H: b.H})
	}
	width := min(max(b.W+2*sides, 680), r.W)
	hang(f.header, r.Centre().X-width/2, b.Y-head, width)
	return gfx.Rect{X: r.Centre().X - width/2, Y: b.Y - head, W: width, H: b.H + head}
}

func (f *frame) placeWide(r gfx.Rect) {
	side, gap := float32(350), float32(56)
	if len(f.flanks) > 0 {
		side, gap = 290, 30
	} else if board := f.board.play.Board; 2*board.Columns > 3*board.Rows {
		side, gap = 250, 20
	}
	middle := f.placeMiddle(gfx.Around(r.Centre(), r.W-2*(side+gap), r.H-56), 76, 22)
	left, top := middle.X-gap-side, r.Centre().Y-480
	hang(f.logo, left, top, side)
	hang(f.first, left, top+176, side)
	hang(f.banners, left, top+976, side)
	hang(f.last, middle.X+middle.W+gap, top+176, side)
}

func (f *frame) placeUpright(r gfx.Rect) {
	above, below, logo := f.first.Height(r.W)+hudGap, f.last.Height(r.W)+hudGap+8, f.logo.Height(r.W)+hudGap
	room := gfx.Rect{X: r.X, Y: r.Y + above, W: r.W, H: r.H - above - below}
	middle := f.placeMiddle(room, 40, 6)
	if room.H-middle.H >= logo {
		middle = f.placeMiddle(gfx.Rect{X: room.X, Y: room.Y + logo, W: room.W, H: room.H - logo}, 40, 6)
		hang(f.logo, r.X, (r.Y+middle.Y-above-logo)/2+8, r.W)
	} else {
		f.logo.Node().Children = nil
	}
	hang(f.first, r.X, middle.Y-above, r.W)
	hang(f.banners, r.X, max(middle.Y-6, r.Y+136), r.W)
	hang(f.last, r.X, middle.Y+middle.H+hudGap, r.W)
}

// stat is a caption over a number that may change.
func (a *App) stat(key string, value func() string, style gfx.Style) *ui.Column {
	number := ui.NewValue(value, style.Sized(a.fit(style.Size, min(style.Size, 58))))
	number.ID = key
	return ui.NewColumn(a.fit(8, 2), ui.NewLabel(a.t("stat."+key), ui.Quiet.Sized(a.fit(30, 24))), number)
}

func (a *App) plate(content ui.Widget) ui.Widget { return ui.NewPanel(a.fit(28, 14), content) }

var coolNumber = gfx.Style{Size: 68, Heavy: true, Color: gfx.Hex(0xd5f3ff), Bottom: ui.Ice}

func counted(n func() int) func() string { return func() string { return lang.Number(n()) } }

// countedScore returns the score as it counts up.
func (p *play) countedScore() string {
	if !p.shownScore.Moving() {
		return lang.Number(p.score())
	}
	return lang.Number(int(math.Round(float64(p.shownScore.Value))))
}

// best returns the record to beat under the round's rules.
func (p *play) best() string {
	if records := p.app.store.Records(p.view.game.Name, p.ruleSet); len(records) > 0 {
		return p.view.result(records[0])
	}
	return "—"
}

func (p *play) note(text func() string) ui.Widget {
	return ui.NewValue(text, ui.Quiet.Sized(p.app.fit(28, 22)))
}

// scorePanel shows the score over the best, or over the target if there is one.
func (p *play) scorePanel() ui.Widget {
	a := p.app
	column := a.stat("score", p.countedScore, ui.Number)
	if target := p.Tuning.Score.Target; target > 0 {
		column.Add(p.note(ui.Fixed(a.t("note.target", lang.Number(target)))))
	}
	column.Add(p.note(func() string { return a.t("note.best", p.best()) }))
	return a.plate(column)
}

func (p *play) cascadePanel() ui.Widget {
	return p.app.plate(p.app.stat("cascade", func() string { return "×" + lang.Number(max(p.Stats.Wave, 1)) }, coolNumber))
}
