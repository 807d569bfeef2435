package render

import (
	"math"

	"gemfall/assets/art"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
)

// projection maps the board to the screen and back. Places on the board are
// in cells, with each cell's middle at whole numbers.
type projection interface {
	spot(at gfx.Vec) spot
	pick(at gfx.Vec) Pointer
	frame() gfx.Rect
	cellSize() float32
}

// spot is how a place on the board appears.
type spot struct {
	at, scale gfx.Vec
	// light is 1 in full view, and 0 out of sight.
	light float32
	// turn is the sine of the angle at which the surface faces away.
	turn float32
}

func middle(cell grid.Cell) gfx.Vec { return gfx.V(float32(cell.X), float32(cell.Y)) }

func nearest(v float32) int { return int(math.Floor(float64(v) + 0.5)) }

// flat is a board that lies square on the screen.
type flat struct {
	grid.Grid
	outer, cells gfx.Rect
	side         float32
	// turned swaps across and down.
	turned bool
}

// maxCell keeps the gems of a tiny board from growing absurd.
const maxCell = 170

// Rim returns the width of the border round a flat board in a rectangle.
func Rim(r gfx.Rect) float32 { return min(22, r.W/45) }

func flatten(s *Stage, r gfx.Rect) projection {
	g, rim := s.ctx.Board.Grid, Rim(r)
	labels := float32(0)
	if s.ColumnName != nil {
		labels = 36
	}
	fit := func(across, down int) float32 {
		return min((r.W-2*rim-labels)/float32(across), (r.H-2*rim-labels)/float32(down), maxCell)
	}
	f := flat{Grid: g, side: fit(g.Columns, g.Rows)}
	// Only the shapes count, so that a zoom never turns the board.
	across, down := float32(g.Columns), float32(g.Rows)
	f.turned = s.style.turns && labels == 0 && r.H > r.W && f.side < maxCell && min(r.W/down, r.H/across) > 1.15*min(r.W/across, r.H/down)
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

func (f flat) frame() gfx.Rect   { return f.outer }
func (f flat) cellSize() float32 { return f.side }

func (f flat) spot(at gfx.Vec) spot {
	return spot{at: f.cells.At(0, 0).Add(f.turn(at).Add(gfx.V(0.5, 0.5)).Times(f.side)), scale: gfx.V(1, 1), light: 1}
}

func (f flat) pick(at gfx.Vec) Pointer {
	at = f.turn(at.Sub(f.spot(gfx.Vec{}).at)).Times(1 / f.side)
	if cell := (grid.Cell{X: nearest(at.X), Y: nearest(at.Y)}); f.Contains(cell) {
		return Pointer{true, cell}
	}
	return Pointer{}
}

// square returns the rectangle of a cell, less a margin, and its corners' radius.
func (s *Stage) square(cell grid.Cell) (r gfx.Rect, radius float32) {
	at, side := s.spot(middle(cell)), s.CellSize()*0.95
	return gfx.Around(at.at, side*at.scale.X, side*at.scale.Y), side * 0.15
}

// sprite draws a sprite one cell large, and then posed, at a place on the board.
func (s *Stage) sprite(picture art.Sprite, at gfx.Vec, pose gfx.Pose) {
	if place := s.spot(at); place.light > 0 {
		pose.Tint = pose.Tint.Fade(place.light)
		s.paint.Sprite(picture, place.at, s.CellSize(), pose.Stretched(place.scale.X, place.scale.Y))
	}
}

// glow lights a place, out to that many cells across.
func (s *Stage) glow(at gfx.Vec, size float32, light gfx.Color) {
	s.sprite(art.Glow, at, gfx.Tinted(light).Scaled(size))
}
