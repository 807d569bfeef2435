package art

import "math"

// leaf paints one, from its stalk to its tip.
func (p *painter) leaf(stalk, tip point, body color) {
	way := tip.sub(stalk)
	belly, across := stalk.toward(tip, 0.35), point{-way.y, way.x}.times(0.62)
	left, right := curve(stalk, belly.add(across), tip), curve(tip, belly.sub(across), stalk)
	p.fill(polygon(append(left, right...)...).grown(0.028), body.lit(-1).mix(black, 0.45).at)
	light := across.unit().dot(toLight) * 0.3
	p.fill(polygon(left...).grown(p.pixel()/2), func(at point) color { return body.lit(light + at.sub(belly).dot(way.unit())*0.7) })
	p.fill(polygon(right...), func(at point) color { return body.lit(at.sub(belly).dot(way.unit())*0.7 - light) })
	p.fill(stroke(way.length()*0.05, stalk, stalk.toward(tip, 0.8)), body.lit(0.7).at)
}

// rimmed returns the place that many turns round a square, from its top left.
func rimmed(half, turns float64) point {
	way := polar(1, turns-0.125)
	return way.times(half / math.Pow(math.Pow(way.x, 10)+math.Pow(way.y, 10), 0.1))
}

// tufts rings a cell with cushions of moss.
func (p *painter) tufts(count int, half, size float64, body color) {
	for n := range count {
		at, radius := rimmed(half, (float64(n*7%count)+0.4*luck(n, 0))/float64(count)), size*(0.8+0.3*luck(n, 1))
		p.fill(circle(at.add(point{0, 0.012}), radius+0.014), body.lit(-0.9).fade(0.8).at)
		p.fill(circle(at, radius), func(q point) color {
			return body.lit(q.sub(at).dot(toLight)/radius*0.38 + 0.3*luck(n, 2) - 0.15 + 0.1*mottle(q, 14))
		})
	}
}

// paintMoss is a thin floor. It is darkest in the middle, so that a gem of its
// own colour still stands out.
func paintMoss(p *painter, body color) {
	whole := box(point{}, 0.96, 0.96, 0.2)
	p.fill(whole, func(at point) color {
		return body.mix(night, 0.56-0.46*smooth(at.length()*1.7-0.85)).lit(0.1*mottle(at, 8) + 0.06*mottle(at, 19))
	})
	p.tufts(48, 0.88, 0.09, body.lit(0.12))
}

// paintThickMoss is a deep floor: a pale hedge in flower, all round the gem.
func paintThickMoss(p *painter, body color) {
	paintMoss(p, body.mix(night, 0.25))
	p.tufts(30, 0.72, 0.13, body.lit(-0.3))
	p.tufts(32, 0.84, 0.135, body.mix(hex(0xe6ff7a), 0.5))
	for _, corner := range around(4, 0.125, 1.06) {
		flower := circle(corner, 0.05)
		for _, petal := range around(5, corner.x, 0.115) {
			flower = flower.with(circle(corner.add(petal), 0.082))
		}
		p.fill(flower.grown(0.028), body.lit(-1).at)
		p.fill(flower, func(at point) color { return hex(0xffc9e6).mix(white, at.sub(corner).length()*8) })
		p.stud(corner, 0.05, hex(0xffb81f))
	}
}

// paintVine is a knot of thorny stems.
func paintVine(p *painter, body color) {
	thicket := box(point{}, 0.82, 0.82, 0.36)
	p.shadow(thicket)
	p.fill(thicket, func(at point) color { return hex(0x5a1466).mix(body.lit(-1), 0.4+0.4*mottle(at, 3)) })
	var coil []point
	for t := 0.0; t <= 1; t += 1.0 / 30 {
		coil = append(coil, polar(0.66-0.56*t, 0.6+1.6*t))
	}
	for n, stem := range [][]point{
		curve(point{-0.84, -0.5}, point{0.1, -1.05}, point{0.82, -0.56}), curve(point{0.6, -0.82}, point{1.02, 0}, point{0.62, 0.82}),
		curve(point{0.84, 0.54}, point{0, 1.02}, point{-0.82, 0.6}), curve(point{-0.58, 0.84}, point{-1.02, 0}, point{-0.6, -0.82}), coil,
	} {
		for i := 1; i < len(stem)-1; i += 2 + n/4 {
			along := stem[i+1].sub(stem[i-1]).unit()
			out := point{along.y, -along.x}.times(0.19 * float64(1-2*(i/2%2)))
			p.outlined(polygon(stem[i].sub(along.times(0.06)), stem[i].add(out), stem[i].add(along.times(0.06))).grown(-0.004), hex(0xffe9c4).at)
		}
		p.solid(stroke(0.16, stem...), body.lit(0.3*float64(n/4)-0.15), 0.08)
	}
	for n, corner := range around(4, 0.125, 0.62) {
		p.leaf(corner, polar(1.22, 0.125+float64(n)/4+0.025), body.mix(hex(0xa6f05a), 0.55))
	}
	for _, berry := range []point{{-0.09, 0.06}, {0.1, 0.08}, {0.01, -0.1}} {
		p.stud(berry, 0.11, hex(0xe0308f))
	}
}
