package gfx

// Color has its alpha multiplied in.
type Color struct{ R, G, B, A float32 }

// Two colours that need no palette.
var (
	White = Color{1, 1, 1, 1}
	Black = Color{0, 0, 0, 1}
)

// Hex returns the opaque colour 0xrrggbb.
func Hex(rgb uint32) Color { return RGB([3]uint8{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)}) }

// RGB returns an opaque colour.
func RGB(c [3]uint8) Color {
	return Color{float32(c[0]) / 255, float32(c[1]) / 255, float32(c[2]) / 255, 1}
}

// Fade scales the colour's opacity.
func (c Color) Fade(a float32) Color { return Color{c.R * a, c.G * a, c.B * a, c.A * a} }

// Light returns the colour as light, which adds to what is under it. With the
// alpha multiplied in, that is an alpha of 0, so no second blend mode is needed.
func (c Color) Light(strength float32) Color {
	return Color{c.R * strength, c.G * strength, c.B * strength, 0}
}

// Mix returns the colour that is the part t of the way from c to d.
func (c Color) Mix(d Color, t float32) Color {
	return Color{c.R + (d.R-c.R)*t, c.G + (d.G-c.G)*t, c.B + (d.B-c.B)*t, c.A + (d.A-c.A)*t}
}

// Slice returns the colour as a shader's uniform.
func (c Color) Slice() []float32 { return []float32{c.R, c.G, c.B, c.A} }
