package render

import (
	"strconv"

	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

func bakeBoard(s *Stage) {
	p, frame, board := s.paint, s.Frame(), s.ctx.Board
	radius := min(34, s.CellSize()*0.15+frame.W/45)
	p.Glass(frame, radius)
	p.Border(frame, radius, min(3, frame.W/200), p.Accent.Mix(gfx.White, 0.3), gfx.RGB(s.palette().Horizon).Fade(0.8))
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
