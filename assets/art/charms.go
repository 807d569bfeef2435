package art

import "math"

// These are worn by a gem, and leave its middle and most of its outline bare.

// paintAlarm makes a clock of its gem, with a fuse between the bells.
func paintAlarm(p *painter, bells color) {
	middle := point{0, 0.02}
	ring := circle(middle, 0.88).edge(0.1)
	for _, side := range []float64{-1, 1} {
		p.plump(stroke(0.13, middle.add(polar(0.92, 0.385*side)), middle.add(polar(1.12, 0.385*side))), brass, 0.07)
		p.plump(circle(middle.add(polar(0.9, 0.125*side)), 0.32).without(circle(middle, 0.9)), bells, 0.14)
	}
	p.patterned(ring, night, 0.05, func(at point) color { return cream.mix(bells, 0.5+4*math.Sin(turnsOf(at)*2*math.Pi*12)) })
	p.fuse(point{0, -0.72}, point{-0.04, -0.78}, point{0.04, -0.8})
}

// charm paints a round tag at a gem's shoulder.
func (p *painter) charm(enamel color, sign func(*painter)) {
	at := point{0.42, -0.42}
	tag := circle(at, 0.5)
	p.shadow(tag)
	p.plump(tag, brass, 0.1)
	p.fill(tag.grown(-0.09), downward(-0.8, enamel.lit(-0.75), 0, enamel.lit(-0.2)))
	p.inset(at, 0.42, 0, sign)
}

// paintPlusMoves reads "+3".
func paintPlusMoves(p *painter, enamel color) {
	p.charm(enamel, func(p *painter) {
		plus := stroke(0.2, point{-0.7, 0}, point{-0.2, 0}).with(stroke(0.2, point{-0.45, -0.25}, point{-0.45, 0.25}))
		three := stroke(0.21, append(arc(point{0.28, -0.26}, 0.25, -0.17, 0.5), arc(point{0.28, 0.26}, 0.27, 0, 0.68)...)...)
		p.outlined(plus.with(three), white.at)
	})
}

func paintHourglass(p *painter, enamel color) {
	p.charm(enamel, func(p *painter) {
		glass := polygon(point{-0.36, -0.55}, point{0.36, -0.55}, point{0.3, -0.3}, point{0.03, 0}, point{0.3, 0.3}, point{0.36, 0.55},
			point{-0.36, 0.55}, point{-0.3, 0.3}, point{-0.03, 0}, point{-0.3, -0.3}).grown(0.07)
		p.outlined(glass, white.at)
		p.fill(glass.grown(-0.07).within(box(point{0, -0.15}, 1, 0.18, 0).with(circle(point{0, 0.75}, 0.5))), hex(0xff9a1f).at)
		for _, y := range []float64{-0.62, 0.62} {
			p.outlined(stroke(0.17, point{-0.44, y}, point{0.44, y}), gold.at)
		}
	})
}

func paintSilverKey(p *painter, silver color) {
	bow := point{-0.44, 0.3}
	key := circle(bow, 0.26).edge(0.17).with(stroke(0.17, point{-0.16, 0.3}, point{0.8, 0.3}))
	for _, x := range []float64{0.46, 0.74} {
		key = key.with(stroke(0.16, point{x, 0.3}, point{x, 0.58}))
	}
	p.inset(point{0.02, 0.04}, 1, -0.08, func(p *painter) {
		p.shadow(key)
		p.fill(key.grown(0.06), night.at)
		p.plump(key, silver, 0.08)
	})
	p.glint(point{-0.48, 0.28}, 0.2)
}
