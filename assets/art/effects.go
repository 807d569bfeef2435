package art

import (
	"image"
	"math"
)

// The effects are painted in white, and tinted when they are drawn.

func paintDisc(p *painter) { p.fill(circle(point{}, 1-p.pixel()), white.at) }

func paintGlow(p *painter) {
	p.fill(everywhere, func(at point) color { return white.fade(falloff(at.length(), 1.7)) })
}

func paintSparkle(p *painter) {
	p.fill(everywhere, func(at point) color {
		x, y := math.Abs(at.x), math.Abs(at.y)
		rays := 1 - (math.Sqrt(x) + math.Sqrt(y))
		return white.fade(clamp(rays*5 + 0.5*falloff(at.length()*1.7, 2)))
	})
}

func paintShard(p *painter) {
	p.fill(polygon(point{-0.8, 0.6}, point{0.1, -0.9}, point{0.8, 0.45}), downward(-0.6, white, 0.7, hex(0xb0b0b0)))
}

func paintShockRing(p *painter) {
	p.fill(everywhere, func(at point) color {
		r := at.length()
		return white.fade(math.Pow(clamp(r/0.9), 9) * smooth((0.99-r)/0.09))
	})
}

// paintTrail is a streak that thins out toward the left.
func paintTrail(p *painter) {
	p.fill(everywhere, func(at point) color {
		along := (at.x + 1) / 2
		return white.fade(falloff(math.Abs(at.y)/(0.1+0.9*along), 1.5) * along * smooth((1-along)*14))
	})
}

// Corner is the picture from which a rounded box of any size is drawn: a disc,
// filled, outlined or blurred. Its measures are in pixels.
type Corner struct{ Radius, Border, Blur int }

// Paint returns the picture. Its two middle rows and columns are straight.
func (c Corner) Paint() *image.RGBA {
	p := newPainter(2*(c.Radius+c.Blur) + 2)
	unit := p.pixel()
	radius, border, blur := float64(c.Radius)*unit, float64(c.Border)*unit, float64(c.Blur)*unit
	box := everywhere
	box.distance = func(at point) float64 {
		x, y := math.Abs(at.x)-unit, math.Abs(at.y)-unit
		return point{max(x, 0), max(y, 0)}.length() + min(max(x, y), 0) - radius
	}
	switch {
	case c.Border > 0:
		p.fill(box.grown(-border/2).edge(border), white.at)
	case c.Blur > 0:
		p.fill(everywhere, func(at point) color { return white.fade(falloff(box.distance(at)/blur, 2.2)) })
	default:
		p.fill(box, white.at)
	}
	return p.image()
}

// Blur softens a white picture in place, out to about that many pixels.
func Blur(picture *image.RGBA, reach int) {
	const passes = 2 // of a box filter, which together give a tent
	if reach == 0 {
		return
	}
	w, h, radius := picture.Rect.Dx(), picture.Rect.Dy(), max(reach/passes, 1)
	sums := make([]int, max(w, h)+1)
	line := func(start, stride, n int) {
		for i := range n {
			sums[i+1] = sums[i] + int(picture.Pix[start+i*stride])
		}
		for i := range n {
			v := uint8((sums[min(i+radius+1, n)] - sums[max(i-radius, 0)]) / (2*radius + 1))
			copy(picture.Pix[start+i*stride:], []uint8{v, v, v, v})
		}
	}
	for range passes {
		for y := range h {
			line(y*picture.Stride, 4, w)
		}
		for x := range w {
			line(x*4, picture.Stride, h)
		}
	}
}
