package gfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets/art"
)

// Box fills a rounded rectangle, shading from top to bottom.
func (c *Canvas) Box(r Rect, radius float32, top, bottom Color) {
	c.sliced(r, radius, art.Corner{}, top, bottom)
}

// Fill fills a rounded rectangle with one colour.
func (c *Canvas) Fill(r Rect, radius float32, color Color) { c.Box(r, radius, color, color) }

// Border draws the inner edge of a rounded rectangle.
func (c *Canvas) Border(r Rect, radius, width float32, top, bottom Color) {
	c.sliced(r, radius, art.Corner{Border: max(int(round(width*c.Scale)), 1)}, top, bottom)
}

// Halo draws a glow or a shadow that fades out beyond a rounded rectangle.
func (c *Canvas) Halo(r Rect, radius, reach float32, color Color) {
	c.sliced(r, radius, art.Corner{Blur: min(max(int(reach*c.Scale), 1), maxPicture/4)}, color, color)
}

// sliced draws a box of any size from a picture of its four corners, by
// stretching the picture's middle row and column.
func (c *Canvas) sliced(r Rect, radius float32, corner art.Corner, top, bottom Color) {
	r = r.Times(c.Scale)
	left, upper := round(r.X), round(r.Y)
	r = Rect{left, upper, round(r.X+r.W) - left, round(r.Y+r.H) - upper}
	if r.W <= 0 || r.H <= 0 {
		return
	}
	corner.Radius = int(min(max(round(radius*c.Scale), float32(corner.Border)), r.W/2, r.H/2, maxPicture/2))
	e := rectOf(c.find(picture{corner: corner}, func() *image.RGBA { return corner.Paint() }).Rectangle)
	r = r.Inset(-float32(corner.Blur))
	edge := float32(corner.Radius + corner.Blur)
	cuts := func(start, length float32) [4]float32 {
		return [4]float32{start, start + edge, start + length - edge, start + length}
	}
	x, y, srcX, srcY := cuts(r.X, r.W), cuts(r.Y, r.H), cuts(e.X, e.W), cuts(e.Y, e.H)
	for j := range 3 {
		above, below := top.Mix(bottom, (y[j]-r.Y)/r.H), top.Mix(bottom, (y[j+1]-r.Y)/r.H)
		for i := range 3 {
			to := Rect{x[i], y[j], x[i+1] - x[i], y[j+1] - y[j]}
			if to.W > 0 && to.H > 0 && (corner.Border == 0 || i != 1 || j != 1) {
				from := Rect{srcX[i], srcY[j], srcX[i+1] - srcX[i], srcY[j+1] - srcY[j]}
				c.quad(corners(to), from, above, below, ebiten.FilterNearest)
			}
		}
	}
}

// Arc draws that part of a ring, clockwise from the top, shading along it. The
// pen is a round sprite: its middle row is swept along, and its halves are the ends.
func (c *Canvas) Arc(pen art.Sprite, centre Vec, radius, width, part float32, from, to Color) {
	const segments = 72
	e := c.sprite(pen, max(int(width*c.Scale), 2))
	centre, radius, width = centre.Times(c.Scale), radius*c.Scale, width*c.Scale
	// edge returns the ring's inner and outer points, t of the way along the
	// arc and then ahead along the tangent.
	edge := func(t, ahead float32) (inner, outer Vec) {
		angle := (t*part - 0.25) * 2 * math.Pi
		base := centre.Add(Polar(ahead, angle+math.Pi/2))
		return base.Add(Polar(radius-width/2, angle)), base.Add(Polar(radius+width/2, angle))
	}
	strip := func(t0, ahead0, t1, ahead1 float32, src Rect) {
		a, b := edge(t0, ahead0)
		d, f := edge(t1, ahead1)
		c.quad([4]Vec{a, b, d, f}, src, from.Mix(to, t0), from.Mix(to, t1), ebiten.FilterLinear)
	}
	for i := float32(0); i < segments; i++ {
		strip(i/segments, 0, (i+1)/segments, 0, Rect{e.X, e.Y + e.H/2, e.W, 0})
	}
	if part < 1 {
		strip(0, -width/2, 0, 0, Rect{e.X, e.Y, e.W, e.H / 2})
		strip(1, 0, 1, width/2, Rect{e.X, e.Y + e.H/2, e.W, e.H / 2})
	}
}

// Ribbon sweeps a pen's middle row along a curve, in that many steps. For each
// t from 0 to 1, edge gives the ribbon's two sides and its colour.
func (c *Canvas) Ribbon(pen art.Sprite, penSize float32, steps int, edge func(t float32) (a, b Vec, color Color)) {
	across, filter := c.middleRow(pen, penSize)
	a, b, from := edge(0)
	for i := range steps {
		d, f, to := edge(float32(i+1) / float32(steps))
		c.quad([4]Vec{a.Times(c.Scale), b.Times(c.Scale), d.Times(c.Scale), f.Times(c.Scale)}, across, from, to, filter)
		a, b, from = d, f, to
	}
}

// middleRow returns where in the atlas a pen's middle row lies, and the filter to read it with.
func (c *Canvas) middleRow(pen art.Sprite, size float32) (Rect, ebiten.Filter) {
	if pen.Soft() {
		e := c.enlarged(pen)
		return Rect{e.X, e.Y + e.H/2, e.W, 0}, ebiten.FilterNearest
	}
	e := c.sprite(pen, max(int(size*c.Scale), 3))
	return Rect{e.X - 0.5, e.Y + e.H/2, e.W + 1, 0}, ebiten.FilterLinear
}
