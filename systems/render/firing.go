package render

import (
	"math"

	"github.com/yohamta/donburi"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// drawFuses marks the cells that each burning fuse will hit.
func drawFuses() system {
	fuses := systems.Query(c.Fuse)
	return system{"fuses", func(s *Stage) {
		marked := map[grid.Cell]bool{}
		fuses.Each(s.ctx.World, func(entry *donburi.Entry) {
			fuse, timer := c.Fuse.Get(entry), c.Timer.Get(entry)
			t := anim.Part(s.Time-float64(timer.Start), float64(timer.Due-timer.Start))
			for cell := range systems.BlastArea(s.ctx, fuse) {
				if !marked[cell] && !s.ctx.Board.Voids[s.ctx.Board.Index(cell)] {
					marked[cell] = true
					s.ring(cell, ui.Alarm.Mix(ui.Gold, t), 0.3+0.3*t)
				}
			}
			s.glow(middle(fuse.Cell), 1.5+t, ui.Gold.Light(t))
			s.sprite(art.Core, middle(fuse.Cell), gfx.Plain.Scaled(1+0.7*anim.Ease("in_quad", t)))
		})
	}}
}

// drawDestroyers draws each as a bright head and a trail. The head reaches a
// gem on the tick on which the rules destroy it.
func drawDestroyers() system {
	destroyers := systems.Query(c.Destroyer)
	return system{"destroyers", func(s *Stage) {
		const few = 4 // more than these, with trails, would only glare
		many := destroyers.Count(s.ctx.World) > few
		s.paint.Clip(s.Frame(), func() {
			destroyers.Each(s.ctx.World, func(entry *donburi.Entry) {
				shot := c.Destroyer.Get(entry)
				flown := float32(max(s.Time-float64(c.Timer.Get(entry).Start), 0) / max(ticks(tuning.DestroyerTable.Get(s.ctx.Tables).Cell), 0.01))
				way, color := middle(shot.Direction), s.shotColor(shot.Color)
				head := middle(shot.Origin).Add(way.Times(flown))
				if many {
					s.streak(head.Sub(way.Times(min(flown+0.2, 1.8))), head.Add(way.Times(0.2)), 0.7, glaze(color, 1))
				} else {
					s.streak(head.Sub(way.Times(min(flown+0.2, 3.8))), head.Add(way.Times(0.2)), 1.1, color.Light(1.3))
					s.glow(head, 1.8, color.Mix(gfx.White, 0.3).Light(1))
				}
				s.sprite(art.Sparkle, head, gfx.Plain.Scaled(1.5))
			})
		})
	}}
}

// streak draws a line of light that is brightest at its head, round a white core.
func (s *Stage) streak(tail, head gfx.Vec, width float32, light gfx.Color) {
	way := head.Sub(tail)
	angle, core := float32(math.Atan2(float64(way.Y), float64(way.X))), gfx.White.Light(0.9*max(light.R, light.G, light.B))
	s.sprite(art.Trail, tail.Toward(head, 0.5), gfx.Tinted(light).Stretched(way.Len(), width).Turned(angle))
	s.sprite(art.Trail, tail.Toward(head, 0.5), gfx.Tinted(core).Stretched(way.Len(), 0.36*width).Turned(angle))
}
