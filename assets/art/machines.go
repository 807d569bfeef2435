package art

import "math"

func paintMailbox(p *painter, enamel color) {
	whole := circle(point{0, -0.2}, 0.7).with(box(point{0, 0.28}, 0.7, 0.5, 0))
	p.shadow(whole)
	p.plump(whole, enamel, 0.3)
	p.plump(box(point{0, 0.8}, 0.84, 0.11, 0.07), enamel.lit(-0.6), 0.09)
	p.plump(box(point{0, -0.28}, 0.52, 0.16, 0.1), brass, 0.07)
	p.fill(box(point{0, -0.28}, 0.43, 0.07, 0.05), night.at)
	p.inset(point{0, 0.1}, 0.56, -0.02, func(p *painter) { paintLetter(p, cream) })
	p.fill(box(point{0, -0.3}, 0.43, 0.05, 0.05), night.at)
	p.stud(point{0, -0.66}, 0.075, brass)
}

func paintLetter(p *painter, paper color) {
	whole := box(point{}, 0.8, 0.6, 0.08)
	p.shadow(whole)
	p.outlined(whole, downward(-0.6, white, 0.6, paper))
	p.fill(stroke(0.05, point{0.76, 0.56}, point{0.2, 0}).mirrored(), paper.lit(-0.35).at)
	p.fill(stroke(0.07, point{-0.76, -0.54}, point{0, 0.14}, point{0.76, -0.54}), paper.lit(-0.6).at)
	p.plump(circle(point{0, 0.12}, 0.2), cherry, 0.15)
}

// paintCannon is seen from above, so that it can be turned. A lamp lights with each hit.
func paintCannon(p *painter, metal color, charge int) {
	deck := box(point{0, 0.36}, 0.6, 0.5, 0.12)
	p.shadow(deck)
	p.solid(deck, oak, 0.1)
	for _, x := range []float64{-0.72, 0.72} {
		p.plump(box(point{x * 1.2, 0.34}, 0.08, 0.11, 0.05), brass, 0.08)
		p.patterned(box(point{x, 0.34}, 0.14, 0.56, 0.13), oak, 0.14, p.where(box(point{x, 0.34}, 0.05, 0.6, 0), steel, oak.lit(-0.3).at))
	}
	barrel := circle(point{0, 0.42}, 0.39).with(polygon(point{-0.29, -0.72}, point{0.29, -0.72}, point{0.39, 0.42}, point{-0.39, 0.42}))
	p.shadow(barrel)
	p.plump(circle(point{0, 0.84}, 0.11), brass, 0.11)
	p.plump(barrel, metal, 0.33)
	p.plump(box(point{0, -0.34}, 0.36, 0.06, 0.05), brass, 0.06)
	p.plump(ellipse(point{0, -0.72}, 0.39, 0.22, 0), brass, 0.09)
	fire := hex(0xff5a1f)
	p.fill(ellipse(point{0, -0.74}, 0.28, 0.135, 0), black.mix(fire, 0.48*float64(charge)).at)
	for n := range 3 {
		at := point{0, 0.54 - 0.3*float64(n)}
		p.fill(circle(at, 0.145), brass.at)
		if n >= charge {
			p.stud(at, 0.1, hex(0x2c2448))
			continue
		}
		p.soft(circle(at, 0.17), 0.16, fire.at)
		p.fill(circle(at, 0.115), func(q point) color { return white.mix(gold, q.sub(at).length()*14-0.8) })
	}
}

func paintPearl(p *painter, nacre color) {
	ball := circle(point{}, 0.66)
	p.shadow(ball)
	p.fill(ball.grown(0.035), hex(0x4a2f6e).at)
	p.fill(ball, func(at point) color {
		away := at.sub(point{-0.18, -0.24}).length()
		return white.mix(nacre.mix(rainbow(away*1.2+0.2), 0.14), away*2.6).mix(hex(0x9a7ac8), smooth(away*1.9-0.75)*0.8).
			mix(hex(0xd8fbff), smooth((-at.dot(toLight)-0.46)*6)*0.85)
	})
	p.soft(ellipse(point{-0.22, -0.32}, 0.2, 0.12, -0.1), 0.05, white.at)
	p.glint(point{0.42, -0.42}, 0.22)
}

func paintOyster(p *painter, shell color) {
	hinge := point{0, 0.36}
	p.shadow(circle(point{0, 0.05}, 0.82))
	for _, n := range []float64{-3, 3, -2, 2, -1, 1, 0} {
		tip := hinge.add(polar(1.06-0.032*n*n, n*0.058))
		side := polar(0.18, n*0.058+0.25)
		rib := circle(tip, 0.19).with(polygon(hinge, tip.add(side), tip.sub(side)))
		p.patterned(rib, shell, 0.12, func(at point) color { return hex(0xffe0f0).mix(shell, at.sub(hinge).length()*1.5-0.6) })
	}
	bowl := ellipse(point{0, 0.5}, 0.88, 0.4, 0)
	p.plump(bowl, shell, 0.2)
	for n := -3.0; n <= 3; n++ {
		p.fill(stroke(0.03, point{n * 0.26, 0.5}, point{n * 0.17, 0.9}).within(bowl), shell.lit(-0.7).at)
	}
	p.plump(ellipse(point{0, 0.4}, 0.76, 0.22, 0), hex(0xff9ac4), 0.14)
	p.inset(point{0, 0.12}, 0.56, 0, func(p *painter) { paintPearl(p, hex(0xffe6f4)) })
}

func paintHive(p *painter, straw color) {
	p.shadow(box(point{0, 0.2}, 0.8, 0.66, 0.4))
	p.plump(circle(point{0, -0.74}, 0.13).edge(0.07), oak, 0.04)
	p.plank(point{-0.86, 0.82}, point{0.86, 0.82}, 0.18, oak)
	for n, half := range []float64{0.62, 0.64, 0.56, 0.42, 0.18} {
		y := 0.56 - 0.27*float64(n)
		coil := stroke(0.33, curve(point{-half, y}, point{0, y + 0.1*half}, point{half, y})...)
		p.patterned(coil, straw, 0.17, func(at point) color { return straw.lit(0.1*math.Sin(at.x*34+at.y*22) - 0.04*float64(2-n)) })
	}
	door := stroke(0.4, point{0, 0.42}, point{0, 0.8}).within(box(point{}, 1, 0.72, 0))
	p.fill(door.grown(0.04), straw.lit(-0.8).at)
	p.fill(door, night.at)
	p.inset(point{0.6, -0.56}, 0.38, -0.05, func(p *painter) {
		for _, x := range []float64{0.2, -0.2} {
			p.outlined(ellipse(point{x, -0.5}, 0.26, 0.38, x*0.3), hex(0xe0f6ff).at)
		}
		p.patterned(ellipse(point{0, 0.1}, 0.76, 0.54, 0), night, 0.4, func(at point) color { return hex(0xffd52e).mix(night, math.Sin(at.x*11+1)*5-1) })
		p.eye(point{-0.5, 0}, 0.15)
	})
}

func paintHammer(p *painter, head color) {
	p.inset(point{}, 1, 0.11, func(p *painter) {
		block := box(point{0, -0.44}, 0.56, 0.3, 0.1)
		p.shadow(block)
		p.plump(stroke(0.21, point{0, -0.8}, point{0, 0.8}), oak, 0.11)
		p.patterned(stroke(0.26, point{0, 0.36}, point{0, 0.8}), cherry, 0.13, func(at point) color { return cherry.lit(-0.5 * smooth(math.Sin(at.y*42+at.x*16)*2-1)) })
		p.plump(block, head, 0.24)
		p.plump(box(point{0.56, -0.44}, 0.12, 0.36, 0.08).mirrored(), brass, 0.11)
		p.solid(star(4, 0.2, 0.08).moved(point{0, -0.44}), brass, 0.05)
	})
}

// paintBow shoots along a row.
func paintBow(p *painter, wood color) {
	limb := stroke(0.16, curve(point{-0.14, -0.8}, point{0.86, 0}, point{-0.14, 0.8})...)
	p.shadow(limb)
	p.outlined(stroke(0.035, point{-0.14, -0.8}, point{-0.56, 0}, point{-0.14, 0.8}), cream.at)
	p.plump(limb, wood, 0.08)
	for _, side := range []float64{-1, 1} {
		p.plump(circle(point{-0.16, 0.81 * side}, 0.11), brass, 0.11)
		p.plump(polygon(point{-0.42, 0}, point{-0.62, 0.2 * side}, point{-0.9, 0.2 * side}, point{-0.74, 0}), cherry, 0.06)
	}
	p.plump(stroke(0.22, point{0.35, -0.14}, point{0.35, 0.14}), hex(0x2f8cff), 0.11)
	p.plump(stroke(0.09, point{-0.74, 0}, point{0.6, 0}), cream, 0.05)
	p.solid(polygon(point{0.54, -0.23}, point{0.95, 0}, point{0.54, 0.23}, point{0.62, 0}), steel.lit(0.4), 0.1)
}

// paintAnvil drops down a column.
func paintAnvil(p *painter, metal color) {
	for n, x := range []float64{-0.36, 0.08, 0.52} {
		top := -0.78 - 0.14*float64(n%2)
		p.fill(stroke(0.1, point{x, top}, point{x, -0.52}), downward(top, white.fade(0.15), -0.5, white))
	}
	horn := polygon(append(curve(point{-0.92, -0.26}, point{-0.74, 0.1}, point{-0.2, 0.1}), point{-0.2, -0.26})...)
	whole := box(point{0.24, -0.14}, 0.64, 0.2, 0.05).with(horn).melted(box(point{0.1, 0.3}, 0.22, 0.4, 0), 0.3).melted(box(point{0.1, 0.7}, 0.6, 0.13, 0.07), 0.3)
	p.shadow(whole)
	p.plump(whole, metal, 0.16)
	p.solid(box(point{0.24, -0.28}, 0.64, 0.07, 0.04), steel.lit(0.5), 0.05)
	p.solid(polygon(point{-0.08, 0.18}, point{0.28, 0.18}, point{0.1, 0.48}), brass, 0.06)
}
