package render

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/yohamta/donburi"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// BakeBoard draws a flat board's frame and cells.
func BakeBoard(s *Stage) {
	p, frame, board := s.Brush.Paint, s.Frame(), s.Context.Board
	top, bottom := p.Accent.Mix(gfx.White, 0.3), gfx.RGB(s.Palette().Horizon)
	if slices.Contains(board.Flow.Voids, true) {
		bakeOutline(s, top.Mix(gfx.White, 0.2), bottom.Mix(gfx.White, 0.3))
	} else {
		radius := min(34, s.CellSize()*0.15+frame.W/45)
		p.Glass(frame, radius)
		p.Border(frame, radius, min(3, frame.W/200), top, bottom.Fade(0.8))
	}
	for i := range board.Len() {
		if board.Flow.Voids[i] {
			continue
		}
		cell := board.Cell(i)
		r, radius := s.Square(cell)
		p.Fill(r, radius, gfx.White.Fade(0.04+0.045*float32((cell.X+cell.Y)%2)))
	}
	bakeFlow(s)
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

// bakeOutline frames a board that has voids, with a tile on each corner of each
// cell. The rim shades from one colour at the top to another at the bottom.
func bakeOutline(s *Stage, top, bottom gfx.Color) {
	p, board := s.Brush.Paint, s.Context.Board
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
// the rim of a void, and is only a shade until it comes out again.
func (br *Brush) underVoids(entry *donburi.Entry, draw func()) {
	const slack = 0.12 // a squash or a bob is no crossing
	place := transform.Get(entry)
	way := cmp.Or(passage.Get(entry).Way, br.way(mirror.Get(entry).Gem.Cell))
	half := Middle(way).Times(0.5 - slack)
	behind, ahead := cellAt(place.At.Sub(half)), cellAt(place.At.Add(half))
	if br.open(behind) && br.open(ahead) || mirror.Get(entry).Motion.Gait == c.Shuffling || !slices.Contains(br.Context.Board.Flow.Voids, true) {
		draw()
		return
	}
	for passed := behind; br.Context.Board.Contains(passed); passed = passed.Plus(way, -1) {
		if br.open(passed) {
			whole := place.Pose
			place.Pose.Tint = whole.Tint.Fade(0.28)
			draw()
			place.Pose = whole
			break
		}
	}
	for _, cell := range []grid.Cell{behind, ahead} {
		if br.open(cell) {
			side := br.CellSize() * (1 + art.FrameMargin)
			br.Paint.Clip(gfx.Around(br.Spot(Middle(cell)).At, side, side), draw)
		}
	}
}
