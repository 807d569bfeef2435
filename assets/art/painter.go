// Package art paints every picture of the game, at any size, from distance
// functions. It needs no window.
package art

import (
	"image"
	"math"
)

// point is a place in a picture, which runs from -1 to 1 each way, y downward.
type point struct{ x, y float64 }

func (p point) add(q point) point               { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point               { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point           { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64             { return p.x*q.x + p.y*q.y }
func (p point) length() float64                 { return math.Sqrt(p.dot(p)) }
func (p point) unit() point                     { return p.times(1 / max(p.length(), 1e-9)) }
func (p point) toward(q point, t float64) point { return p.add(q.sub(p).times(t)) }

// polar returns the point at a distance and at that many turns, clockwise from the top.
func polar(distance, turns float64) point {
	sin, cos := math.Sincos(turns * 2 * math.Pi)
	return point{distance * sin, -distance * cos}
}

// color has its alpha multiplied in.
type color struct{ r, g, b, a float64 }

var (
	white = color{1, 1, 1, 1}
	black = color{0, 0, 0, 1}
	night = hex(0x120c2e)
	gold  = hex(0xffd86b)
)

func hex(rgb uint32) color { return fromBytes([3]uint8{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb)}) }

func fromBytes(c [3]uint8) color {
	return color{float64(c[0]) / 255, float64(c[1]) / 255, float64(c[2]) / 255, 1}
}

func (c color) fade(k float64) color { return color{c.r * k, c.g * k, c.b * k, c.a * k} }

func (c color) mix(d color, t float64) color {
	t = clamp(t)
	return color{c.r + (d.r-c.r)*t, c.g + (d.g-c.g)*t, c.b + (d.b-c.b)*t, c.a + (d.a-c.a)*t}
}

// lit returns the colour in shade (-1) or in full light (1). Shade deepens the
// colour rather than greying it, as light does inside a gem.
func (c color) lit(light float64) color {
	if light >= 0 {
		return c.mix(color{1, 1, 0.97, 1}, light*0.82)
	}
	return c.mix(color{c.r*c.r*0.42 + 0.03, c.g * c.g * 0.3, c.b*c.b*0.42 + 0.06, 1}, -light)
}

// at makes a flat colour a paint.
func (c color) at(point) color { return c }

// paint gives the colour at each point.
type paint func(point) color

// downward shades from one colour at height from to another at height to.
func downward(from float64, top color, to float64, bottom color) paint {
	return func(p point) color { return top.mix(bottom, (p.y-from)/(to-from)) }
}

func clamp(t float64) float64 { return min(max(t, 0), 1) }

func smooth(t float64) float64 {
	t = clamp(t)
	return t * t * (3 - 2*t)
}

// painter is a square picture being painted.
type painter struct {
	side   int
	pixels []color
}

func newPainter(side int) *painter { return &painter{side, make([]color, side*side)} }

// pixel returns the width of a pixel, in the picture's own units.
func (p *painter) pixel() float64 { return 2 / float64(p.side) }

// fill paints a shape with an anti-aliased edge.
func (p *painter) fill(s shape, with paint) { p.soft(s, 0, with) }

// soft paints a shape whose edge fades out over the given width.
func (p *painter) soft(s shape, blur float64, with paint) {
	step := p.pixel()
	edge := step + blur
	index := func(v float64) int { return min(max(int((v+1)/step), 0), p.side-1) }
	for y := index(s.low.y - edge); y <= index(s.high.y+edge); y++ {
		for x := index(s.low.x - edge); x <= index(s.high.x+edge); x++ {
			at := point{(float64(x)+0.5)*step - 1, (float64(y)+0.5)*step - 1}
			cover := clamp(0.5 - s.distance(at)/edge)
			if cover == 0 {
				continue
			}
			if blur > 0 {
				cover = smooth(cover)
			}
			over, under := with(at).fade(cover), &p.pixels[y*p.side+x]
			rest := under.fade(1 - over.a)
			*under = color{over.r + rest.r, over.g + rest.g, over.b + rest.b, over.a + rest.a}
		}
	}
}

// shadow paints a shape's shadow on the board under it.
func (p *painter) shadow(s shape) { p.soft(s.moved(point{0.02, 0.07}), 0.14, black.fade(0.55).at) }

// outlined paints a shape with a dark rim, so that it reads on any colour.
func (p *painter) outlined(s shape, with paint) {
	p.fill(s.grown(0.045), night.fade(0.85).at)
	p.fill(s, with)
}

func (p *painter) image() *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, p.side, p.side))
	for i, c := range p.pixels {
		for channel, v := range [...]float64{c.r, c.g, c.b, c.a} {
			out.Pix[i*4+channel] = uint8(clamp(v)*255 + 0.5)
		}
	}
	return out
}
