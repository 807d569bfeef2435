package render

import (
	"slices"
	"strconv"

	"github.com/yohamta/donburi"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

func bakeBoard(s *Stage) {
	p, frame, board := s.paint, s.Frame(), s.ctx.Board
	top, bottom := p.Accent.Mix(gfx.White, 0.3), gfx.RGB(s.palette().Horizon)
	if slices.Contains(board.Voids, true) {
		bakeOutline(s, top.Mix(gfx.White, 0.2), bottom.Mix(gfx.White, 0.3))
	} else {
		radius := min(34, s.CellSize()*0.15+frame.W/45)
		p.Glass(frame, radius)
		p.Border(frame, radius, min(3, frame.W/200), top, bottom.Fade(0.8))
	}
	for i := range board.Len() {
		if board.Voids[i] {
			continue
		}
		cell := board.Cell(i)
		r, radius := s.square(cell)
		p.Fill(r, radius, gfx.White.Fade(0.04+0.045*float32((cell.X+cell.Y)%2)))
	}
	if s.ColumnName == nil {
		return
	}
	style, off := ui.Quiet.Sized(min(26, s.CellSize()*0.55)), s.CellSize()/2+24
	for x := range board.Columns {
		p.Text(s.ColumnName(x), s.Centre(grid.Cell{X: x}).Sub(gfx.V(0, off)), style)
	}
	for y := range board.Rows {
		p.Text(strconv.Itoa(y+1), s.Centre(grid.Cell{Y: y}).Sub(gfx.V(off, 0)), style)
	}
}

// open reports whether a cell is part of the board.
func (s *Stage) open(cell grid.Cell) bool {
	board := s.ctx.Board
	return board.Contains(cell) && !board.Voids[board.Index(cell)]
}

// bakeOutline frames a board that has voids, with a tile on each corner of each
// cell. The rim shades from one colour at the top to another at the bottom.
func bakeOutline(s *Stage, top, bottom gfx.Color) {
	p, board := s.paint, s.ctx.Board
	down := func(y int) float32 { return float32(y) / float32(board.Rows+1) }
	glass := func(y int) gfx.Color { return p.Panel.Mix(p.Accent, 0.13*(1-down(y))).Fade(0.95) }
	for y := range board.Rows + 1 {
		for x := range board.Columns + 1 {
			var quarters art.Quarters
			for n := range 4 {
				if s.open(grid.Cell{X: x - 1 + n%2, Y: y - 1 + n/2}) {
					quarters |= 1 << n
				}
			}
			if quarters == 0 {
				continue
			}
			if cell := (grid.Cell{X: x, Y: y}); s.open(cell) {
				p.NoteGround(gfx.Around(s.Centre(cell), s.CellSize(), s.CellSize()), glass(y), glass(y+1))
			}
			from, to := s.Centre(grid.Cell{X: x - 1, Y: y - 1}), s.Centre(grid.Cell{X: x, Y: y})
			shadow, body, rim := art.Frame(quarters)
			p.Tile(shadow, from, to, p.Shadow(0.45), p.Shadow(0.45))
			p.Tile(body, from, to, glass(y), glass(y+1))
			p.Tile(rim, from, to, top.Mix(bottom, down(y)), top.Mix(bottom, down(y+1)))
		}
	}
}

// underVoids has draw draw a figure. One that falls slides out of sight under
// the rim of a void, and is only a shade until it comes out below.
func (s *Stage) underVoids(entry *donburi.Entry, draw func()) {
	const slack = 0.12 // a squash or a bob is no crossing
	place := transform.Get(entry)
	x := nearest(place.At.X)
	upper, lower := grid.Cell{X: x, Y: nearest(place.At.Y - 0.5 + slack)}, grid.Cell{X: x, Y: nearest(place.At.Y + 0.5 - slack)}
	if !entry.HasComponent(mirror) || s.open(upper) && s.open(lower) || mirror.Get(entry).Motion.Gait == c.Shuffling || !slices.Contains(s.ctx.Board.Voids, true) {
		draw()
		return
	}
	for above := upper; above.Y >= 0; above.Y-- {
		if s.open(above) {
			whole := place.Pose
			place.Pose.Tint = whole.Tint.Fade(0.28)
			draw()
			place.Pose = whole
			break
		}
	}
	for _, cell := range []grid.Cell{upper, lower} {
		if s.open(cell) {
			side := s.CellSize() * (1 + art.FrameMargin)
			s.paint.Clip(gfx.Around(s.spot(middle(cell)).at, side, side), draw)
		}
	}
}
