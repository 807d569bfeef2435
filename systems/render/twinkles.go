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

// Twinkle returns the nth glint of a series, a new one every period: the cell
// in sight that it falls on, and how far along it is.
func (v *View) Twinkle(n int, period float64) (cell grid.Cell, t float32) {
	const overlap = 3 // glints at a time
	count, phase := math.Modf(max(v.IdleTime(), 0) / period)
	board, luck := v.Context.Board, c.NewRandom(int64(count)-int64(n), 1)
	luck.Below(2) // neighbouring seeds start alike
	return grid.Cell{X: board.Column(board.Window.First + luck.Below(board.Window.Width)), Y: luck.Below(board.Rows)}, float32(phase+float64(n)) / overlap
}

func (br *Brush) Glint(cell grid.Cell, t float32) {
	if slot := br.Context.Board.At(cell); slot.Gem != nil && slot.Gem.Mover == donburi.Null && !slot.Traits().Fixed {
		pose := gfx.Tinted(gfx.White.Light(0.95)).Scaled(0.6 * (1 - br.slowdown) * anim.Beat(float64(t), 1)).Turned(t)
		br.Sprite(art.Sparkle, Middle(cell).Sub(gfx.V(0.13, 0.16)), pose)
	}
}

// DrawTwinkles lets a few gems glint.
func DrawTwinkles(s *Stage) {
	for n := 0; n < 3 && !s.Calm && s.Time > 0; n++ {
		s.Brush.Glint(s.Twinkle(n, Ticks(s.Motion().Pulse)/3))
	}
}
