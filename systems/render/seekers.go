package render

import (
	"math"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/systems"
)

// arc returns a place on a curve between two others, which bows upward, or else toward the board's middle.
func (v *View) arc(from, to gfx.Vec, t float32) gfx.Vec {
	way, board := to.Sub(from), v.Context.Board
	bow, half := gfx.V(0, -1), from.Toward(to, 0.5)
	if way.Len() > 0 {
		bow = gfx.V(way.Y, -way.X).Times(1 / way.Len())
	}
	if aim := gfx.V(float32(board.Columns-1)/2, float32(board.Rows-1)/3).Sub(half); bow.X*aim.X+bow.Y*aim.Y < 0 {
		bow = bow.Times(-1)
	}
	return from.Toward(to, t).Add(bow.Times((0.7 + 0.18*way.Len()) * 4 * t * (1 - t)))
}

// drawSeekers flies each in the picture of what sent it, and marks the cell that it has chosen.
func drawSeekers() System {
	const size, few = 1.15, 12 // more than few have no trails
	seekers, reticle := systems.Query(c.Seeker), art.Reticle.In(tuning.Color{0xff, 0xff, 0xff})
	return System{"seekers", func(s *Stage) {
		trails := seekers.Count(s.Context.World) <= few
		for entry := range seekers.Iter(s.Context.World) {
			seeker := c.Seeker.Get(entry)
			from, to := Middle(seeker.From), Middle(seeker.To)
			f := Figure{At: from, Pose: gfx.Plain.Scaled(size), Layers: looks.WithoutBadges(looks.Of(seeker.Piece, seeker.Color, s.Palette()))}
			if !entry.HasComponent(c.Waiting) {
				timer, color := c.Timer.Get(entry), s.Color(seeker.Piece, seeker.Color)
				t := anim.Part(s.Time-float64(timer.Start), float64(timer.Due-timer.Start))
				flown, height := anim.Ease("in_quad", t)*0.6+0.4*t, 4*t*(1-t)
				lock := anim.Out(min(3*t, 1))
				s.Brush.Sprite(reticle, to, gfx.Tinted(gfx.White.Fade(lock)).Scaled(2.2-1.05*lock).Turned(math.Pi/2*lock))
				if trails && t > 0 {
					s.Brush.line(14, 0.5, glaze(color, 1.1), func(part float32) (gfx.Vec, float32) {
						return s.arc(from, to, flown*(0.35+0.65*part)), part * part
					})
				}
				f.At = s.arc(from, to, flown)
				f.Pose = f.Pose.Scaled(1 + 0.4*height).Turned(0.5 * height * min(max(to.X-from.X, -1), 1))
			}
			PlainSkin{}.Draw(s, f)
		}
	}}
}

// seek readies the burst of a seeker's landing.
func (fx *Effects) seek(e c.Event) {
	color, landing := fx.Color(e.Piece, e.Token.Color), later(c.Event{Tick: e.Tick, Cell: e.To}, c.DataOf(e.Piece, c.Seeks).Time)
	fx.flare(landing, art.ShockRing, glaze(color, 1.3), fx.Motion().ShakeTime, 0.6, 2.4)
	fx.sparks(landing, color, fx.Motion().Shards/2, 1.3)
}

// place strews sparks from a piece to the cell in which it has put another.
func (fx *Effects) place(e c.Event) {
	const sparks = 9
	length, color := tuning.ClearTable.Get(fx.Context.Tables).Time, fx.Color(e.Piece, e.Token.Color)
	fx.dragUnder(e, length)
	for n := 1; n <= sparks && !fx.manyEffects(); n++ {
		at := fx.arc(Middle(e.Cell), Middle(e.To), float32(n)/sparks)
		entry := fx.start(flare, later(e, length*tuning.Millis(n)/sparks/2).Tick, fx.Motion().ShardTime*2/3, at, gfx.Color{})
		sprite.SetValue(entry, art.Sparkle)
		resize.SetValue(entry, resizeData{0.5 + 0.05*float32(n), 0, "in_quad"})
		fade.SetValue(entry, fadeData{color.Mix(gfx.White, 0.45).Light(1.3), "in_quad"})
	}
	fx.flare(c.Event{Tick: e.Tick, Cell: e.To}, art.ShockRing, glaze(color, 1.2), fx.Motion().ShakeTime*3/2, 0.5, 1.9)
}

func (v *View) isTool(piece *c.Form) bool {
	return piece.IsEffect() && slices.ContainsFunc(systems.Tools(v.Context), func(tool c.ToolData) bool { return tool.Piece == piece })
}

// swing brings a tool down on its cell by the time that it goes off, and lets it fade there.
func (fx *Effects) swing(e c.Event) {
	const size, turn = 1.6, -0.6
	at, length := placeOf(e), fx.delay(e.Piece)
	if length > 0 {
		entry := fx.start(stroke, e.Tick, length, at, gfx.White)
		figure.SetValue(entry, fx.ghostOf(e))
		flight.SetValue(entry, flightData{From: at.Add(gfx.V(0.6, -0.8)), To: at.Add(gfx.V(0.2, -0.2)), Curve: "in_back"})
		resize.SetValue(entry, resizeData{1.3 * size, size, "in_back"})
		spin.SetValue(entry, turn)
		return
	}
	entry := fx.start(husk, e.Tick, fx.Motion().ShardTime*2/3, at, gfx.White)
	figure.SetValue(entry, fx.ghostOf(e))
	resize.SetValue(entry, resizeData{1.3 * size, size, "out_cubic"})
	fade.SetValue(entry, fadeData{gfx.White, "in_cubic"})
}
