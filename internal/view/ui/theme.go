package ui

import "gemfall/internal/view/gfx"

// Paint is a canvas, and the colours that the palette gives the widgets.
type Paint struct {
	*gfx.Canvas
	Panel, Accent gfx.Color
}

// The colours of text and marks, which no palette changes.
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

// Glass draws a panel.
func (p *Paint) Glass(r gfx.Rect, radius float32) {
	p.Halo(r.Moved(0, 8).Inset(4), radius, 46, gfx.Black.Fade(0.35))
	p.Box(r, radius, p.Panel.Mix(p.Accent, 0.13).Fade(0.97), p.Panel.Fade(0.93))
	p.Border(r, radius, 2, p.Accent.Mix(gfx.White, 0.25).Fade(0.6), p.Accent.Fade(0.22))
}

// Well draws a hollow, for a track, a field or a row.
func (p *Paint) Well(r gfx.Rect, radius float32) {
	p.Box(r, radius, gfx.Black.Fade(0.42), gfx.Black.Fade(0.22))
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
		p.Border(r.Inset(-7), radius+7, 3, Gold.Mix(gfx.White, 0.5), Gold)
	}
}
