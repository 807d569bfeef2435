package render

import (
	"strconv"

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
				place.At = place.At.Toward(fx.Beside(Middle(e.Cell), place.At), 1/float32(f.Gems))
			}
			return
		}
	}
	if fx.floaters.Count(fx.scene) < most {
		points.SetValue(fx.start(floater, e.Tick, fx.Motion().Float, Middle(e.Cell), gfx.White), pointsData{e.Points, 1, e, penalty})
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
