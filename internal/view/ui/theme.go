package ui

import (
	"gemfall/components/tuning"
	"gemfall/internal/view/gfx"
)

// Paint is a canvas, and the colours that the palette gives the widgets.
type Paint struct {
	*gfx.Canvas
	Panel, Accent gfx.Color
	// Inks take the places of Ink, Muted and Gold in text.
	Inks   struct{ Text, Quiet, Number gfx.Color }
	Ground Ground
	// light says that the panel is.
	light bool
}

// SetPalette gives the paint its colours.
func (p *Paint) SetPalette(palette *tuning.Palette) {
	p.Panel, p.Accent = gfx.RGB(palette.Panel), gfx.RGB(palette.Accent)
	p.Inks.Text, p.Inks.Quiet, p.Inks.Number = gfx.RGB(palette.Text), gfx.RGB(palette.Quiet), gfx.RGB(palette.Number)
	p.light = p.Panel.IsLight()
}

// The colours of text and marks, on the standard palette.
var (
	Ink   = gfx.Hex(0xf4f1ff)
	Muted = gfx.Hex(0xb9aeea)
	Gold  = gfx.Hex(0xffd45e)
	Ice   = gfx.Hex(0x6fd3ff)
	Alarm = gfx.Hex(0xff5470)
	Mint  = gfx.Hex(0x55e6c1)
)

// The styles of text.
var (
	Heading = gfx.Style{Size: 64, Heavy: true, Color: gfx.White, Bottom: gfx.Hex(0xe3d2ff)}
	Body    = gfx.Style{Size: 30, Color: Ink}
	Quiet   = gfx.Style{Size: 28, Color: Muted}
	Number  = gfx.Style{Size: 84, Heavy: true, Color: gfx.Hex(0xfff6d8), Bottom: gfx.Hex(0xffc437)}
	onFace  = gfx.Style{Size: 34, Heavy: true, Color: gfx.White}
)

// Shadow returns a shadow of some strength. Black would be dirt on a light panel.
func (p *Paint) Shadow(strength float32) gfx.Color {
	if p.light {
		return p.Accent.Mix(gfx.Black, 0.5).Fade(strength / 2)
	}
	return gfx.Black.Fade(strength)
}

// Curtain returns the colour that dims a screen under another.
func (p *Paint) Curtain() gfx.Color {
	if p.light {
		return p.Accent.Mix(gfx.Black, 0.6).Fade(0.66)
	}
	return p.Panel.Mix(gfx.Black, 0.5).Fade(0.72)
}

// Glass draws a panel.
func (p *Paint) Glass(r gfx.Rect, radius float32) {
	p.Halo(r.Moved(0, 8).Inset(4), radius, 46, p.Shadow(0.35))
	p.Box(r, radius, p.Panel.Mix(p.Accent, 0.13).Fade(0.97), p.Panel.Fade(0.93))
	p.Border(r, radius, 2, p.Accent.Mix(gfx.White, 0.25).Fade(0.6), p.Accent.Fade(0.22))
}

// Well draws a hollow, for a track, a field or a row.
func (p *Paint) Well(r gfx.Rect, radius float32) {
	p.Box(r, radius, p.Shadow(0.42), p.Shadow(0.22))
	p.Border(r, radius, 1.5, gfx.White.Fade(0.05), gfx.White.Fade(0.13))
}

// Bar draws a track, filled that far from the left.
func (p *Paint) Bar(r gfx.Rect, part float32, color gfx.Color) {
	p.Well(r, r.H/2)
	if part > 0 {
		r.W = r.H + (r.W-r.H)*min(part, 1)
		p.Box(r, r.H/2, color.Mix(gfx.White, 0.35), color.Mix(gfx.Black, 0.12))
	}
}

// focusRing marks the widget that the keyboard acts on.
func (p *Paint) focusRing(b *Base, r gfx.Rect, radius float32) {
	if b.Focused && !b.asleep {
		edge := r.Inset(-7).At(0, 0.5)
		p.Border(r.Inset(-7), radius+7, 3, p.Mark(Gold.Mix(gfx.White, 0.5), edge), p.Mark(Gold, edge))
	}
}
