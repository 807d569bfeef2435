package render

import (
	"cmp"
	"math"

	"gemfall/archetypes"
	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// A blast is a fireball from the radius BigBlast, and a nova from HugeBlast.
const BigBlast, HugeBlast = 2, 5

// The outside and the heart of a fireball.
var flame, ember = gfx.Color{R: 1.25, G: 0.5, B: 0.1, A: 0.75}, gfx.Color{R: 1.4, G: 1.15, B: 0.45, A: 0.5}

var spectrum = [...]gfx.Color{gfx.Hex(0xff4f6b), gfx.Hex(0xffc437), gfx.Hex(0x4fff8a), gfx.Hex(0x4fc3ff), gfx.Hex(0xc465ff)}

// later returns an event as if it came after a time.
func later(e c.Event, by tuning.Millis) c.Event {
	e.Tick += by.Ticks()
	return e
}

// sunburst spreads turning rays from a cell.
func (s *Stage) sunburst(e c.Event, rays art.Sprite, color gfx.Color, size float32) {
	if !s.Calm {
		s.flare(e, rays, glaze(color, 1.25), s.motion().ShardTime*3/4, size/3, size)
	}
}

// combine shows two pieces becoming their combination.
func (s *Stage) combine(e c.Event) {
	e.Cell = e.To
	s.shaking = moment{Pointer{true, e.Cell}, float64(e.Tick)}
	s.sunburst(e, art.Rays, s.color(e.Token), 6)
	s.flare(e, art.ShockRing, gfx.White.Light(0.9), s.motion().ShakeTime*2/3, 4.5, 0.5)
	s.sparks(e, s.color(e.Token), 2*s.motion().Shards, 3)
}

// delay returns the time from a piece's hit until its blast or its zap.
func (s *Stage) delay(piece *archetypes.Piece) (length tuning.Millis) {
	if blast := archetypes.Declared(piece, c.Blast); blast != nil {
		length = systems.FuseTime(s.ctx, blast)
	}
	if zap := archetypes.Declared(piece, c.Zap); zap != nil {
		length = max(length, zap.Time)
	}
	return length
}

// charges reports whether a piece stays in sight from its hit until it goes off.
func (s *Stage) charges(piece *archetypes.Piece) bool {
	return looks.Look(piece).Breaks != "" && s.delay(piece) > 0
}

// fire shows a piece being set off. One that is conjured, by a pair or by a zap
// that infects, was never on the board, so it appears for a moment first.
func (s *Stage) fire(e c.Event, conjured bool) {
	piece, color := s.ctx.Pieces.Of(e.Token), s.color(e.Token)
	if !conjured && !s.charges(piece) {
		s.flash(e, color, 3.2)
	}
	if conjured || s.charges(piece) {
		s.swell(e, cmp.Or(s.delay(piece), s.motion().SquashTime))
	}
	if shoots := archetypes.Declared(piece, c.Shoots); shoots != nil && (conjured || len(shoots.Toward)*shoots.Width > 2) {
		s.sweep(e, shoots, piece.Has(c.Upright))
	}
}

// swell grows a piece for a time, and then breaks it.
func (s *Stage) swell(e c.Event, length tuning.Millis) {
	if s.crowded() {
		return
	}
	piece, size, turn := s.ctx.Pieces.Of(e.Token), float32(1.5), float32(0)
	look := looks.Look(piece)
	if piece.Has(c.Combines) {
		size = 2.8
	}
	if look.Idle == "shine" && !s.Calm {
		turn = 2.5
	}
	entry := s.start(charge, e.Tick, length, middle(e.Cell), gfx.White)
	figure.SetValue(entry, s.figureOf(e.Token))
	resize.SetValue(entry, resizeData{1, size, "out_back"})
	spin.SetValue(entry, turn)
	if look.Breaks != "" {
		s.smash(later(e, length))
	}
}

// sweep lights the whole way of each of a piece's shots.
func (s *Stage) sweep(e c.Event, shoots *c.ShootsData, upright bool) {
	light := glaze(s.color(e.Token), 1.25)
	if s.Calm {
		light = light.Fade(0.3)
	}
	for _, step := range shoots.Steps(upright) {
		for n := -shoots.Width / 2; n <= shoots.Width/2 && !s.crowded(); n++ {
			start := e.Cell.Plus(step.Turned(), n)
			end := start
			for s.ctx.Board.Contains(end) {
				end = end.Plus(step, 1)
			}
			if end != start {
				entry := s.start(band, e.Tick, s.motion().ShardTime*3/4, middle(start), gfx.Color{})
				lane.SetValue(entry, middle(end))
				fade.SetValue(entry, fadeData{light, "in_quad"})
			}
		}
	}
}

func drawLanes() system {
	const steps = 8
	lanes := systems.Query(lane)
	return system{"lanes", func(s *Stage) {
		for entry := range lanes.Iter(s.scene) {
			place, t := transform.Get(entry), tween.Get(entry).Part
			head := place.At.Toward(lane.GetValue(entry), min(0.3+5*t, 1))
			s.line(steps, 1.1-0.9*t*t, place.Pose.Tint, func(part float32) (gfx.Vec, float32) {
				return place.At.Toward(head, part), min((1-part)*steps, 1)
			})
		}
	}}
}

// explode answers a blast, the more grandly the further it reaches.
func (s *Stage) explode(e c.Event) {
	motion := s.motion()
	switch reach := float32(e.Radius); {
	case e.Radius >= HugeBlast:
		s.shaking = moment{Pointer{true, e.Cell}, float64(e.Tick)}
		s.sunburst(e, art.Spectrum, gfx.White, 15)
		for n, color := range spectrum {
			s.sparks(later(e, motion.ShakeTime/8*tuning.Millis(n)), color, motion.Shards, 7)
			if n%2 == 0 && (n == 0 || !s.Calm) {
				s.halo(later(e, motion.ShakeTime/8*tuning.Millis(n)), color, 9)
			}
		}
	case e.Radius >= BigBlast:
		s.shock(e, e.Radius)
		s.halo(later(e, motion.ShakeTime/4), fire, reach+1.5)
		s.billow(e, gfx.Hex(0x4a3350).Fade(0.8), 8, reach*1.1, 2)
		if !s.Calm {
			s.billow(e, flame, 7, reach*0.75, 1.9)
			s.billow(e, ember, 4, reach*0.3, 1.7)
		}
		s.sparks(e, ui.Gold, 2*motion.Shards, reach+2)
	default:
		if s.shock(e, e.Radius); s.manyEffects() && !s.Calm { // it has had no flash
			s.billow(e, flame, 3, 0.5, 1.4)
			s.billow(e, ember, 1, 0, 1.1)
		}
	}
}

// halo sends out a thin ring, which costs far less to draw than a sprite of its size.
func (s *Stage) halo(e c.Event, color gfx.Color, radius float32) {
	if !s.crowded() {
		entry := s.start(wave, e.Tick, s.motion().ShardTime*3/4, middle(e.Cell), gfx.Color{})
		ripple.SetValue(entry, radius)
		fade.SetValue(entry, fadeData{glaze(color, 1.3), "in_quad"})
	}
}

func drawRipples() system {
	ripples := systems.Query(ripple)
	return system{"ripples", func(s *Stage) {
		for entry := range ripples.Iter(s.scene) {
			if place, t := transform.Get(entry), tween.Get(entry).Part; t > 0 {
				radius := ripple.GetValue(entry) * anim.Ease("out_quad", t)
				s.line(48, min(radius, 0.8), place.Pose.Tint, func(part float32) (gfx.Vec, float32) {
					return place.At.Add(gfx.Polar(radius, 2*math.Pi*part)), 1
				})
			}
		}
	}}
}

// whenReached delays a hit until a nova's ring has come to its cell. That is
// never so long that a gem falls in first.
func (s *Stage) whenReached(hit, blast c.Event) c.Event {
	if blast.Radius < HugeBlast {
		return hit
	}
	far := min(middle(hit.Cell).Sub(middle(blast.Cell)).Len()/6, 1)
	return later(hit, tuning.Millis(far*float32(tuning.ClearTable.Get(s.ctx.Tables).Time)))
}
