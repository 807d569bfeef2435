package art

import "math"

// paintChain is two chains across a gem, thin enough to leave its shape plain.
func paintChain(p *painter, metal color) {
	for _, corner := range []point{{0.84, 0.84}, {0.84, -0.84}} {
		link := func(n, half float64) []point {
			return []point{corner.times(n*0.4 - half), corner.times(n*0.4 + half)}
		}
		for _, n := range []float64{-2, -1, 0, 1, 2} {
			ring := stroke(0.22, link(n, 0.07)...).edge(0.075)
			p.soft(ring.moved(point{0.015, 0.05}), 0.08, black.fade(0.45).at)
			p.plump(ring, metal, 0.04)
		}
		for _, n := range []float64{-1.5, -0.5, 0.5, 1.5} {
			p.plump(stroke(0.08, link(n, 0.1)...), metal.lit(0.25), 0.04)
		}
	}
	for _, corner := range around(4, 0.125, 0.84*math.Sqrt2) {
		p.plump(circle(corner, 0.11), brass, 0.11)
	}
}

// honeycomb returns how far a point is from the nearest wall of a comb, and
// where it lies in its own cell.
func honeycomb(at point, size float64) (wall float64, within point) {
	period := point{size, size * math.Sqrt(3)}
	wrap := func(q point) point { return point{math.Remainder(q.x, period.x), math.Remainder(q.y, period.y)} }
	within = wrap(at)
	if other := wrap(at.add(period.times(0.5))); other.length() < within.length() {
		within = other
	}
	return size/2 - max(math.Abs(within.x), math.Abs(within.x)/2+math.Abs(within.y)*math.Sqrt(3)/2), within
}

// paintHoney is a slab of comb. The first hit takes its glaze off.
func paintHoney(p *painter, honey color, worn int) {
	whole := box(point{}, 0.92, 0.92, 0.24)
	p.patterned(whole, honey, 0.14, func(at point) color {
		wall, within := honeycomb(at, 0.56)
		well := honey.mix(hex(0x8a3a00), 0.42+0.3*float64(worn)+within.dot(toLight)*1.5)
		return honey.lit(0.4).mix(well, min(wall-0.04, -whole.distance(at)-0.1)/p.pixel()+0.5)
	})
	if worn > 0 {
		p.crack(0.05, honey, point{0.2, -0.9}, point{0.28, -0.32}, point{0, -0.1}, point{0.06, 0.3}, point{-0.28, 0.5}, point{-0.24, 0.9})
		p.plump(circle(point{0.56, 0.14}, 0.13).melted(circle(point{0.56, -0.04}, 0.04), 0.2), honey, 0.12)
		return
	}
	glaze := box(point{0, -0.62}, 0.92, 0.3, 0.24)
	for n, drop := range []float64{0.02, 0.46, -0.1, 0.2} {
		x := -0.66 + 0.44*float64(n)
		glaze = glaze.melted(stroke(0.17, point{x, -0.5}, point{x, drop}).melted(circle(point{x, drop}, 0.12), 0.1), 0.2)
	}
	p.soft(glaze.moved(point{0.02, 0.06}).within(whole), 0.08, hex(0x5a2400).fade(0.6).at)
	p.fill(glaze.grown(0.02), hex(0x9a4a00).at)
	p.fill(glaze, glossy(glaze, 0.17, downward(-0.9, honey.lit(0.3), 0.5, honey)))
	p.glint(point{-0.58, -0.68}, 0.17)
}

func paintBubble(p *painter, film color) {
	whole := circle(point{}, 0.95)
	p.fill(whole, func(at point) color {
		return film.mix(rainbow(turnsOf(at)*2+at.length()), 0.38).lit(0.2).fade(0.13 + 0.72*math.Pow(at.length()/0.95, 6))
	})
	p.fill(whole.edge(0.04), downward(-0.9, white, 0.9, film))
	p.fill(stroke(0.12, arc(point{}, 0.75, 0.81, 0.92)...), white.fade(0.92).at)
	p.fill(circle(polar(0.75, 0.965), 0.06), white.at)
	p.fill(stroke(0.06, arc(point{}, 0.8, 0.3, 0.45)...), white.fade(0.65).at)
}

// paintJam is a floor. Like moss it is darkest in the middle, under the gem.
func paintJam(p *painter, jam color) {
	pool := box(point{}, 0.97, 0.97, 0.3)
	inner := pool.distance
	pool.distance = func(at point) float64 { return inner(at) + 0.018*(1+math.Sin(turnsOf(at)*2*math.Pi*12)) }
	p.fill(pool, glossy(pool, 0.17, func(at point) color {
		return jam.mix(night, 0.6-0.6*smooth(at.length()*1.7-0.75)).lit(0.07 * mottle(at, 2))
	}))
	for n := range 12 {
		seed := rimmed(0.76, (float64(n)+0.5*luck(n, 0))/12)
		p.fill(ellipse(seed, 0.04, 0.024, luck(n, 1)), hex(0xffd9a0).at)
	}
}
