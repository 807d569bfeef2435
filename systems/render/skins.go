package render

import (
	"math"
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/systems/blast"
)

// Picture returns the sprite of a token, without a bonus's mark.
func Picture(palette tuning.Palette, token c.Token) art.Sprite {
	switch token.Kind {
	case c.Stone:
		return art.Stone
	case c.Wild:
		return art.Web
	case c.Butterfly:
		return art.Butterfly
	default:
		return art.Gem(uint8(token.Color), palette.Gems()[token.Color])
	}
}

// plainSkin draws gems as they were painted, with their bonuses' marks.
type plainSkin struct{}

func (plainSkin) flush(*Stage) {}

func (plainSkin) draw(s *Stage, p piece) {
	beat := s.beat()
	if p.token.Kind.Bonus() {
		s.glow(p.at, 1.7*p.pose.Scale.X, s.color(p.token).Light(0.6+0.35*beat))
	}
	s.sprite(Picture(s.ctx.Tuning.Palette, p.token), p.at, p.pose)
	switch p.token.Kind {
	case c.LineAcross:
		s.sprite(art.Arrows, p.at, p.pose.Stretched(0.94+0.1*beat, 1))
	case c.LineDown:
		s.sprite(art.Arrows, p.at, p.pose.Stretched(0.94+0.1*beat, 1).Turned(math.Pi/2))
	case c.Bomb:
		s.sprite(art.Core, p.at, p.pose.Scaled(0.9+0.18*beat))
	case c.Super:
		s.sprite(art.SuperMark, p.at, p.pose.Scaled(0.92+0.12*beat))
	}
}

// ballSkin draws gems as balls.
type ballSkin struct{}

func (ballSkin) flush(*Stage) {}

func (ballSkin) draw(s *Stage, p piece) {
	s.sprite(art.Ball(uint8(p.token.Color), s.ctx.Tuning.Palette.Gems()[p.token.Color]), p.at, p.pose)
}

// twinkle returns the nth glint of a series, a new one every period: the cell
// in sight that it falls on, and how far along it is.
func (s *Stage) twinkle(n int, period float64) (cell grid.Cell, t float32) {
	const overlap = 3 // glints at a time
	count, phase := math.Modf(max(s.Time, 0) / period)
	board, luck := s.ctx.Board, c.NewRandom(int64(count)-int64(n), 1)
	luck.Below(2) // neighbouring seeds start alike
	return grid.Cell{X: board.Column(board.Window.First + luck.Below(board.Window.Width)), Y: luck.Below(board.Rows)}, float32(phase+float64(n)) / overlap
}

func (s *Stage) glint(cell grid.Cell, t float32) {
	if gem := s.ctx.Board.At(cell).Gem; gem != nil && gem.Mover == donburi.Null {
		pose := gfx.Tinted(gfx.White.Light(0.95)).Scaled(0.6 * anim.Beat(float64(t), 1)).Turned(t)
		s.sprite(art.Sparkle, middle(cell).Sub(gfx.V(0.13, 0.16)), pose)
	}
}

func drawTwinkles(s *Stage) {
	for n := 0; n < 3 && !s.Calm && s.Time > 0; n++ {
		s.glint(s.twinkle(n, ticks(s.ctx.Tuning.Motion.Pulse)/3))
	}
}

// drawGroups joins the gems of each group that can be clicked with a plate.
func drawGroups(s *Stage) {
	board := s.ctx.Board
	// shown is how far a gem's plate has come in since it came to rest.
	shown := func(cell grid.Cell) float32 {
		if slot := board.At(cell); slot.Gem != nil && slot.Gem.Token.Kind == c.Plain {
			return s.since(float64(slot.Motion.Due), s.ctx.Tuning.Motion.Hover)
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
