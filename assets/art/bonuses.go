package art

import "math"

// paintRocket is two rockets tail to tail, so that it shows both its ways.
func paintRocket(p *painter) {
	nose := circle(point{0.34, 0.44}, 0.76).within(circle(point{0.34, -0.44}, 0.76))
	hull := box(point{}, 0.98, 0.34, 0).within(nose.mirrored())
	p.shadow(hull)
	for _, side := range []float64{-1, 1} {
		fin := polygon(point{0.46, 0.2 * side}, point{0.34, 0.43 * side}, point{0.13, 0.52 * side}, point{0.13, 0.2 * side}).grown(0.035).mirrored()
		p.shadow(fin)
		p.plump(fin, hex(0x2f8cff), 0.1)
	}
	cone := circle(point{1.1, 0}, 0.52)
	p.patterned(hull, cherry, 0.28, p.where(cone.mirrored(), cherry, p.where(cone.grown(0.06).mirrored(), brass, hex(0xf2f0fa).at)))
	p.plump(box(point{}, 0.09, 0.31, 0.06), brass, 0.09)
	for _, x := range []float64{-0.33, 0.33} {
		p.fill(circle(point{x, 0}, 0.135), hex(0x3a3f78).at)
		p.stud(point{x, 0}, 0.09, hex(0x4fd8ff))
	}
}

func paintDynamite(p *painter) {
	p.inset(point{-0.06, 0.08}, 1, 0.07, func(p *painter) {
		p.shadow(box(point{0, 0.05}, 0.62, 0.64, 0.14))
		for n, x := range []float64{-0.4, 0.4, 0} {
			front := float64(n / 2)
			top := -0.5 + 0.03*front
			p.plump(box(point{x, 0.04 + 0.06*front}, 0.22, 0.62+0.03*front, 0.13), hex(0xff4a3c).lit(0.14*front), 0.18)
			p.fill(ellipse(point{x, top + 0.02}, 0.19, 0.1, 0), cherry.lit(-0.8).at)
			p.fill(ellipse(point{x, top}, 0.17, 0.08, 0), hex(0xffd9b0).at)
		}
		p.plump(stroke(0.22, curve(point{-0.55, 0.12}, point{0, 0.26}, point{0.55, 0.12})...), cream, 0.07)
		p.plump(star(8, 0.27, 0.17).grown(0.02).moved(point{0, 0.18}), brass, 0.1)
		p.stud(point{0, 0.18}, 0.08, cherry)
	})
	p.fuse(point{0.14, -0.36}, point{0.22, -0.86}, point{0.62, -0.72})
}

func paintFirefly(p *painter) {
	lamp, shell := hex(0xffe83d), hex(0x19b9a6)
	p.soft(circle(point{0, 0.44}, 0.4), 0.3, lamp.fade(0.7).at)
	for _, wing := range []shape{ellipse(point{0.46, 0.2}, 0.38, 0.19, 0.08), ellipse(point{0.52, -0.2}, 0.45, 0.25, -0.06)} {
		wings := wing.mirrored()
		p.fill(wings.grown(0.035), hex(0x14306e).at)
		p.fill(wings, white.at)
		p.fill(wings.grown(-0.035), func(at point) color { return hex(0x58b8ff).mix(hex(0xeafcff), math.Abs(at.x)*1.3-0.2-at.y*0.3) })
	}
	p.fill(stroke(0.025, curve(point{0.15, -0.05}, point{0.45, -0.25}, point{0.8, -0.3})...).mirrored(), white.at)
	belly := ellipse(point{0, 0.44}, 0.35, 0.44, 0)
	p.fill(belly.grown(0.035), hex(0x6a3a00).at)
	p.fill(belly, func(at point) color {
		away := at.sub(point{0, 0.52}).length()
		return white.mix(lamp, away*5-0.3).mix(hex(0xff9a1f), away*4-1)
	})
	for _, y := range []float64{0.26, 0.46} {
		p.fill(stroke(0.035, curve(point{-0.4, y}, point{0, y + 0.2}, point{0.4, y})...).within(belly), hex(0xe07a00).fade(0.6).at)
	}
	p.plump(ellipse(point{0, 0.02}, 0.27, 0.23, 0), shell.lit(-0.3), 0.2)
	p.outlined(stroke(0.04, curve(point{0.08, -0.55}, point{0.1, -0.84}, point{0.3, -0.84})...).mirrored(), shell.lit(0.5).at)
	p.plump(ellipse(point{0, -0.35}, 0.33, 0.29, 0), shell, 0.28)
	for _, side := range []float64{-1, 1} {
		p.stud(point{0.32 * side, -0.84}, 0.075, lamp)
		p.eye(point{0.14 * side, -0.37}, 0.11)
	}
	p.fill(stroke(0.03, arc(point{0, -0.27}, 0.11, 0.39, 0.61)...), night.at)
}

// paintFirework is a paper shell with a star in a star, for its two bursts.
func paintFirework(p *painter, paper color) {
	middle := point{-0.05, 0.14}
	ball := circle(middle, 0.7)
	p.shadow(ball)
	p.fuse(point{0.25, -0.5}, point{0.35, -0.86}, point{0.68, -0.72})
	p.plump(stroke(0.24, point{0.1, -0.53}, point{0.34, -0.42}), brass, 0.12)
	p.patterned(ball, paper, 0.7, p.where(ball.grown(-0.13).edge(0.045), gold, paper.at))
	p.solid(star(8, 0.47, 0.27).moved(middle), brass, 0.08)
	p.solid(star(8, 0.27, 0.14).moved(middle), hex(0xff4f9a), 0.05)
	p.stud(middle, 0.07, white)
}

// paintBurst is a firework as it opens.
func paintBurst(p *painter, fire color) {
	p.soft(circle(point{}, 0.5), 0.6, fire.fade(0.7).at)
	for n, tip := range around(16, 0, 0.84, 0.62) {
		tint := []color{gold, fire.lit(0.4)}[n%2]
		side := point{-tip.y, tip.x}.times(0.08)
		p.fill(polygon(tip.times(0.2), tip.add(side), tip.sub(side)), func(at point) color { return white.mix(tint, at.length()*1.6) })
		p.fill(circle(tip, 0.085), tint.lit(0.5).at)
	}
	p.glint(point{}, 0.45)
}

// The pairs are drawn from the bonuses that make them.

func paintCrossedRockets(p *painter) {
	p.inset(point{}, 1, 0.25, paintRocket)
	p.inset(point{}, 1, 0, paintRocket)
}

func paintBarrage(p *painter) {
	paintCrossedRockets(p)
	p.inset(point{0.03, -0.03}, 0.62, 0, paintDynamite)
}

// three paints a heap of one bonus.
func three(bonus func(*painter)) func(*painter) {
	return func(p *painter) {
		for _, at := range []point{{0, -0.36}, {-0.4, 0.32}, {0.4, 0.32}} {
			p.inset(at, 0.6, at.x*0.12, bonus)
		}
	}
}

// carried paints a firefly with a bonus slung under it.
func carried(bonus func(*painter)) func(*painter) {
	return func(p *painter) {
		p.inset(point{0, -0.28}, 0.72, 0, paintFirefly)
		p.inset(point{0, 0.38}, 0.64, 0, bonus)
	}
}

// prismatic paints a bonus in a prism's heart.
func prismatic(bonus func(*painter)) func(*painter) {
	return func(p *painter) {
		paintPrism(p)
		p.soft(circle(point{}, 0.5), 0.2, night.fade(0.6).at)
		p.inset(point{}, 0.7, 0, bonus)
	}
}
