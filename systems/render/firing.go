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
func drawFuses() System {
	fuses := systems.Query(c.Fuse)
	return System{"fuses", func(s *Stage) {
		marked := map[grid.Cell]bool{}
		fuses.Each(s.Context.World, func(entry *donburi.Entry) {
			fuse, timer := c.Fuse.Get(entry), c.Timer.Get(entry)
			t := anim.Part(s.Time-float64(timer.Start), float64(timer.Due-timer.Start))
			for cell := range systems.BlastArea(s.Context, fuse) {
				if !marked[cell] && !s.Context.Board.Flow.Voids[s.Context.Board.Index(cell)] {
					marked[cell] = true
					s.Brush.Ring(cell, ui.Alarm.Mix(ui.Gold, t), 0.3+0.3*t)
				}
			}
			s.Brush.glow(Middle(fuse.Cell), 1.5+t, ui.Gold.Light(t))
			s.Brush.Sprite(art.Core, Middle(fuse.Cell), gfx.Plain.Scaled(1+0.7*anim.Ease("in_quad", t)))
		})
	}}
}

// DrawDestroyers draws each as a bright head and a trail. The head reaches a
// gem on the tick on which the rules destroy it.
func DrawDestroyers() System {
	destroyers := systems.Query(c.Destroyer)
	return System{"destroyers", func(s *Stage) {
		const few = 4 // more than these, with trails, would only glare
		many := destroyers.Count(s.Context.World) > few
		s.Brush.Paint.Clip(s.Frame(), func() {
			destroyers.Each(s.Context.World, func(entry *donburi.Entry) {
				shot := c.Destroyer.Get(entry)
				flown := float32(max(s.Time-float64(c.Timer.Get(entry).Start), 0) / max(Ticks(tuning.DestroyerTable.Get(s.Context.Tables).Cell), 0.01))
				way, color := Middle(shot.Direction), s.shotColor(shot.Color)
				head := Middle(shot.Origin).Add(way.Times(flown))
				if many {
					s.Brush.streak(head.Sub(way.Times(min(flown+0.2, 1.8))), head.Add(way.Times(0.2)), 0.7, glaze(color, 1))
				} else {
					s.Brush.streak(head.Sub(way.Times(min(flown+0.2, 3.8))), head.Add(way.Times(0.2)), 1.1, color.Light(1.3))
					s.Brush.glow(head, 1.8, color.Mix(gfx.White, 0.3).Light(1))
				}
				s.Brush.Sprite(art.Sparkle, head, gfx.Plain.Scaled(1.5))
			})
		})
	}}
}

// streak draws a line of light that is brightest at its head, round a white core.
func (br *Brush) streak(tail, head gfx.Vec, width float32, light gfx.Color) {
	way := head.Sub(tail)
	angle, core := float32(math.Atan2(float64(way.Y), float64(way.X))), gfx.White.Light(0.9*max(light.R, light.G, light.B))
	br.Sprite(art.Trail, tail.Toward(head, 0.5), gfx.Tinted(light).Stretched(way.Len(), width).Turned(angle))
	br.Sprite(art.Trail, tail.Toward(head, 0.5), gfx.Tinted(core).Stretched(way.Len(), 0.36*width).Turned(angle))
}
