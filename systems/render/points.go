package render

import (
	"strconv"

	c "gemfall/components"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
	"gemfall/systems"
)

// float adds an event's points to those of its match, or of the bonus that has
// been scoring for the last few ticks.
func (s *Stage) float(e c.Event, penalty bool) {
	const spree, most = 20, 24 // ticks; floaters
	for entry := range s.floaters.Iter(s.scene) {
		f, place := points.Get(entry), transform.Get(entry)
		sameMatch := e.Tick == f.First.Tick && (e.Token.Color == f.First.Token.Color || !s.ctx.Pieces.Of(e.Token).Colored)
		if sameMatch || e.By != c.ByMatch && e.Wave == f.First.Wave && e.Tick-f.First.Tick < spree {
			if f.Points += e.Points; e.Tick == f.First.Tick {
				f.Gems++
				place.At = place.At.Toward(s.beside(middle(e.Cell), place.At), 1/float32(f.Gems))
			}
			return
		}
	}
	if s.floaters.Count(s.scene) < most {
		points.SetValue(s.start(floater, e.Tick, s.motion().Float, middle(e.Cell), gfx.White), pointsData{e.Points, 1, e, penalty})
	}
}

func drawPoints() system {
	floaters := systems.Query(points)
	return system{"points", func(s *Stage) {
		for entry := range floaters.Iter(s.scene) {
			f, t, place := points.Get(entry), tween.Get(entry).Part, s.view.spot(transform.Get(entry).At)
			style := ui.Number.Sized(min(max(s.CellSize()*0.5, 30), 60))
			if style.Glow = s.paint.Panel.Fade(1.8); f.Penalty {
				style = style.In(ui.Alarm)
			}
			if f.Points != 0 && place.light > 0 {
				at := place.at.Sub(gfx.V(0, style.Size*1.2*anim.Out(t)))
				s.paint.Text("+"+strconv.Itoa(f.Points), at, style.Fade(1-anim.Ease("in_cubic", t)))
			}
		}
	}}
}
