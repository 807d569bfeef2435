package art

import "math"

// paintChameleon lies along the top of its gem, and is of every colour.
func paintChameleon(p *painter) {
	skin := func(at point) color { return rainbow(0.6 - at.x*0.38 + at.y*0.2).lit(0.1) }
	tail := arc(point{}, 0.8, 0.88, 0.79)
	for t := 0.0; t <= 1; t += 1.0 / 20 {
		tail = append(tail, point{-0.62, -0.06}.add(polar(0.25-0.19*t, 0.85-1.3*t)))
	}
	head := ellipse(point{0.56, -0.46}, 0.37, 0.26, 0.08).melted(polygon(point{0.26, -0.88}, point{0.62, -0.62}, point{0.3, -0.5}).grown(0.03), 0.1)
	whole := stroke(0.1, tail...).melted(ellipse(point{-0.16, -0.6}, 0.48, 0.26, -0.04), 0.16)
	for n := range 5 {
		p.outlined(circle(point{-0.1, -0.1}.add(polar(0.75, 0.9+0.032*float64(n))), 0.06), gold.at)
	}
	p.shadow(whole.with(head))
	p.patterned(whole, night, 0.16, func(at point) color { return skin(at).lit(0.4 * smooth(math.Sin(turnsOf(at)*130)*2-0.6)) })
	for _, x := range []float64{-0.34, 0.1} {
		p.patterned(stroke(0.1, point{x, -0.5}, point{x - 0.07, -0.32}, point{x + 0.06, -0.22}), night, 0.05, skin)
	}
	p.patterned(head, night, 0.2, skin)
	p.fill(stroke(0.03, curve(point{0.5, -0.33}, point{0.68, -0.22}, point{0.86, -0.31})...), night.at)
	p.eye(point{0.55, -0.54}, 0.125)
}

func paintSlime(p *painter, goo color) {
	blob := ellipse(point{0, 0.02}, 0.78, 0.8, 0).melted(box(point{0, 0.62}, 0.88, 0.24, 0.24), 0.25).melted(circle(point{0.6, -0.66}, 0.17), 0.2).melted(circle(point{-0.74, -0.3}, 0.13), 0.2)
	p.shadow(blob)
	p.patterned(blob, goo, 0.42, downward(-0.8, goo.lit(0.2), 0.9, goo.mix(hex(0x0a8a7a), 0.6)))
	for n, at := range []point{{-0.58, 0.56}, {0.6, 0.48}, {0.44, 0.68}, {0.3, -0.52}} {
		p.fill(circle(at, 0.05+0.04*luck(n, 0)).edge(0.025), goo.lit(0.7).at)
	}
	p.eye(point{-0.27, -0.06}, 0.2)
	p.eye(point{0.27, -0.03}, 0.16)
	p.fill(stroke(0.08, point{-0.48, -0.34}, point{-0.1, -0.2}).with(stroke(0.08, point{0.46, -0.27}, point{0.12, -0.16})), goo.lit(-1).mix(black, 0.4).at)
	mouth := ellipse(point{0, 0.3}, 0.3, 0.24, 0).without(ellipse(point{0, 0.12}, 0.5, 0.2, 0))
	p.fill(mouth, night.at)
	p.fill(box(point{0.1, 0.35}, 0.06, 0.07, 0.03).within(mouth), white.at)
}

// mound paints the earth round a mole's hole, with whatever is in the hole.
func (p *painter) mound(earth color, tenant func()) {
	heap := ellipse(point{0, 0.48}, 0.9, 0.42, 0)
	p.shadow(heap)
	p.solid(heap, earth.lit(-0.2), 0.25)
	p.fill(ellipse(point{0, 0.36}, 0.6, 0.21, 0), night.at)
	tenant()
	for _, n := range []int{0, 6, 1, 5, 2, 4, 3} {
		x := -0.72 + 0.24*float64(n)
		p.solid(circle(point{x, 0.72 - 0.4*x*x}, 0.15+0.04*luck(n, 0)), earth.lit(0.25*luck(n, 1)), 0.16)
	}
}

func paintMole(p *painter, earth color) {
	fur, pink := hex(0x8f86b8), hex(0xff9fb0)
	p.mound(earth, func() {
		p.plump(stroke(1.08, point{0, -0.26}, point{0, 0.3}).within(box(point{0, -0.2}, 1, 0.85, 0)), fur, 0.45)
		p.plump(circle(point{0, -0.36}, 0.56).within(box(point{0, -0.8}, 1, 0.34, 0)).with(box(point{0, -0.47}, 0.64, 0.06, 0.06)), brass, 0.2)
		p.plump(circle(point{0, -0.68}, 0.13), hex(0xeafcff), 0.1)
		p.fill(ellipse(point{0, 0.16}, 0.32, 0.23, 0), cream.at)
		p.outlined(box(point{0, 0.29}, 0.075, 0.07, 0.02), white.at)
		p.plump(ellipse(point{0, 0.05}, 0.15, 0.11, 0), pink.lit(-0.2), 0.11)
		p.eye(point{-0.24, -0.18}, 0.11)
		p.eye(point{0.24, -0.18}, 0.11)
	})
	p.plump(ellipse(point{0.44, 0.46}, 0.18, 0.13, -0.05).mirrored(), pink, 0.12)
}

// paintBurrow shows only the helmet of the mole that hides in it.
func paintBurrow(p *painter, earth color) {
	p.mound(earth, func() {
		p.fill(ellipse(point{0, 0.26}, 0.54, 0.3, 0), night.at)
		p.eye(point{-0.2, 0.3}, 0.09)
		p.eye(point{0.2, 0.3}, 0.09)
		p.plump(circle(point{0, 0.2}, 0.56).within(box(point{0, -0.24}, 1, 0.34, 0)).with(box(point{0, 0.09}, 0.64, 0.06, 0.06)), brass, 0.2)
		p.plump(circle(point{0, -0.12}, 0.13), hex(0x57507e), 0.1)
	})
}

// paintEgg holds a surprise.
func paintEgg(p *painter, shell color) {
	egg := ellipse(point{0, 0.04}, 0.68, 0.86, 0)
	oval := egg.distance
	egg.distance = func(at point) float64 { return oval(point{at.x * (1 - 0.17*at.y), at.y}) }
	p.shadow(egg)
	p.patterned(egg, shell, 0.6, func(at point) color {
		zigzag := math.Abs(at.y-0.05+0.14*at.x*at.x) + math.Abs(math.Remainder(at.x, 0.26))*0.7
		return shell.mix(brass, (zigzag-0.56)/p.pixel()).mix(hex(0x4fe0e6), (zigzag-0.65)/p.pixel())
	})
	hook := append(arc(point{0, -0.14}, 0.19, -0.25, 0.38), point{0, 0.09}, point{0, 0.14})
	p.outlined(stroke(0.13, hook...).with(circle(point{0, 0.37}, 0.08)), white.at)
}

func paintAcorn(p *painter, nut color) {
	p.inset(point{0, 0.03}, 0.96, 0.05, func(p *painter) {
		seed := ellipse(point{0, 0.2}, 0.54, 0.62, 0).melted(circle(point{0, 0.83}, 0.05), 0.18)
		cup, bark := ellipse(point{0, -0.22}, 0.68, 0.44, 0).without(ellipse(point{0, 0.3}, 1, 0.3, 0)).grown(0.02), hex(0x9a5a2c)
		p.shadow(seed.with(cup))
		p.plump(seed, nut, 0.5)
		p.leaf(point{-0.02, -0.66}, point{-0.68, -0.56}, hex(0x6fd04f))
		p.plump(stroke(0.13, curve(point{0, -0.6}, point{0, -0.8}, point{0.14, -0.86})...), bark, 0.07)
		p.fill(cup.grown(0.035), bark.lit(-1).mix(black, 0.5).at)
		p.fill(cup, bevelled(cup, 0.24, func(at point, light float64) color {
			wall, within := honeycomb(point{at.x, (at.y - 0.25*at.x*at.x) * 1.3}, 0.24)
			return bark.lit(light*0.6 + within.dot(toLight)*2 - 0.7*smooth(1-wall*36) + 0.1)
		}))
	})
	p.glint(point{-0.36, 0.2}, 0.17)
}
