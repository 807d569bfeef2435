package panels

import (
	"math"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/view/anim"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/looks"
	"gemfall/internal/view/ui"
)

// barLook is a bar as it is drawn. Its part and its mark run from 0 to 1.
type barLook struct {
	color      c.Color
	next       *c.Color
	part, mark float32
	beat       float32
}

func (b barLook) draw(p *ui.Paint, r gfx.Rect, palette tuning.Palette) {
	const low = 0.15
	gem := func(color c.Color) art.Sprite { return looks.Gem(color, &palette) }
	color, w := gfx.RGB(palette.Gems()[b.color]), r.W
	tube := gfx.Rect{X: r.X + w*0.14, Y: r.Y + w*1.25, W: w * 0.72, H: r.H - w*1.25}
	inner := tube.Inset(w * 0.09)
	if b.part < low {
		p.Halo(tube, tube.W/2, 26, ui.Alarm.Light(0.9*b.beat))
	} else if b.part >= b.mark {
		p.Halo(tube, tube.W/2, 26, ui.Gold.Light(0.7))
	}
	p.Fill(tube, tube.W/2, p.Panel.Fade(0.92))
	p.Border(tube, tube.W/2, 2, p.Accent.Mix(gfx.White, 0.3), p.Accent.Fade(0.5))
	top := inner.At(0, 1-b.part).Y
	p.Clip(gfx.Rect{X: r.X, Y: top, W: w, H: r.Y + r.H - top}, func() {
		p.Box(inner, inner.W/2, color.Mix(gfx.White, 0.45), color.Mix(gfx.Black, 0.25))
		p.Fill(gfx.Around(inner.At(0.3, 0.5), inner.W*0.16, inner.H-inner.W), inner.W*0.08, gfx.White.Fade(0.3))
	})
	p.Fill(gfx.Around(inner.At(0.5, 1-b.mark), w, 6), 3, ui.Gold)
	head := gfx.V(r.X+w/2, r.Y+w*0.6)
	p.Sprite(art.Glow, head, w*2, gfx.Tinted(color.Light(0.6)))
	p.Sprite(gem(b.color), head, w*1.2, gfx.Plain)
	if b.next != nil {
		at := head.Add(gfx.V(0, w*1.15))
		p.Sprite(art.Disc, at, w, gfx.Tinted(p.Panel))
		p.Sprite(gem(*b.next), at, w, gfx.Plain.Scaled(0.7+0.25*b.beat))
	}
}

func drawSampleBars(p *ui.Paint, r gfx.Rect, palette *tuning.Palette, seconds float64) {
	for side, color := range []c.Color{0, 2} {
		// Each drains for three seconds, and is then filled again.
		_, phase := math.Modf(seconds/3 + 0.4*float64(side))
		bar := barLook{color: color, mark: 0.8, part: 0.55 + 0.45*anim.Out(anim.Part(phase, 0.12)) - 0.45*float32(phase)}
		bar.draw(p, gfx.Around(r.At(0.34+0.32*float32(side), 0.5), r.H/5, r.H), *palette)
	}
}
