package play

import (
	"slices"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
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
	// Tools are small buttons, in rows over the Actions.
	Tools []ui.Widget
	// Focus is the widget that starts with the keys, if not the board.
	Focus string
}

// frame lays a hud out round a board. It leaves room for banners, which so
// cover nothing.
type frame struct {
	ui.Base
	Hud
	upright, lying           bool
	board                    *board
	logo, banners, inspector ui.Widget
	first, last              *ui.Column // left and right, or above and below
}

const (
	hudGap, lyingGap = 22, 12
	// The least room for banners, beside the board and under it.
	bannersBeside, bannersBelow = 150, 96
	// logoRoom is the height of a wide window's logo, with the gap under it.
	logoRoom = 176
)

// Layout returns the whole screen.
func (p *Play) Layout(h Hud) ui.Widget {
	p.newFrame(h, false).Place(p.Kit.Display().Room()) // only to measure the cells
	zooms := p.board.fitting < smallCell
	if zooms {
		h.Actions = append(slices.Clip(h.Actions), p.zoomButton())
	}
	p.frame = p.newFrame(h, zooms)
	return p.frame
}

func (p *Play) newFrame(h Hud, zooms bool) *frame {
	a := p.Kit
	f := &frame{Hud: h, upright: a.Upright(), lying: a.Lying(), board: newBoard(p), banners: p.Banners.stack(p.Moments), inspector: p.Inspector.Panel()}
	f.board.zooms = zooms
	name := p.Title(a.Language())
	f.logo = ui.NewColumn(6, ui.NewLabel(shell.Title, shell.LogoStyle(a.Fit(72, 60))), newNameplate(name, ui.Body.Sized(32)))
	buttons := slices.Concat(h.Actions, h.Extras)
	var tools []ui.Widget
	if len(h.Tools) > 0 {
		tools = append(tools, toolRows(h.Tools, f.upright))
	}
	switch {
	case f.upright:
		f.first = ui.NewColumn(0)
		if panels := slices.Concat(h.Left, h.Right); len(panels) > 0 {
			f.first.Add(ui.NewRow(12, panels...))
		}
		perRow := 3
		if zooms && len(buttons) <= 4 { // the board needs the room more
			perRow = 4
		} else if len(buttons) > perRow {
			perRow = (len(buttons) + 1) / 2
		}
		f.last = ui.NewGrid(perRow, 18, buttons...)
		f.last.Children = append(tools, f.last.Children...)
	case f.lying:
		f.first = ui.NewColumn(lyingGap, newNameplate(name, ui.Heading.Sized(34)))
		if h.Header != nil {
			f.first.Add(h.Header)
		}
		f.first.Add(h.Left...)
		f.logo, f.Header, f.last = ui.Gap(0), nil, ui.NewColumn(lyingGap, slices.Concat(h.Right, tools, buttons)...)
	default:
		f.first, f.last = ui.NewColumn(hudGap, slices.Concat(h.Left, h.Extras)...), ui.NewColumn(hudGap, slices.Concat(h.Right, tools, h.Actions)...)
	}
	if f.Header == nil {
		f.Header = ui.Gap(-hudGap)
	}
	f.Children = slices.Concat([]ui.Widget{f.skyGlow(), f.logo, f.Header}, h.Flanks, []ui.Widget{f.board, f.last, f.first, f.banners, f.inspector})
	return f
}

// nameplate is a round's name on a plate, so that it can be read on any sky.
type nameplate struct{ *ui.Label }

func newNameplate(name string, style gfx.Style) nameplate { return nameplate{ui.NewLabel(name, style)} }

func (n nameplate) Draw(paint *ui.Paint) {
	const margin = 16
	style := n.Style.Fit(n.Text(), n.Rect.W-2*margin)
	plate := gfx.Around(n.Rect.Centre(), style.Width(n.Text())+2*margin, n.Rect.H+6)
	paint.Fill(plate, plate.H/2, paint.Panel.Fade(0.9))
	paint.Text(n.Text(), plate.Centre(), style)
}

// toolRows sets the tools in rows that are as even as they can be.
func toolRows(tools []ui.Widget, upright bool) ui.Widget {
	most := 3
	if upright {
		most = 5
	}
	rows := (len(tools) + most - 1) / most
	return ui.NewGrid((len(tools)+rows-1)/rows, lyingGap, tools...)
}

// Height returns the least that the panels need; the board takes what is left.
func (f *frame) Height(width float32) float32 {
	const leastBoard = 400
	if f.upright {
		return f.first.Height(width) + f.Header.Height(width) + leastBoard + f.last.Height(width) + bannersBelow + 4*hudGap
	}
	side, _ := f.sides(width)
	first, last := f.first.Height(side), f.last.Height(side)
	height := max(first, last, min(first, last)+bannersBeside)
	if f.lying {
		return height
	}
	return logoRoom + height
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

// sides returns the width of each column beside the board, and its gap.
func (f *frame) sides(width float32) (side, gap float32) {
	board := f.board.play.Board
	switch broad := len(f.Flanks) > 0 || 2*board.Columns > 3*board.Rows; {
	case f.lying && broad:
		return min(270, width/5), 16
	case f.lying:
		return min(380, width/4), 20
	case len(f.Flanks) > 0:
		return 290, 30
	case broad:
		return 250, 20
	}
	return 350, 56
}

func (f *frame) placeWide(r gfx.Rect) {
	side, gap := f.sides(r.W)
	room, columns := gfx.Around(r.Centre(), r.W-2*(side+gap), r.H), gfx.Around(r.Centre(), 0, min(r.H, max(960, f.Height(r.W))))
	var middle gfx.Rect
	top := columns.Y
	if f.lying {
		middle = f.placeMiddle(room, 46, 10)
	} else {
		middle, top = f.placeMiddle(gfx.Around(r.Centre(), room.W, room.H-56), 76, 22), top+logoRoom
	}
	left := middle.X - gap - side
	hang(f.logo, left, columns.Y, side)
	hang(f.first, left, top, side)
	hang(f.last, middle.X+middle.W+gap, top, side)
	// The left, unless the right has far more room.
	above := f.first.Rect
	if f.last.Rect.H < above.H && columns.Y+columns.H-top-above.H < 2*bannersBeside {
		above = f.last.Rect
	}
	y := top + above.H + lyingGap
	f.banners.Place(gfx.Rect{X: above.X, Y: y, W: side, H: columns.Y + columns.H - y})
}

func (f *frame) placeUpright(r gfx.Rect) {
	above, below := f.first.Height(r.W)+hudGap, f.last.Height(r.W)+hudGap+lyingGap
	room := gfx.Rect{X: r.X, Y: r.Y + above, W: r.W, H: r.H - above - below - bannersBelow}
	middle := f.placeMiddle(room, 40, 6)
	// With little room the title goes, and then the name.
	lines := &f.logo.Node().Children
	for len(*lines) > 0 && room.H-middle.H < f.logo.Height(r.W)+lyingGap {
		*lines = (*lines)[1:]
	}
	if logo := f.logo.Height(r.W) + lyingGap; len(*lines) > 0 {
		middle = f.placeMiddle(gfx.Rect{X: room.X, Y: room.Y + logo, W: room.W, H: room.H - logo}, 40, 6)
		hang(f.logo, r.X, (r.Y+middle.Y-above-logo)/2, r.W)
	}
	hang(f.first, r.X, middle.Y-above, r.W)
	hang(f.last, r.X, middle.Y+middle.H+hudGap, r.W)
	y := middle.Y + middle.H + below
	f.banners.Place(gfx.Rect{X: r.X, Y: y, W: r.W, H: r.Y + r.H - y})
}
