package strip

import (
	"strings"

	"gemfall/assets/art"
	"gemfall/internal/lang"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// chart is the pack's curve: how often each level is meant to be won, and how
// often the bot wins it. A press chooses the nearest level.
type chart struct {
	ui.Base
	strip *Strip
}

func (s *Strip) chart(height float32) ui.Widget {
	const padding = 14
	return ui.NewPanel(padding, &chart{ui.Base{ID: "curve", Role: "picture", Tall: height - 2*padding, Name: ui.Fixed(s.t("curve")), Text: s.wordCurve, NoFocus: true}, s})
}

// headline says what the strip is waiting for, if anything.
func (s *Strip) headline() string {
	switch done, total := s.Curve.Fitting(); {
	case s.carrying:
		return s.t("carrying")
	case total > 0:
		return s.t("fitting", lang.Number(min(done+1, total)), lang.Number(total))
	case len(s.Levels) == 0:
		return s.t("empty")
	}
	return ""
}

func (s *Strip) wordCurve() string {
	if line := s.headline(); line != "" {
		return line
	}
	var rates []string
	for i := range s.Levels {
		if point := s.Curve.Point(i); point.Measured {
			rates = append(rates, percent(point.Rate))
		} else if point.Broken {
			rates = append(rates, "—")
		} else {
			rates = append(rates, "…")
		}
	}
	return s.t("legend.measured") + ": " + strings.Join(rates, ", ")
}

const legendHeight, axisWidth = 34, 62

func (c *chart) plot() gfx.Rect {
	r := c.Rect
	return gfx.Rect{X: r.X + axisWidth, Y: r.Y + legendHeight + 14, W: r.W - axisWidth - 6, H: r.H - legendHeight - 24}
}

// Handle chooses the level under a press.
func (c *chart) Handle(e input.Event) bool {
	s, plot := c.strip, c.plot()
	if e.Kind != input.Up || !c.Rect.Contains(e.At) || len(s.Levels) == 0 {
		return false
	}
	i := min(max(int((e.At.X-plot.X)/plot.W*float32(len(s.Levels))), 0), len(s.Levels)-1)
	if s.carrying {
		s.press(i)
	} else {
		s.Choose(i)
	}
	return true
}

// Bake draws the scale.
func (c *chart) Bake(p *ui.Paint) {
	for _, rate := range []float32{0, 0.5, 1} {
		left := c.plot().At(0, 1-rate)
		p.Fill(gfx.Rect{X: left.X, Y: left.Y - 1, W: c.plot().W, H: 2}, 1, ui.Muted.Fade(0.2))
		p.Text(percent(float64(rate)), left.Sub(gfx.V(8, 0)), ui.Quiet.Sized(20).Aligned(gfx.Right))
	}
}

// Draw draws the two lines, under a legend or the progress of a fit.
func (c *chart) Draw(p *ui.Paint) {
	s, plot := c.strip, c.plot()
	c.drawLegend(p, gfx.Rect{X: c.Rect.X, Y: c.Rect.Y, W: c.Rect.W, H: legendHeight})
	if len(s.Levels) == 0 {
		return
	}
	each := plot.W / float32(len(s.Levels))
	at := func(i int, rate float64) gfx.Vec {
		return gfx.V(plot.X+each*(float32(i)+0.5), plot.Y+plot.H*float32(1-rate))
	}
	p.Fill(gfx.Around(at(s.Chosen(), 0.5), min(each, 56), plot.H+16), min(each/2, 10), p.Accent.Fade(0.25))
	dot := min(max(each*0.7, 7), 20)
	for i := range s.Levels {
		point := s.Curve.Point(i)
		if i > 0 && s.StartsChapter(i) {
			p.Fill(gfx.Rect{X: plot.X + each*float32(i) - 1, Y: plot.Y, W: 2, H: plot.H}, 1, ui.Muted.Fade(0.35))
		}
		if i+1 < len(s.Levels) {
			next := s.Curve.Point(i + 1)
			if drawLine(p, at(i, point.Asked), at(i+1, next.Asked), dot/7, ui.Gold.Fade(0.7)); point.Measured && next.Measured {
				drawLine(p, at(i, point.Rate), at(i+1, next.Rate), dot/5, ui.Ink.Fade(0.6))
			}
		}
		drawAsked(p, at(i, point.Asked), dot)
		if point.Measured {
			drawDot(p, at(i, point.Rate), dot, rateColor(point))
		} else if point.Broken {
			drawDot(p, at(i, 0), dot, ui.Alarm)
		}
	}
}

func (c *chart) drawLegend(p *ui.Paint, r gfx.Rect) {
	s, style := c.strip, ui.Quiet.Sized(23).Aligned(gfx.Left)
	if done, total := s.Curve.Fitting(); total > 0 && !s.carrying {
		p.Line(s.headline(), gfx.Rect{X: r.X + 6, Y: r.Y, W: r.W/2 - 16, H: r.H}, style.In(ui.Ink))
		p.Bar(gfx.Around(r.At(0.75, 0.5), r.W/2-12, 16), (float32(done)+0.1)/float32(total), ui.Ice.Mix(gfx.White, 0.5*anim.Beat(s.clock, 1)))
		return
	}
	if line := s.headline(); line != "" {
		p.Line(line, r, ui.Body.Sized(25).In(ui.Gold))
		return
	}
	at := r.At(0, 0.5).Add(gfx.V(axisWidth+10, 0))
	drawDot(p, at, 18, ui.Mint)
	p.Text(s.t("legend.measured"), at.Add(gfx.V(20, 0)), style)
	at.X += style.Width(s.t("legend.measured")) + 64
	drawAsked(p, at, 18)
	p.Text(s.t("legend.asked"), at.Add(gfx.V(24, 0)), style)
}

func drawDot(p *ui.Paint, at gfx.Vec, size float32, color gfx.Color) {
	p.Sprite(art.Disc, at, size, gfx.Tinted(color))
}

func drawAsked(p *ui.Paint, at gfx.Vec, size float32) {
	p.Fill(gfx.Around(at, size*1.6, max(size/4, 3)), max(size/8, 1.5), ui.Gold)
}

func drawLine(p *ui.Paint, from, to gfx.Vec, width float32, color gfx.Color) {
	way := to.Sub(from)
	aside := gfx.V(-way.Y, way.X).Times(max(width, 2) / 2 / way.Len())
	p.Ribbon(art.Disc, 12, 1, func(t float32) (a, b gfx.Vec, _ gfx.Color) {
		return from.Toward(to, t).Sub(aside), from.Toward(to, t).Add(aside), color
	})
}
