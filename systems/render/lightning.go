package render

import (
	"math"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/systems"
)

// line draws light round a white core, along a path that gives a place and a
// strength for each part of the way.
func (br *Brush) line(steps int, width float32, light gfx.Color, path func(part float32) (gfx.Vec, float32)) {
	core := gfx.White.Fade(min(max(light.R, light.G, light.B), 1))
	for _, stroke := range []struct {
		width float32
		light gfx.Color
	}{{width, light}, {0.28 * width, core}} {
		br.Paint.Ribbon(art.Glow, 0, steps, func(part float32) (a, b gfx.Vec, color gfx.Color) {
			at, strength := path(part)
			behind, _ := path(part - 0.5/float32(steps))
			ahead, _ := path(part + 0.5/float32(steps))
			way := ahead.Sub(behind)
			side := gfx.V(-way.Y, way.X).Times(stroke.width / 2 / max(way.Len(), 1e-6))
			return br.Spot(at.Add(side)).At, br.Spot(at.Sub(side)).At, stroke.light.Fade(strength)
		})
	}
}

// lightning draws a bolt that crackles or, on a calm stage, lies straight.
func (br *Brush) lightning(from, to gfx.Vec, reach, width float32, light gfx.Color) {
	const holds = 3 // ticks for each shape
	way := to.Sub(from)
	seed, wild := math.Floor(br.Time/holds)*1.7+float64(to.X*5.3+to.Y*9.1), float32(0.2)
	if br.Calm {
		wild, width, light = 0, width/2, light.Fade(0.6)
	}
	side, length := gfx.V(-way.Y, way.X).Times(wild/max(way.Len(), 1e-6)), float64(way.Len())
	br.line(min(3+int(length*4), 40), width, light, func(part float32) (gfx.Vec, float32) {
		along := float64(part*reach) * length
		kink := (math.Sin(along*2.3+seed) + 0.6*math.Sin(along*7.1-seed*3)) * math.Sin(math.Pi*float64(part))
		return from.Toward(to, part*reach).Add(side.Times(float32(kink))), 1
	})
}

// drawZaps has each zap reach out for the pieces that it is about to hit.
func drawZaps() System {
	const mostZaps = 4 // each may reach for every cell
	zaps := systems.Query(c.Zapping)
	return System{"zaps", func(s *Stage) {
		drawn := 0
		for entry := range zaps.Iter(s.Context.World) {
			zapping, timer := c.Zapping.Get(entry), c.Timer.Get(entry)
			t, from := anim.Part(s.Time-float64(timer.Start), float64(timer.Due-timer.Start)), Middle(zapping.Cell)
			color, cells := systems.ZapTargets(s.Context, zapping)
			light := glaze(s.shotColor(color), 0.9+0.4*t)
			for n, cell := range cells { // one after another
				reach := anim.Out(anim.Part(float64(t)-0.5*float64(n)/float64(len(cells)), 0.4))
				if reach > 0 {
					s.Brush.lightning(from, Middle(cell), reach, 0.34, light)
					s.Brush.Sprite(art.Sparkle, from.Toward(Middle(cell), reach), gfx.Tinted(gfx.White.Light(1)).Scaled(0.7*reach).Turned(t))
				}
				if reach == 1 {
					s.Brush.trimmed(art.ShockRing, Middle(cell), gfx.Tinted(light.Mix(gfx.White.Light(1), 0.4)).Scaled(1.2))
				}
			}
			s.Brush.Sprite(art.Sparkle, from, gfx.Plain.Scaled(0.6+0.5*t).Turned(2*t))
			if drawn++; drawn == mostZaps {
				break
			}
		}
	}}
}

// discharge is the moment at which a zap lands.
func (fx *Effects) discharge(e c.Event) {
	fx.sunburst(e, art.Spectrum, gfx.White, 6.5)
	fx.halo(e, fx.Color(e.Piece, e.Token.Color), 4)
}

// strike leaves a bolt from a zap to a piece that it has hit.
func (fx *Effects) strike(hit c.Event) {
	if !fx.crowded() && hit.Piece.Layer == c.PieceLayer {
		entry := fx.start(ray, hit.Tick, fx.Motion().ShardTime/2, Middle(hit.From), gfx.Color{})
		beam.SetValue(entry, beamData{Middle(hit.Cell)})
		fade.SetValue(entry, fadeData{glaze(fx.shotColor(hit.Token.Color), 1.3), "in_quad"})
		fx.sparks(hit, fx.shotColor(hit.Token.Color), fx.Motion().Shards/4, 1)
	}
}

func drawBeams() System {
	beams := systems.Query(beam)
	return System{"beams", func(s *Stage) {
		for entry := range beams.Iter(s.scene) {
			place := transform.Get(entry)
			s.Brush.lightning(place.At, beam.Get(entry).To, 1, 0.6*(1-0.7*tween.Get(entry).Part), place.Pose.Tint)
		}
	}}
}
