package render

import (
	"cmp"
	"slices"

	"gemfall/assets/art"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/systems"
)

// landed is how far what marks a cell's piece has come in since it came to rest.
func (v *View) landed(cell grid.Cell) float32 {
	if slot := v.Context.Board.At(cell); slot.Gem != nil {
		return v.Since(float64(slot.Motion.Due), v.Motion().Hover)
	}
	return 0
}

// DrawGroups joins the gems of each group that can be tapped with a plate.
func DrawGroups(s *Stage) {
	if !s.Context.Taps() {
		return
	}
	board := s.Context.Board
	groupOf := make([]int, board.Len())
	for group := range systems.TapGroups(s.Context) {
		for _, i := range group {
			groupOf[i] = group[0] + 1
		}
		for _, i := range group {
			cell := board.Cell(i)
			for _, side := range []grid.Cell{grid.Right, grid.Down} {
				if next, ok := board.Step(cell, side); ok && groupOf[board.Index(next)] == groupOf[i] {
					drawPlate(s, cell, next)
				}
			}
		}
	}
}

func drawPlate(s *Stage, cell, next grid.Cell) {
	if strength, slot := min(s.landed(cell), s.landed(next)), s.Context.Board.At(cell); strength > 0 {
		a, radius := s.Square(cell)
		b, _ := s.Square(next)
		color := s.Brush.Paint.Panel.Mix(s.Color(slot.Form(), slot.Gem.Token.Color), 0.3)
		s.Brush.Paint.Fill(gfx.Rect{X: a.X, Y: a.Y, W: b.X + b.W - a.X, H: b.Y + b.H - a.Y}, radius, color.Fade(strength))
	}
}

// drawPrizes puts on each group that is large enough a badge of the piece that it would leave.
func drawPrizes(s *Stage) {
	if !s.Context.Taps() || s.Time < 0 {
		return
	}
	board := s.Context.Board
	for group := range systems.TapGroups(s.Context) {
		color := board.Token(board.Cell(group[0])).Color
		prize := systems.EarnedByTap(s.Context, len(group), color)
		if prize == nil || len(group) == 1 {
			continue
		}
		shown, middle := float32(1), gfx.Vec{}
		for _, i := range group {
			shown, middle = min(shown, s.landed(board.Cell(i))), middle.Add(Middle(board.Cell(i)).Times(1/float32(len(group))))
		}
		off := func(i int) float32 { return Middle(board.Cell(i)).Sub(middle).Len() }
		at := s.Spot(Middle(board.Cell(slices.MinFunc(group, func(i, j int) int { return cmp.Compare(off(i), off(j)) })))).At
		if size, pose := 0.56*s.CellSize(), gfx.Plain.Scaled(shown); shown > 0 {
			s.Brush.Paint.Sprite(art.Disc, at, 1.1*size, gfx.Tinted(s.Brush.Paint.Panel.Fade(0.85)).Scaled(shown))
			looks.Draw(s.Brush.Paint.Canvas, looks.WithoutBadges(looks.Of(prize, color, s.Palette())), at, size, pose)
		}
	}
}
