package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"
)

// outline is a closed shape. A point is x + yi, with y downward.
type outline []complex128

// round returns the outline that has a radius at each angle.
func round(radius func(angle float64) float64) (o outline) {
	const steps = 144
	for n := range steps {
		angle := 2 * math.Pi * float64(n) / steps
		o = append(o, cmplx.Rect(radius(angle), angle))
	}
	return o
}

func disc(at complex128, radius float64) outline {
	return round(func(float64) float64 { return radius }).at(at)
}

func oval(across, down float64) outline { return disc(0, 1).stretched(across, down) }

// pillow is a square with round corners.
func pillow(half, squareness float64) outline {
	return round(func(a float64) float64 {
		return half / math.Pow(math.Pow(math.Abs(math.Cos(a)), squareness)+math.Pow(math.Abs(math.Sin(a)), squareness), 1/squareness)
	})
}

// leaf is pointed at both ends.
func leaf(from, to complex128, width float64) outline {
	return oval(1, 1).bent(func(x, y float64) (float64, float64) { return (x + 1) / 2, y * math.Abs(y) * width }).times(to - from).at(from)
}

// stick is a line with round ends.
func stick(from, to complex128, width float64) outline {
	length := cmplx.Abs(to - from)
	return disc(0, width/2).bent(func(x, y float64) (float64, float64) {
		return x + length*max(math.Copysign(1, x), 0), y
	}).turned(cmplx.Phase(to - from)).at(from)
}

func (o outline) bent(bend func(x, y float64) (float64, float64)) (bent outline) {
	for _, p := range o {
		bent = append(bent, complex(bend(real(p), imag(p))))
	}
	return bent
}

func (o outline) at(by complex128) outline {
	return o.bent(func(x, y float64) (float64, float64) { return x + real(by), y + imag(by) })
}

func (o outline) stretched(across, down float64) outline {
	return o.bent(func(x, y float64) (float64, float64) { return x * across, y * down })
}

func (o outline) times(k complex128) outline {
	return o.bent(func(x, y float64) (float64, float64) { return x*real(k) - y*imag(k), x*imag(k) + y*real(k) })
}

func (o outline) turned(angle float64) outline { return o.times(cmplx.Rect(1, angle)) }

// sheet is a picture with 0 at a pixel, and so many pixels to a unit.
type sheet struct {
	*image.RGBA
	zero complex128
	unit float64
}

func newSheet(width, height int, unit float64) *sheet {
	return &sheet{image.NewRGBA(image.Rect(0, 0, width, height)), complex(float64(width), float64(height)) / 2, unit}
}

// around returns the same picture, with 0 at a point and a unit of that size.
func (s *sheet) around(at complex128, size float64) *sheet {
	return &sheet{s.RGBA, s.zero + at*complex(s.unit, 0), s.unit * size}
}

// The colours that many stickers have, as 0xrrggbbaa.
const ink, white, green, shine = 0x5a3426ff, 0xffffffff, 0x4fae4aff, 0xffffff99

// fill paints some outlines as one. All must run the same way round.
func (s *sheet) fill(rgba uint32, outlines ...outline) {
	var box image.Rectangle
	place := func(p complex128) (x, y float64) {
		return real(p)*s.unit + real(s.zero), imag(p)*s.unit + imag(s.zero)
	}
	for _, o := range outlines {
		for _, p := range o {
			x, y := place(p)
			box = box.Union(image.Rect(int(x)-1, int(y)-1, int(x)+2, int(y)+2))
		}
	}
	pen, mask := vector.NewRasterizer(box.Dx(), box.Dy()), image.NewAlpha(box)
	for _, o := range outlines {
		to := pen.MoveTo
		for _, p := range o {
			x, y := place(p)
			to(float32(x)-float32(box.Min.X), float32(y)-float32(box.Min.Y))
			to = pen.LineTo
		}
		pen.ClosePath()
	}
	pen.Draw(mask, box, image.Opaque, image.Point{})
	paint := image.NewUniform(color.NRGBA{uint8(rgba >> 24), uint8(rgba >> 16), uint8(rgba >> 8), uint8(rgba)})
	draw.DrawMask(s.RGBA, box, paint, image.Point{}, mask, box.Min, draw.Over)
}

// inked paints outlines as one, with a line of ink round them.
func (s *sheet) inked(rgba uint32, outlines ...outline) {
	const width = 0.11
	for _, o := range outlines {
		var line []outline
		for n, p := range o {
			line = append(line, stick(p, o[(n+1)%len(o)], width))
		}
		s.fill(ink, line...)
	}
	s.fill(rgba, outlines...)
}

// plump is inked, with a crescent of shade low on the right.
func (s *sheet) plump(light, shade uint32, o outline) {
	var middle complex128
	for _, p := range o {
		middle += p / complex(float64(len(o)), 0)
	}
	s.inked(shade, o)
	s.fill(light, o.at(-middle).times(0.87).at(middle-complex(cmplx.Abs(o[0]-middle), 0)*(0.06+0.08i)))
}
