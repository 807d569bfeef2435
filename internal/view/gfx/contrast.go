package gfx

import "math"

// linear is the light of each level of an sRGB channel.
var linear = func() (table [256]float32) {
	for i := range table {
		if v := float64(i) / 255; v <= 0.04045 {
			table[i] = float32(v / 12.92)
		} else {
			table[i] = float32(math.Pow((v+0.055)/1.055, 2.4))
		}
	}
	return table
}()

func (c Color) luminance() float32 {
	level := func(v float32) float32 { return linear[int(min(max(v, 0), 1)*255+0.5)] }
	return 0.2126*level(c.R) + 0.7152*level(c.G) + 0.0722*level(c.B)
}

// Contrast returns the ratio of two opaque colours as WCAG has it, from 1 to 21.
func (c Color) Contrast(d Color) float32 {
	a, b := c.luminance()+0.05, d.luminance()+0.05
	return max(a, b) / min(a, b)
}

// IsLight reports whether black stands out on the colour more than white does.
func (c Color) IsLight() bool { return c.Contrast(Black) > c.Contrast(White) }

// Opaque returns the colour as it was before any Fade.
func (c Color) Opaque() Color {
	if c.A == 0 {
		return c
	}
	return c.Fade(1 / c.A)
}

// Over returns the colour laid over another.
func (c Color) Over(under Color) Color {
	under = under.Fade(1 - min(c.A, 1))
	return Color{c.R + under.R, c.G + under.G, c.B + under.B, c.A + under.A}
}

// Against returns an opaque colour, darkened or lightened until it has that
// contrast with a ground, or as much as any colour can.
func (c Color) Against(ground Color, contrast float32) Color {
	const steps = 24
	end, light := White, ground.IsLight()
	if light {
		end = Black
	}
	for step := float32(0); step < steps; step++ {
		from, t := c, step/steps
		if light { // a darker colour needs to be richer, or it is mud
			from = c.Mix(Color{c.R * c.R, c.G * c.G * c.G, c.B * c.B, 1}, min(3*t, 1))
		}
		if tried := from.Mix(end, t); tried.Contrast(ground) >= contrast {
			return tried
		}
	}
	return end
}
