package play

import (
	"math"

	"gemfall/internal/board/grid"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems/render"
)

// The sides of a cell, in points. A board whose cells are under smallCell can
// be zoomed, and opens at easyCell for a finger. A finger's tap on cells under
// tinyCell would be a guess, so it zooms in instead.
const tinyCell, smallCell, easyCell, largestCell = 20, 32, 46, 72

// lens is how the session's Zoom, which outlasts a reload, lies in this window.
type lens struct {
	// shift is from the middle of the room to the board's.
	shift gfx.Vec
	room  gfx.Rect
}

func (b *board) Place(r gfx.Rect) {
	p := b.play
	p.Stage.Place(r)
	b.Rect, b.fitting = p.Stage.Frame(), b.side()
	if p.Stage.Lamp = r.Centre(); !b.zooms {
		return
	}
	if !p.Zoom.Chosen && p.Kit.Touch && !p.Watched() {
		p.Zoom.Chosen, p.Zoom.Side = true, easyCell
	}
	was, moved := p.Zoom, p.lens.room != r
	b.Rect, p.lens.room = r, r
	if b.project(); moved {
		b.goBackTo(was)
	}
	// Or the first arrow would pan the view away, to a cursor that has never shown.
	if cursor, middle := &p.Stage.Cursor, p.Stage.Pick(r.Centre()); middle.On && !cursor.On && !b.sight().Contains(p.Stage.Centre(cursor.Cell)) && b.zoomed() {
		cursor.Cell = middle.Cell
	}
}

// goBackTo pans to the place that a zoom was on.
func (b *board) goBackTo(zoom store.Zoom) {
	stage := b.play.Stage
	if cell, ok := grid.ParseCell(zoom.Middle); ok && b.play.Board.Contains(cell) {
		b.pan(b.Rect.Centre().Sub(stage.Centre(cell)).Sub(gfx.V(zoom.X, zoom.Y).Times(stage.CellSize())))
	}
}

// side returns a cell's, in points.
func (b *board) side() float32 { return b.play.Stage.CellSize() / b.play.Kit.Display().Units(1) }

func (b *board) zoomed() bool   { return b.zooms && b.play.Zoom.Side > b.fitting }
func (b *board) tooSmall() bool { return b.zooms && b.side() < tinyCell }

// project places the stage in a rectangle that may be larger than its room.
func (b *board) project() {
	// Pictures are painted anew for each size, so a pinch goes by steps.
	const stepsToDouble = 12
	stage, lens, zoom := b.play.Stage, &b.play.lens, &b.play.Zoom
	steps := math.Ceil(stepsToDouble * math.Log2(float64(max(min(zoom.Side, largestCell)/max(b.fitting, 1), 1))))
	size := b.Rect.Times(float32(math.Exp2(steps / stepsToDouble)))
	stage.Place(gfx.Around(b.Rect.Centre(), size.W, size.H))
	x, y := max(stage.Frame().W-b.Rect.W, 0)/2, max(stage.Frame().H-b.Rect.H, 0)/2
	lens.shift = gfx.V(min(max(lens.shift.X, -x), x), min(max(lens.shift.Y, -y), y))
	stage.Place(gfx.Around(b.Rect.Centre().Add(lens.shift), size.W, size.H))
	if middle := stage.Pick(b.Rect.Centre()); middle.On && b.zoomed() && stage.CellSize() > 0 {
		off := b.Rect.Centre().Sub(stage.Centre(middle.Cell)).Times(1 / stage.CellSize())
		zoom.Middle, zoom.X, zoom.Y = middle.Cell.String(), off.X, off.Y
	}
	b.Rebake()
}

func (b *board) pan(by gfx.Vec) {
	if b.zoomed() {
		b.play.lens.shift = b.play.lens.shift.Add(by)
		b.project()
	}
}

// zoomTo gives the cells a side, and keeps what is at a point where it is.
func (b *board) zoomTo(side float32, at gfx.Vec) {
	if !b.zooms {
		return
	}
	stage, zoom := b.play.Stage, &b.play.Zoom
	was := stage.Frame()
	zoom.Chosen, zoom.Side = true, min(max(side, b.fitting), largestCell)
	if b.project(); !b.zoomed() {
		zoom.Side = 0
	}
	b.pan(at.Sub(stage.Frame().At((at.X-was.X)/was.W, (at.Y-was.Y)/was.H)))
}

func (b *board) zoomBy(times float32, at gfx.Vec) {
	b.zoomTo(max(b.play.Zoom.Side, b.fitting)*times, at)
}

func (b *board) zoomIn(at gfx.Vec) { b.zoomTo(easyCell, at) }

// reveal pans a cell into sight, with its neighbours.
func (b *board) reveal(cell grid.Cell) {
	side := 3 * b.play.Stage.CellSize()
	b.pan(gfx.Around(b.play.Stage.Centre(cell), side, side).Shortfall(b.sight()))
}

// sight returns the part of the screen in which cells show: the frame's, less its rim.
func (b *board) sight() gfx.Rect {
	return b.play.Stage.Frame().Within(b.Rect).Inset(min(render.Rim(b.Rect), b.Rect.H/4) - 1)
}

// Sight returns the part of the screen in which the board's cells show.
func (p *Play) Sight() gfx.Rect { return p.board.sight() }

func (b *board) pick(at gfx.Vec) render.Pointer {
	if !b.sight().Contains(at) {
		return render.Pointer{}
	}
	return b.play.Stage.Pick(at)
}

// zoomButton goes between the whole board and the place last looked at.
func (p *Play) zoomButton() ui.Widget {
	button := p.Kit.Tool("zoom", func() {
		if b, was := p.board, p.Zoom; b.zoomed() {
			b.zoomTo(0, b.Rect.Centre())
		} else {
			b.zoomIn(b.Rect.Centre())
			b.goBackTo(was)
		}
	})
	button.Text = func() string {
		if p.board.zoomed() {
			return p.Kit.T("button.whole")
		}
		return p.Kit.T("button.zoom")
	}
	return button
}

// drawBars shows in the rim which part of a zoomed board is in sight.
func (b *board) drawBars(paint *ui.Paint) {
	const thick = 7
	whole, sight, rim := b.play.Stage.Frame(), b.sight(), render.Rim(b.Rect)
	shown := whole.Within(b.Rect)
	if shown.W < whole.W-1 {
		x, y := sight.X+sight.W*(shown.X-whole.X)/whole.W, sight.Y+sight.H+(rim-thick)/2-1
		paint.Fill(gfx.Rect{X: x, Y: y, W: sight.W * shown.W / whole.W, H: thick}, thick/2, ui.Gold)
	}
	if shown.H < whole.H-1 {
		x, y := sight.X+sight.W+(rim-thick)/2-1, sight.Y+sight.H*(shown.Y-whole.Y)/whole.H
		paint.Fill(gfx.Rect{X: x, Y: y, W: thick, H: sight.H * shown.H / whole.H}, thick/2, ui.Gold)
	}
}
