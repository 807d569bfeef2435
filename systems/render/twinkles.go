package render

import (
	"math"

	"github.com/yohamta/donburi"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
)

// twinkle returns the nth glint of a series, a new one every period: the cell
// in sight that it falls on, and how far along it is.
func (s *Stage) twinkle(n int, period float64) (cell grid.Cell, t float32) {
	const overlap = 3 // glints at a time
	count, phase := math.Modf(max(s.IdleTime(), 0) / period)
	board, luck := s.ctx.Board, c.NewRandom(int64(count)-int64(n), 1)
	luck.Below(2) // neighbouring seeds start alike
	return grid.Cell{X: board.Column(board.Window.First + luck.Below(board.Window.Width)), Y: luck.Below(board.Rows)}, float32(phase+float64(n)) / overlap
}

func (s *Stage) glint(cell grid.Cell, t float32) {
	if gem := s.ctx.Board.At(cell).Gem; gem != nil && gem.Mover == donburi.Null && !s.ctx.Pieces.Of(gem.Token).Has(c.Fixed) {
		pose := gfx.Tinted(gfx.White.Light(0.95)).Scaled(0.6 * (1 - s.drowse) * anim.Beat(float64(t), 1)).Turned(t)
		s.sprite(art.Sparkle, middle(cell).Sub(gfx.V(0.13, 0.16)), pose)
	}
}

func drawTwinkles(s *Stage) {
	for n := 0; n < 3 && !s.Calm && s.Time > 0; n++ {
		s.glint(s.twinkle(n, ticks(s.motion().Pulse)/3))
	}
}
