package render

import (
	"cmp"
	"math"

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
func (fx *Effects) sunburst(e c.Event, rays art.Sprite, color gfx.Color, size float32) {
	if !fx.Calm {
		fx.flare(e, rays, glaze(color, 1.25), fx.Motion().ShardTime*3/4, size/3, size)
	}
}

// combine shows two pieces becoming their combination.
func (fx *Effects) combine(e c.Event) {
	e.Cell = e.To
	fx.shaking = Moment{Pointer{true, e.Cell}, float64(e.Tick)}
	fx.sunburst(e, art.Rays, fx.Color(e.Piece, e.Token.Color), 6)
	fx.flare(e, art.ShockRing, gfx.White.Light(0.9), fx.Motion().ShakeTime*2/3, 4.5, 0.5)
	fx.sparks(e, fx.Color(e.Piece, e.Token.Color), 2*fx.Motion().Shards, 3)
}

// delay returns the time from a piece's hit until its blast or its zap.
func (v *View) delay(piece *c.Form) (length tuning.Millis) {
	if blast := c.DataOf(piece, c.Blast); blast != nil {
		length = systems.FuseTime(v.Context, blast)
	}
	if zap := c.DataOf(piece, c.Zap); zap != nil {
		length = max(length, zap.Time)
	}
	return length
}

// charges reports whether a piece stays in sight from its hit until it goes off.
func (v *View) charges(piece *c.Form) bool {
	return looks.Look(piece).Breaks != "" && v.delay(piece) > 0
}

// Fire shows a piece being set off. One that is conjured, by a pair or by a zap
// that infects, was never on the board, so it appears for a moment first.
func (fx *Effects) fire(e c.Event) {
	piece, color := e.Piece, fx.Color(e.Piece, e.Token.Color)
	if !e.Conjured && !fx.charges(piece) {
		fx.flash(e, color, 3.2)
	}
	if e.Conjured && fx.isTool(piece) {
		fx.swing(e)
	} else if e.Conjured || fx.charges(piece) && !piece.Has(c.Lasts) {
		fx.swell(e, cmp.Or(fx.delay(piece), fx.Motion().SquashTime))
	}
	if shoots := c.DataOf(piece, c.Shoots); shoots != nil && (e.Conjured || len(shoots.Toward)*shoots.Width > 2) {
		fx.sweep(e, shoots, piece.Has(c.Upright))
	}
}

// swell grows a piece for a time, and then breaks it.
func (fx *Effects) swell(e c.Event, length tuning.Millis) {
	if fx.crowded() {
		return
	}
	piece, size, turn := e.Piece, float32(1.5), float32(0)
	look := looks.Look(piece)
	if piece.Has(c.Combines) {
		size = 2.8
	}
	if look.Idle == "shine" && !fx.Calm {
		turn = 2.5
	}
	entry := fx.start(charge, e.Tick, length, placeOf(e), gfx.White)
	figure.SetValue(entry, fx.ghostOf(e))
	resize.SetValue(entry, resizeData{1, size, "out_back"})
	spin.SetValue(entry, turn)
	if look.Breaks != "" {
		fx.smash(later(e, length))
	}
}

// sweep lights the whole way of each of a piece's shots.
func (fx *Effects) sweep(e c.Event, shoots *c.ShootsData, upright bool) {
	light := glaze(fx.Color(e.Piece, e.Token.Color), 1.25)
	if fx.Calm {
		light = light.Fade(0.3)
	}
	for _, step := range shoots.Steps(upright) {
		for n := -shoots.Width / 2; n <= shoots.Width/2 && !fx.crowded(); n++ {
			start := e.Cell.Plus(step.Turned(), n)
			end := start
			for fx.Context.Board.Contains(end) {
				end = end.Plus(step, 1)
			}
			if end != start {
				entry := fx.start(band, e.Tick, fx.Motion().ShardTime*3/4, Middle(start), gfx.Color{})
				lane.SetValue(entry, Middle(end))
				fade.SetValue(entry, fadeData{light, "in_quad"})
			}
		}
	}
}

func drawLanes() System {
	const steps = 8
	lanes := systems.Query(lane)
	return System{"lanes", func(s *Stage) {
		for entry := range lanes.Iter(s.scene) {
			place, t := transform.Get(entry), tween.Get(entry).Part
			head := place.At.Toward(lane.GetValue(entry), min(0.3+5*t, 1))
			s.Brush.line(steps, 1.1-0.9*t*t, place.Pose.Tint, func(part float32) (gfx.Vec, float32) {
				return place.At.Toward(head, part), min((1-part)*steps, 1)
			})
		}
	}}
}

// explode answers a blast, the more grandly the further it reaches.
func (fx *Effects) explode(e c.Event) {
	motion := fx.Motion()
	switch reach := float32(e.Radius); {
	case e.Radius >= HugeBlast:
		fx.shaking = Moment{Pointer{true, e.Cell}, float64(e.Tick)}
		fx.sunburst(e, art.Spectrum, gfx.White, 15)
		for n, color := range spectrum {
			fx.sparks(later(e, motion.ShakeTime/8*tuning.Millis(n)), color, motion.Shards, 7)
			if n%2 == 0 && (n == 0 || !fx.Calm) {
				fx.halo(later(e, motion.ShakeTime/8*tuning.Millis(n)), color, 9)
			}
		}
	case e.Radius >= BigBlast:
		fx.Shock(e, e.Radius)
		fx.halo(later(e, motion.ShakeTime/4), Fire, reach+1.5)
		fx.billow(e, gfx.Hex(0x4a3350).Fade(0.8), 8, reach*1.1, 2)
		if !fx.Calm {
			fx.billow(e, flame, 7, reach*0.75, 1.9)
			fx.billow(e, ember, 4, reach*0.3, 1.7)
		}
		fx.sparks(e, ui.Gold, 2*motion.Shards, reach+2)
	default:
		if fx.Shock(e, e.Radius); fx.manyEffects() && !fx.Calm { // it has had no flash
			fx.billow(e, flame, 3, 0.5, 1.4)
			fx.billow(e, ember, 1, 0, 1.1)
		}
	}
}

// halo sends out a thin ring, which costs far less to draw than a sprite of its size.
func (fx *Effects) halo(e c.Event, color gfx.Color, radius float32) {
	if !fx.crowded() {
		entry := fx.start(wave, e.Tick, fx.Motion().ShardTime*3/4, placeOf(e), gfx.Color{})
		ripple.SetValue(entry, radius)
		fade.SetValue(entry, fadeData{glaze(color, 1.3), "in_quad"})
	}
}

func drawRipples() System {
	ripples := systems.Query(ripple)
	return System{"ripples", func(s *Stage) {
		for entry := range ripples.Iter(s.scene) {
			if place, t := transform.Get(entry), tween.Get(entry).Part; t > 0 {
				radius := ripple.GetValue(entry) * anim.Ease("out_quad", t)
				s.Brush.line(48, min(radius, 0.8), place.Pose.Tint, func(part float32) (gfx.Vec, float32) {
					return place.At.Add(gfx.Polar(radius, 2*math.Pi*part)), 1
				})
			}
		}
	}}
}

// whenReached delays a hit until a nova's ring has come to its cell. That is
// never so long that a gem falls in first.
func (fx *Effects) whenReached(hit c.Event) c.Event {
	if hit.Radius < HugeBlast {
		return hit
	}
	far := min(Middle(hit.Cell).Sub(Middle(hit.From)).Len()/6, 1)
	return later(hit, tuning.Millis(far*float32(tuning.ClearTable.Get(fx.Context.Tables).Time)))
}
