package render

import (
	"slices"

	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/systems/blast"
)

// drawGroups joins the gems of each group that can be clicked with a plate.
func drawGroups(s *Stage) {
	board := s.ctx.Board
	// shown is how far a gem's plate has come in since it came to rest.
	shown := func(cell grid.Cell) float32 {
		if slot := board.At(cell); slot.Gem != nil && slot.Gem.Token.IsGem() {
			return s.since(float64(slot.Motion.Due), s.motion().Hover)
		}
		return 0
	}
	for _, cell := range slices.Concat(slices.Collect(blast.Groups(s.ctx))...) {
		for _, side := range []grid.Cell{grid.Right, grid.Down} {
			if next, ok := board.Step(cell, side); ok && board.Token(next) == board.Token(cell) {
				if strength := min(shown(cell), shown(next)); strength > 0 {
					a, radius := s.square(cell)
					b, _ := s.square(next)
					color := s.paint.Panel.Mix(s.color(board.Token(cell)), 0.3)
					s.paint.Fill(gfx.Rect{X: a.X, Y: a.Y, W: b.X + b.W - a.X, H: b.Y + b.H - a.Y}, radius, color.Fade(strength))
				}
			}
		}
	}
}
