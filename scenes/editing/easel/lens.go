package easel

import (
	"math"

	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// The sides of a cell, in points. A finger's tap on one under tinyCell would be a
// guess, so it zooms in to easyCell instead.
const tinyCell, easyCell, largestCell = 16, 40, 64

// lens is how far the board is zoomed, and on what. It outlasts a new layout.
type lens struct {
	// doublings is 0 while all the board is in sight.
	doublings float64
	// shift is from the middle of the room to the board's, in cells.
	shift gfx.Vec
}

func (b *board) units(points float32) float32 { return b.kit.Display().Units(points) }

func (b *board) tooSmall() bool { return b.side < b.units(tinyCell) }

func (b *board) Place(r gfx.Rect) {
	b.room = r.Inset(rim)
	b.project()
}

// project lays the cells out, which may take more than the room.
func (b *board) project() {
	// Pictures are painted anew for each size, so a pinch goes by steps.
	const stepsToDouble, largestFitting = 12, 150
	columns, rows, lens := float32(b.shape.Columns), float32(b.shape.Rows), &b.lens
	fitting := max(min(b.room.W/columns, b.room.H/rows, largestFitting), 0.01)
	lens.doublings = max(min(lens.doublings, math.Log2(float64(b.units(largestCell)/fitting))), 0)
	b.side = fitting * float32(math.Exp2(math.Round(lens.doublings*stepsToDouble)/stepsToDouble))
	x, y := max(columns-b.room.W/b.side, 0)/2, max(rows-b.room.H/b.side, 0)/2
	lens.shift = gfx.V(min(max(lens.shift.X, -x), x), min(max(lens.shift.Y, -y), y))
	b.whole = gfx.Around(b.room.Centre().Add(lens.shift.Times(b.side)), b.side*columns, b.side*rows)
	if r := b.whole.Within(b.room); r != b.Rect {
		b.Rect = r
		b.Rebake()
	}
}

func (b *board) pan(by gfx.Vec) {
	b.lens.shift = b.lens.shift.Add(by.Times(1 / b.side))
	b.project()
}

// zoomBy keeps what is at a point where it is.
func (b *board) zoomBy(times float32, at gfx.Vec) {
	was := b.inCells(at)
	b.lens.doublings += math.Log2(float64(times))
	b.project()
	b.pan(b.inCells(at).Sub(was).Times(b.side))
}

// reveal pans a cell into sight, with its neighbours.
func (b *board) reveal(cell grid.Cell) {
	b.pan(gfx.Around(b.centre(cell), 3*b.side, 3*b.side).Shortfall(b.Rect))
}

// drawBars shows in the rim which part of a zoomed board is in sight.
func (b *board) drawBars(p *ui.Paint) {
	const thick = 7
	r, whole := b.Rect, b.whole
	if r.W < whole.W-1 {
		p.Fill(gfx.Rect{X: r.X + r.W*(r.X-whole.X)/whole.W, Y: r.Y + r.H + 3, W: r.W * r.W / whole.W, H: thick}, thick/2, ui.Gold)
	}
	if r.H < whole.H-1 {
		p.Fill(gfx.Rect{X: r.X + r.W + 3, Y: r.Y + r.H*(r.Y-whole.Y)/whole.H, W: thick, H: r.H * r.H / whole.H}, thick/2, ui.Gold)
	}
}
