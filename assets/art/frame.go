package art

import "math"

// Quarters says which of the four cells round a corner are part of a board: a
// bit each, in reading order.
type Quarters uint8

// FrameMargin is how far a frame stands out from its cells, in cells.
const FrameMargin = 0.12

// Frame returns the tiles, a cell wide and white, that lie on such a corner.
// Side by side, they make a frame round a board of any shape.
func Frame(q Quarters) (shadow, body, rim Sprite) {
	return Sprite{kind: frameShadow, variant: uint8(q)}, Sprite{kind: frameBody, variant: uint8(q)}, Sprite{kind: frameRim, variant: uint8(q)}
}

// distance is that from the frame's outline, and is negative inside.
func (q Quarters) distance(at point) float64 {
	const margin, outer, inner = 2 * FrameMargin, 0.52, 0.3
	// quarter is the distance from the nth, moved out by an amount and rounded.
	quarter := func(n int, out, radius float64) float64 {
		far := point{float64(n%2*2 - 1), float64(n/2*2 - 1)}.times(4)
		return box(far, 4+out, 4+out, radius).distance(at)
	}
	switch q {
	case 0b0011:
		return at.y - margin
	case 0b1100:
		return -at.y - margin
	case 0b0101:
		return at.x - margin
	case 0b1010:
		return -at.x - margin
	}
	distance := -1.0
	for n := range 4 {
		if q == 1<<n {
			return quarter(n, margin, outer)
		}
		if q&(1<<n) == 0 {
			distance = max(distance, -quarter(n, -margin, inner))
		}
	}
	return distance
}

func paintFrame(p *painter, part kind, q Quarters) {
	const rim = 0.075
	p.fill(everywhere, func(at point) color {
		distance := q.distance(at)
		inside := clamp(0.5 - distance/p.pixel())
		switch part {
		case frameShadow:
			return white.fade(falloff(distance/0.6, 2) * (1 - inside))
		case frameBody:
			return white.fade(inside)
		}
		line := clamp(0.5 + (distance+max(rim, p.pixel()))/p.pixel())
		return white.mix(hex(0xa0a0a0), -distance/rim).fade(inside * max(line, 0.3*math.Pow(clamp(1+distance/0.3), 2)))
	})
}
