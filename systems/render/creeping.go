package render

import (
	"math"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/systems"
)

// spread starts a shoot from a piece into the cell that it has taken, and lets
// the gem that was there be dragged under.
func (fx *Effects) spread(e c.Event) {
	piece, length := e.Piece, fx.Motion().Float
	entry := fx.start(shoot, e.Tick, length, Middle(e.Cell), fx.Color(e.Piece, e.Token.Color))
	creep.SetValue(entry, creepData{e.To, piece, looks.Look(piece).Breaks == "leaves"})
	fx.dragUnder(e, length*3/4)
}

// dragUnder shrinks the gem whose place an event's piece has taken. The rules
// remove that gem with no event, but its figure is still here.
func (fx *Effects) dragUnder(e c.Event, length tuning.Millis) {
	for old := range systems.Query(mirror).Iter(fx.scene) {
		if was := figure.GetValue(old); e.Piece.Layer == c.PieceLayer && was.Token.IsGem() && transform.Get(old).At.Sub(Middle(e.To)).Len() < 0.5 {
			entry := fx.start(ghost, e.Tick, length, Middle(e.To), gfx.White)
			figure.SetValue(entry, was)
			flight.SetValue(entry, flightData{From: Middle(e.To), To: Middle(e.To), Curve: "linear"})
			resize.SetValue(entry, resizeData{1, 0, "in_cubic"})
			return
		}
	}
}

// creepSystem holds a piece that has spread back, until its shoot has arrived.
func creepSystem() System {
	shoots, figures := systems.Query(creep), systems.Query(mirror)
	return System{"creep", func(s *Stage) {
		for entry := range shoots.Iter(s.scene) {
			growth, t := creep.Get(entry), anim.Part(float64(tween.Get(entry).Part)-0.4, 0.6)
			for grown := range figures.Iter(s.scene) {
				if mirror.Get(grown).Gem.Cell == growth.Into && figure.Get(grown).Piece == growth.Piece {
					transform.Get(grown).Pose = gfx.Plain.Scaled(anim.Ease("out_back", t)).Turned(2 * (anim.Out(t) - 1))
				}
			}
		}
	}}
}

// drawShoots winds each shoot out of its cell and round the next.
func drawShoots() System {
	const steps, leaves = 28, 6
	shoots, leaf := systems.Query(creep), named("leaf")
	return System{"shoots", func(s *Stage) {
		for entry := range shoots.Iter(s.scene) {
			place, growth, t := transform.Get(entry), creep.Get(entry), tween.Get(entry).Part
			into := Middle(growth.Into)
			back := place.At.Sub(into)
			angle := float32(math.Atan2(float64(back.Y), float64(back.X)))
			path := func(part float32) gfx.Vec {
				return into.Add(gfx.Polar(0.42*(1.3-part)+0.45*max(1-5*part, 0), angle+9*part*float32(math.Sqrt(float64(part)))))
			}
			reach, thick := anim.Ease("out_quad", min(t/0.7, 1)), min(4*(1-t), 1)
			for pass, color := range []gfx.Color{place.Pose.Tint.Mix(gfx.Black, 0.75), place.Pose.Tint} {
				s.Brush.Paint.Ribbon(art.Disc, 24, steps, func(part float32) (a, b gfx.Vec, _ gfx.Color) {
					at := path(part * reach)
					way := path(part*reach + 0.01).Sub(at)
					side := gfx.V(-way.Y, way.X).Times(thick * (0.085 - 0.05*part - 0.022*float32(pass)) / way.Len())
					return s.Spot(at.Add(side)).At, s.Spot(at.Sub(side)).At, color
				})
			}
			for n := float32(1); n <= leaves && growth.Leaves; n++ {
				part := n / (leaves + 1)
				size, out := 0.34*thick*anim.Part(float64(reach-part), 0.15), angle+2.4*n
				s.Brush.Sprite(leaf, path(part).Add(gfx.Polar(size/2, out)), gfx.Plain.Scaled(size).Turned(out))
			}
		}
	}}
}

// idleSystem keeps each piece whose look asks for it stirring, each in its own time.
func idleSystem() System {
	figures := systems.Query(mirror)
	return System{"idle", func(s *Stage) {
		if s.Calm {
			return
		}
		period := 2 * Ticks(s.Motion().Pulse)
		for entry := range figures.Iter(s.scene) {
			place, idle := transform.Get(entry), looks.Look(figure.Get(entry).Piece).Idle
			if idle == "" {
				continue
			}
			swing := 2*anim.Beat(s.IdleTime()+period*float64(place.At.X*0.13+place.At.Y*0.21), period) - 1
			switch idle {
			case "sway":
				place.Pose = place.Pose.Turned(0.08 * swing)
			case "bob":
				place.At.Y += 0.04 * swing
			}
		}
	}}
}
