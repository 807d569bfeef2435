package art

import "math"

// paintBall is a glossy ball. Its mark is the outline of the gem of its colour.
func paintBall(p *painter, mark []point, body color) {
	const radius = 0.82
	whole := circle(point{}, radius)
	p.soft(ellipse(point{0.04, 0.73}, 0.6, 0.19, 0), 0.2, black.fade(0.6).at)
	p.fill(whole, func(at point) color {
		n := at.times(1 / radius)
		facing := math.Sqrt(max(1-n.dot(n), 0))
		bounce := 0.75 * smooth(1-at.sub(point{0.28, 0.62}).length()/0.55)
		return body.lit(min(n.dot(toLight)*0.5+facing*0.8-0.78+bounce, 1))
	})
	inlay := polygon(scaled(mark, 0.4)...).moved(point{0, 0.05})
	p.fill(inlay.grown(0.035), body.lit(-0.9).fade(0.75).at)
	p.fill(inlay, downward(-0.3, body.lit(1), 0.4, body.lit(0.5)))
	p.soft(ellipse(point{-0.2, -0.46}, 0.36, 0.19, -0.07), 0.06, downward(-0.68, white.fade(0.9), -0.25, white.fade(0.05)))
	p.fill(whole.grown(-0.012).edge(0.022), downward(-0.7, white.fade(0.4), 0.3, color{}))
}

// stoneCut is a rough quad, plainer than any gem.
var stoneCut = []point{{-0.74, -0.7}, {0.72, -0.74}, {0.75, 0.72}, {-0.71, 0.74}}

func paintStone(p *painter) {
	lime, whole, face := hex(0xa6d62c), polygon(stoneCut...), polygon(scaled(stoneCut, 0.8)...)
	p.shadow(whole)
	p.fill(whole.grown(0.03), func(at point) color { return lime.lit(at.unit().dot(toLight)*0.6 - 0.35) })
	p.fill(face.grown(0.02), func(at point) color {
		grain := math.Sin(at.x*31+math.Sin(at.y*17)*2) * math.Sin(at.y*37+math.Sin(at.x*23)*2)
		return lime.lit(at.dot(toLight)*0.2 - 0.15 + grain*0.09)
	})
	for _, crack := range [][]point{
		{{-0.2, -0.58}, {-0.08, -0.25}, {-0.24, 0}, {-0.05, 0.2}}, {{-0.08, -0.25}, {0.25, -0.14}}, {{0.6, 0.22}, {0.3, 0.32}, {0.22, 0.6}},
	} {
		p.fill(stroke(0.035, crack...).moved(point{0.02, 0.025}), lime.lit(0.6).at)
		p.fill(stroke(0.045, crack...), lime.lit(-1).at)
	}
}

// paintWeb is the wildcard: a web in every colour.
func paintWeb(p *painter) {
	const spokes = 8
	pastel := func(at point) color {
		turn := math.Atan2(at.y, at.x)
		return color{0.68 + 0.32*math.Cos(turn), 0.68 + 0.32*math.Cos(turn-2.1), 0.68 + 0.32*math.Cos(turn+2.1), 1}.mix(white, 0.75-at.length()*1.3)
	}
	backing := polygon(around(2*spokes, 0, 0.8, 0.66)...)
	p.shadow(backing)
	p.fill(backing, func(at point) color { return night.mix(pastel(at), 0.22) })
	for _, radius := range []float64{0.3, 0.54, 0.8} {
		p.fill(polygon(around(2*spokes, 0, radius, radius*0.83)...).edge(0.055), pastel)
	}
	for _, tip := range around(spokes, 0, 0.9) {
		p.fill(stroke(0.055, point{}, tip), pastel)
	}
	p.soft(circle(point{}, 0.12), 0.14, white.at)
}

func paintButterfly(p *painter) {
	for _, side := range []float64{-1, 1} {
		upper, lower := ellipse(point{0.44 * side, -0.27}, 0.5, 0.32, -0.115*side), ellipse(point{0.33 * side, 0.36}, 0.38, 0.25, 0.14*side)
		p.shadow(upper.with(lower))
		for _, wing := range []shape{lower, upper} {
			p.fill(wing.grown(0.035), night.at)
			p.fill(wing, hex(0xffe9fb).at)
			p.fill(wing.grown(-0.04), func(at point) color { return hex(0xffe07a).mix(hex(0xff4fc3), at.length()*1.5-0.15) })
		}
		p.fill(circle(point{0.56 * side, -0.39}, 0.13), hex(0x4a1478).at)
		p.fill(circle(point{0.56 * side, -0.39}, 0.065), white.at)
		p.fill(circle(point{0.41 * side, 0.46}, 0.075), white.at)
		p.fill(stroke(0.035, point{0, -0.35}, point{0.08 * side, -0.62}, point{0.2 * side, -0.76}), hex(0xffe9fb).at)
	}
	p.outlined(stroke(0.13, point{0, -0.32}, point{0, 0.45}), downward(-0.4, hex(0xb78cff), 0.5, hex(0x4a1478)))
}

// paintSuperMark says that a tile clears its row and its column.
func paintSuperMark(p *painter) {
	cross := star(4, 0.92, 0.2)
	p.soft(cross.grown(0.06), 0.2, black.fade(0.35).at)
	p.outlined(cross, func(at point) color { return white.mix(gold, at.length()*1.5) })
	p.soft(circle(point{}, 0.14), 0.25, white.at)
}

func paintMine(p *painter) {
	body := circle(point{}, 0.48)
	for _, tip := range around(8, 0, 0.68) {
		p.outlined(stroke(0.12, tip.times(0.5), tip), hex(0xc9c2e8).at)
	}
	p.fill(body.grown(0.035), downward(-0.5, hex(0xc9c2e8), 0.5, hex(0x5b5287)))
	p.fill(body, func(at point) color {
		return hex(0x5b5287).mix(hex(0x07040f), at.sub(point{-0.18, -0.22}).length()*1.7)
	})
	p.soft(circle(point{}, 0.17), 0.2, hex(0xff3b30).at)
	p.fill(circle(point{}, 0.08), hex(0xffe2b0).at)
	p.soft(ellipse(point{-0.2, -0.27}, 0.13, 0.07, -0.1), 0.05, white.fade(0.7).at)
}

func paintFlag(p *painter, cloth color) {
	p.outlined(stroke(0.1, point{-0.28, -0.56}, point{-0.28, 0.52}).with(stroke(0.13, point{-0.48, 0.56}, point{-0.02, 0.56})), downward(-0.6, white, 0.6, gold))
	p.outlined(polygon(point{-0.22, -0.58}, point{0.58, -0.24}, point{-0.22, 0.12}).grown(0.02), downward(-0.55, cloth.lit(0.4), 0.1, cloth.lit(-0.3)))
}

// paintCover is a closed cell, cut like a flat gem.
func paintCover(p *painter, body color) {
	p.fill(roundedSquare(0.95, 0.22), func(at point) color {
		if math.Abs(at.x) > math.Abs(at.y) {
			return body.lit(-0.28 - at.x*0.25 - at.y*0.2)
		}
		return body.lit(-0.28 - at.y*0.55)
	})
	face := roundedSquare(0.78, 0.14)
	p.fill(face, func(at point) color { return body.lit(at.dot(toLight)*0.2 - 0.17) })
	p.fill(stroke(0.3, point{-0.9, 0.25}, point{0.25, -0.9}).within(face), white.fade(0.06).at)
	p.fill(face.edge(0.03), downward(-0.8, white.fade(0.4), 0.8, white.fade(0.04)))
}
