package play

import (
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// Hud is what a game shows round its board. In an upright window the panels go
// above the board, and the buttons below it.
type Hud struct {
	Left, Right []ui.Widget
	// Header lies along the board's top, and Flanks stand at its sides.
	Header ui.Widget
	Flanks []ui.Widget
	// Actions are buttons on the right, and Extras on the left.
	Actions, Extras []ui.Widget
	// Focus is the widget that starts with the keys, if not the board.
	Focus string
}

// frame lays a hud out round a board.
type frame struct {
	ui.Base
	Hud
	upright                  bool
	board                    *board
	logo, banners, inspector ui.Widget
	first, last              *ui.Column // left and right, or above and below
}

const hudGap = 22

// Layout returns the whole screen.
func (p *Play) Layout(h Hud) ui.Widget {
	a := p.Kit
	f := &frame{Hud: h, upright: a.Upright(), board: newBoard(p), first: ui.NewColumn(hudGap), last: ui.NewColumn(hudGap)}
	name := a.T(p.View.Game.Name)
	if level := a.Language().Pick(p.Tuning.Level.Name); level != "" {
		name = level
	}
	if p.Watched {
		name = a.T("watch.name", name)
	}
	f.logo = ui.NewColumn(6, ui.NewLabel(Title, LogoStyle(a.Fit(72, 60))), ui.NewLabel(name, ui.Quiet.Sized(34)))
	f.banners, f.inspector = p.bannerStack(), p.inspectorPanel()
	if f.upright {
		if panels := slices.Concat(h.Left, h.Right); len(panels) > 0 {
			f.first.Add(ui.NewRow(12, panels...))
		}
		buttons := slices.Concat(h.Actions, h.Extras)
		f.last = ui.NewGrid(map[bool]int{true: 2, false: 3}[len(buttons) == 4], 18, buttons...)
	} else {
		f.first.Add(slices.Concat(h.Left, h.Extras)...)
		f.last.Add(slices.Concat(h.Right, h.Actions)...)
	}
	if h.Header == nil {
		f.Header = ui.Gap(-hudGap)
	}
	f.Children = slices.Concat([]ui.Widget{f.logo, f.Header}, h.Flanks, []ui.Widget{f.board, f.last, f.first, f.banners, f.inspector})
	p.frame = f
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
	sides, head := float32(len(f.Flanks)/2)*(flank+gap), f.Header.Height(r.W)+hudGap
	f.board.Place(gfx.Rect{X: r.X + sides, Y: r.Y + head, W: r.W - 2*sides, H: r.H - head})
	b := f.board.Rect
	for i, w := range f.Flanks {
		w.Place(gfx.Rect{X: b.X - sides + float32(i)*(b.W+sides+gap), Y: b.Y, W: flank, H: b.H})
	}
	width := min(max(b.W+2*sides, 680), r.W)
	hang(f.Header, r.Centre().X-width/2, b.Y-head, width)
	return gfx.Rect{X: r.Centre().X - width/2, Y: b.Y - head, W: width, H: b.H + head}
}

func (f *frame) placeWide(r gfx.Rect) {
	side, gap := float32(350), float32(56)
	if len(f.Flanks) > 0 {
		side, gap = 290, 30
	} else if board := f.board.play.Board; 2*board.Columns > 3*board.Rows {
		side, gap = 250, 20
	}
	middle := f.placeMiddle(gfx.Around(r.Centre(), r.W-2*(side+gap), r.H-56), 76, 22)
	left, top := middle.X-gap-side, max(r.Centre().Y-480, r.Y)
	hang(f.logo, left, top, side)
	hang(f.first, left, top+176, side)
	hang(f.banners, left, min(top+976, r.Y+r.H), side)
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
