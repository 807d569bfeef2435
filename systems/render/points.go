package render

import (
	"strconv"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// Float adds an event's points to those of its match, or of the bonus that has
// been scoring for the last few ticks.
func (fx *Effects) Float(e c.Event, penalty bool) {
	const spree, most = 20, 24 // ticks; floaters
	for entry := range fx.floaters.Iter(fx.scene) {
		f, place := points.Get(entry), transform.Get(entry)
		sameMatch := e.Tick == f.First.Tick && (e.Token.Color == f.First.Token.Color || e.Piece != nil && !e.Piece.Colored)
		if sameMatch || e.By != c.ByMatch && e.Wave == f.First.Wave && e.Tick-f.First.Tick < spree {
			if f.Points += e.Points; e.Tick == f.First.Tick {
				f.Gems++
				place.At = place.At.Toward(fx.Beside(placeOf(e), place.At), 1/float32(f.Gems))
			}
			return
		}
	}
	if fx.floaters.Count(fx.scene) < most {
		points.SetValue(fx.start(floater, e.Tick, fx.Motion().Float, placeOf(e), gfx.White), pointsData{e.Points, 1, e, penalty})
	}
}

func drawPoints() System {
	floaters := systems.Query(points)
	return System{"points", func(s *Stage) {
		for entry := range floaters.Iter(s.scene) {
			f, t, place := points.Get(entry), tween.Get(entry).Part, s.Projection.Spot(transform.Get(entry).At)
			style := ui.Number.Sized(min(max(s.CellSize()*0.5, 30), 60))
			if style.Glow = s.Brush.Paint.Panel.Fade(1.8); f.Penalty {
				style = style.In(ui.Alarm)
			}
			if f.Points != 0 && place.Light > 0 {
				at := place.At.Sub(gfx.V(0, style.Size*1.2*anim.Out(t)))
				s.Brush.Paint.Text("+"+strconv.Itoa(f.Points), at, style.Fade(1-anim.Ease("in_cubic", t)))
			}
		}
	}}
}

// give floats what a piece has added: moves beside a swap's arrows, seconds beside a clock, and points.
func (fx *Effects) give(e c.Event) {
	gives, at := c.DataOf(e.Piece, c.Gives), placeOf(e).Sub(gfx.V(0, 0.5))
	add := func(counts bool, amount int, icon art.Sprite) {
		if counts && amount > 0 && !fx.crowded() {
			note.SetValue(fx.start(gain, e.Tick, fx.Motion().Float*3/2, at, gfx.White), noteData{amount, icon})
			at.Y -= 0.6
		}
	}
	add(fx.Context.Progress.MovesLeft != c.Unlimited, gives.Moves, art.Arrows)
	add(fx.Context.Round.Closes < c.Never && e.Tick < fx.Context.Round.Closes, gives.Seconds, named("hourglass"))
	add(true, gives.Points, named("star_filled"))
	fx.sparks(e, ui.Mint, fx.Motion().Shards, 1.4)
}

func drawNotes() System {
	notes := systems.Query(note)
	return System{"gains", func(s *Stage) {
		for entry := range notes.Iter(s.scene) {
			gained, t, p := note.Get(entry), tween.Get(entry).Part, s.Brush.Paint
			style, shown := gfx.Style{Size: min(max(s.CellSize()*0.5, 34), 60), Heavy: true, Color: gfx.White}, 1-anim.Ease("in_cubic", t)
			text := "+" + strconv.Itoa(gained.Amount)
			r := gfx.Around(s.Projection.Spot(transform.Get(entry).At).At, style.Width(text)+1.9*style.Size, 1.3*style.Size).Moved(0, -1.4*style.Size*anim.Out(t))
			back := r.Shortfall(s.Frame())
			r = r.Moved(back.X, back.Y)
			p.Fill(r, r.H/2, gfx.Hex(0x0d4a44).Fade(0.92*shown))
			p.Border(r, r.H/2, 3, ui.Mint.Fade(shown), ui.Mint.Fade(shown))
			p.Canvas.Text(text, r.Centre().Sub(gfx.V(0.55*style.Size, 0)), style.Fade(shown))
			p.Sprite(gained.Icon, r.At(1, 0.5).Sub(gfx.V(0.8*style.Size, 0)), style.Size, gfx.Tinted(gfx.White.Fade(shown)))
		}
	}}
}
