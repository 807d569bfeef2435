package ui

import (
	"gemfall/assets/art"
	"gemfall/internal/view/gfx"
)

// Widgets are written for a dark panel. These methods stand in front of the
// canvas's own, and carry that over to any palette.

// The least contrast of heavy text and of marks, and of other text.
const heavyContrast, plainContrast = 3, 4.5

// strongGlow is the opacity from which a text's glow is its ground.
const strongGlow = 0.7

// Text draws a line in the palette's colours, so that it can be read on what is under it.
func (p *Paint) Text(text string, anchor gfx.Vec, style gfx.Style) {
	p.Canvas.Text(text, anchor, p.Legible(style, anchor.Sub(gfx.V(float32(style.Align)*style.Size*float32(min(len(text), 4)), 0))))
}

// Legible returns a style as text at a point is drawn in it.
func (p *Paint) Legible(style gfx.Style, at gfx.Vec) gfx.Style {
	opacity := style.Color.A
	if opacity == 0 {
		return style
	}
	if own, ok := p.own(style); ok {
		style = style.In(own.Fade(opacity))
	}
	ground, busy := style.On, false
	if ground == (gfx.Color{}) {
		ground, busy = p.Ground.at(at.Times(p.Scale))
	}
	glow := style.Glow.Fade(1 / opacity)
	if glow.A >= strongGlow {
		ground, busy = glow.Opaque().Fade(min(glow.A, 1)).Over(ground), false
	}
	least := float32(plainContrast)
	if style.Heavy {
		least = heavyContrast
	}
	color := style.Color.Opaque()
	if style.Bottom != (gfx.Color{}) {
		color = color.Mix(style.Bottom.Opaque(), 0.5)
	}
	if color.Contrast(ground) < least {
		color = p.instead(color, ground, least)
		style = style.In(color.Fade(opacity))
	}
	switch glows := style.Glow != (gfx.Color{}); {
	case ground.IsLight() && (busy || glows && glow.A < strongGlow):
		style.Glow = gfx.White.Fade(opacity)
	case busy && !glows:
		style.Glow = gfx.Black.Fade(opacity)
	}
	return style
}

// Mark returns the colour in which an icon at a point can be seen.
func (p *Paint) Mark(color gfx.Color, at gfx.Vec) gfx.Color {
	return p.Legible(gfx.Style{Heavy: true, Color: color}, at).Color
}

// own returns the palette's colour for a style, if it has one of its own.
func (p *Paint) own(style gfx.Style) (gfx.Color, bool) {
	top, bottom := style.Color.Opaque(), style.Bottom.Opaque()
	switch {
	case alike(top, Ink) || alike(bottom, Heading.Bottom):
		return p.Inks.Text, p.Inks.Text != Ink
	case alike(top, Muted):
		return p.Inks.Quiet, p.Inks.Quiet != Muted
	case alike(top, Gold) || alike(bottom, Number.Bottom) || alike(bottom, Ice):
		return p.Inks.Number, p.Inks.Number != Gold
	}
	return top, false
}

func alike(a, b gfx.Color) bool {
	r, g, blue := a.R-b.R, a.G-b.G, a.B-b.B
	return r*r+g*g+blue*blue < 1e-5
}

// instead returns what takes the place of a colour that is too like its ground.
func (p *Paint) instead(color, ground gfx.Color, least float32) gfx.Color {
	if color.IsLight() != ground.IsLight() { // on the right side, but not far enough
		return color.Against(ground, least)
	}
	if alike(color, gfx.White) && p.Inks.Text.Contrast(ground) >= plainContrast {
		return p.Inks.Text
	}
	// What stood out most on the ground that it was meant for still does.
	meant := max(color.Contrast(gfx.Black), color.Contrast(gfx.White))
	return color.Against(ground, max(plainContrast, meant*meant/36))
}

// Box fills a rounded rectangle, and notes it as a ground for text.
func (p *Paint) Box(r gfx.Rect, radius float32, top, bottom gfx.Color) {
	top, bottom = p.veil(top), p.veil(bottom)
	p.NoteGround(r, top, bottom)
	p.Canvas.Box(r, radius, top, bottom)
}

// NoteGround notes what was painted in a rectangle by other means than Box.
func (p *Paint) NoteGround(r gfx.Rect, top, bottom gfx.Color) {
	p.Ground.add(r.Times(p.Scale), top, bottom)
}

// Fill is Box in one colour.
func (p *Paint) Fill(r gfx.Rect, radius float32, color gfx.Color) { p.Box(r, radius, color, color) }

// Arc draws a part of a ring.
func (p *Paint) Arc(pen art.Sprite, centre gfx.Vec, radius, width, part float32, from, to gfx.Color) {
	p.Canvas.Arc(pen, centre, radius, width, part, p.veil(from), p.veil(to))
}

// veil turns the faint white of cells, cards and tracks dark on a light panel.
func (p *Paint) veil(color gfx.Color) gfx.Color {
	if p.light && color.A < 0.13 && color == gfx.White.Fade(color.A) {
		return p.Accent.Mix(gfx.Black, 0.45).Fade(1.5 * color.A)
	}
	return color
}

// Sprite draws a sprite.
func (p *Paint) Sprite(s art.Sprite, centre gfx.Vec, size float32, pose gfx.Pose) {
	p.Canvas.Sprite(s, centre, size, p.lit(pose))
}

// Trimmed draws a sprite without its clear corners.
func (p *Paint) Trimmed(s art.Sprite, centre gfx.Vec, size float32, pose gfx.Pose) {
	p.Canvas.Trimmed(s, centre, size, p.lit(pose))
}

// lit gives light some body on a light panel, to which it could add nothing.
func (p *Paint) lit(pose gfx.Pose) gfx.Pose {
	if tint := &pose.Tint; p.light && tint.A == 0 {
		tint.A = 0.95 * max(tint.R, tint.G, tint.B)
	}
	return pose
}

// Clip confines what draw draws to a rectangle.
func (p *Paint) Clip(r gfx.Rect, draw func()) {
	outer, inner := p.Ground.clip, p.Ground.clipped(r.Times(p.Scale))
	p.Ground.clip = &inner
	p.Canvas.Clip(r, draw)
	p.Ground.clip = outer
}
