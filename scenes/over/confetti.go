package over

import (
	c "gemfall/components"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
)

const confettiSeconds = 3.5

// drawConfetti rains gems over the window, once.
func (a *ending) drawConfetti(p *ui.Paint, seconds float64) {
	size, luck, palette := a.Size.Times(1/p.Scale), c.NewRandom(1, 0), &a.Looks().Palette
	chance := func() float32 { return float32(luck.Below(1000)) / 1000 }
	for n := range 70 {
		x, delay, spin, scale := chance(), chance(), chance()-0.5, 0.45+0.55*chance()
		if t := anim.Part(seconds-float64(delay)*confettiSeconds/2, confettiSeconds/2); t > 0 && t < 1 {
			at := gfx.V(size.X*(x+0.1*spin*t), (size.Y+120)*(0.3*t+0.7*anim.Ease("in_quad", t))-60)
			p.Sprite(looks.Gem(c.Color(n%7), palette), at, 64, gfx.Plain.Scaled(scale).Turned(9*spin*t))
		}
	}
}

// withConfetti rains gems round a page's plate, while the screen celebrates.
func (a *ending) withConfetti(page ui.Widget) ui.Widget {
	if plate := page.Node().Children[0].Node(); !a.Still {
		page.Node().Children = append(page.Node().Children, ui.NewPicture(0, func(paint *ui.Paint, _ gfx.Rect) {
			paint.ClipOut(plate.Rect, func() { a.drawConfetti(paint, a.Seconds-a.opened) })
		}))
	}
	return page
}
