package render

import (
	"math"

	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
)

// Middle returns the place of a cell's middle.
func Middle(cell grid.Cell) gfx.Vec { return gfx.V(float32(cell.X), float32(cell.Y)) }

// Nearest rounds a place to a cell.
func Nearest(v float32) int { return int(math.Floor(float64(v) + 0.5)) }

// flat is a board that lies square on the screen.
type flat struct {
	grid.Grid
	outer, cells gfx.Rect
	side         float32
	// turned swaps across and down.
	turned bool
}

// MaxCell keeps the gems of a tiny board from growing absurd.
const MaxCell = 170

// Rim returns the width of the border round a flat board in a rectangle.
func Rim(r gfx.Rect) float32 { return min(22, r.W/45) }

// Flatten lays a board square on the screen, in a rectangle.
func Flatten(s *Stage, r gfx.Rect) Projection {
	g, rim := s.Context.Board.Grid, Rim(r)
	labels := float32(0)
	if s.ColumnName != nil {
		labels = 36
	}
	fit := func(across, down int) float32 {
		return min((r.W-2*rim-labels)/float32(across), (r.H-2*rim-labels)/float32(down), MaxCell)
	}
	f := flat{Grid: g, side: fit(g.Columns, g.Rows)}
	// Only the shapes count, so that a zoom never turns the board.
	across, down := float32(g.Columns), float32(g.Rows)
	f.turned = s.style.Turns && labels == 0 && r.H > r.W && f.side < MaxCell && min(r.W/down, r.H/across) > 1.15*min(r.W/across, r.H/down)
	if s.Like != nil {
		f.turned = s.Like.turned()
	}
	if f.turned {
		f.side = fit(g.Rows, g.Columns)
	}
	size := f.turn(gfx.V(across, down)).Times(f.side)
	f.outer = gfx.Around(r.Centre(), size.X+labels, size.Y+labels).Inset(-rim)
	f.cells = gfx.Around(r.Centre(), size.X, size.Y).Moved(labels/2, labels/2)
	return f
}

func (f flat) turn(v gfx.Vec) gfx.Vec {
	if f.turned {
		return gfx.V(v.Y, v.X)
	}
	return v
}

func (f flat) Frame() gfx.Rect   { return f.outer }
func (f flat) CellSize() float32 { return f.side }

func (f flat) Spot(at gfx.Vec) Spot {
	return Spot{At: f.cells.At(0, 0).Add(f.turn(at).Add(gfx.V(0.5, 0.5)).Times(f.side)), Scale: gfx.V(1, 1), Light: 1}
}

func (f flat) Pick(at gfx.Vec) Pointer {
	at = f.turn(at.Sub(f.Spot(gfx.Vec{}).At)).Times(1 / f.side)
	if cell := cellAt(at); f.Contains(cell) {
		return Pointer{true, cell}
	}
	return Pointer{}
}

func cellAt(at gfx.Vec) grid.Cell { return grid.Cell{X: Nearest(at.X), Y: Nearest(at.Y)} }
