package render

import (
	"math"

	"github.com/yohamta/donburi"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// drawFuses marks the square that each burning Bomb will destroy.
func drawFuses() func(*Stage) {
	fuses := systems.Query(c.Fuse)
	return func(s *Stage) {
		fuses.Each(s.ctx.World, func(entry *donburi.Entry) {
			fuse, timer := c.Fuse.Get(entry), c.Timer.Get(entry)
			t := anim.Part(s.Time-float64(timer.Start), float64(timer.Due-timer.Start))
			for cell := range s.ctx.Board.Square(fuse.Cell, s.ctx.Tuning.Bomb.Radius) {
				s.ring(cell, ui.Alarm.Mix(ui.Gold, t), 0.3+0.3*t)
			}
			s.glow(middle(fuse.Cell), 1.5+t, ui.Gold.Light(t))
			s.sprite(art.Core, middle(fuse.Cell), gfx.Plain.Scaled(1+0.7*anim.Ease("in_quad", t)))
		})
	}
}

// drawDestroyers draws each as a bright head and a trail. The head reaches a
// gem on the tick on which the rules destroy it.
func drawDestroyers() func(*Stage) {
	destroyers := systems.Query(c.Destroyer)
	return func(s *Stage) {
		s.paint.Clip(s.Frame(), func() {
			destroyers.Each(s.ctx.World, func(entry *donburi.Entry) {
				shot := c.Destroyer.Get(entry)
				flown := float32(max(s.Time-float64(c.Timer.Get(entry).Start), 0) / max(ticks(s.ctx.Tuning.Destroyer.Cell), 0.01))
				way, color := middle(shot.Direction), s.color(c.Token{Kind: c.Plain, Color: shot.Color})
				head, length := middle(shot.Origin).Add(way.Times(flown)), min(flown+0.4, 4)
				angle := float32(math.Atan2(float64(way.Y), float64(way.X)))
				tail := head.Sub(way.Times(length/2 - 0.2))
				s.sprite(art.Trail, tail, gfx.Tinted(color.Light(1.3)).Stretched(length, 1.1).Turned(angle))
				s.sprite(art.Trail, tail, gfx.Tinted(gfx.White.Light(1.2)).Stretched(length, 0.4).Turned(angle))
				s.glow(head, 1.8, color.Mix(gfx.White, 0.3).Light(1))
				s.sprite(art.Sparkle, head, gfx.Plain.Scaled(1.5))
			})
		})
	}
}
