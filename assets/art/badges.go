package art

import "math"

// paintRewardStar is a plump star, as a level gives.
func paintRewardStar(p *painter, body color) {
	tips := around(10, 0, 0.76, 0.39)
	centre := point{0, 0.06}
	whole := polygon(tips...).grown(0.15).moved(centre)
	p.shadow(whole)
	p.fill(whole.grown(0.045), body.lit(-1).mix(black, 0.2).at)
	p.fill(whole, bevelled(whole, 0.22, func(at point, light float64) color { return body.lit(light*0.75 - at.y*0.3 + 0.05) }))
	for n, corner := range tips {
		next := tips[(n+1)%len(tips)]
		along := next.sub(corner).unit()
		light := point{along.y, -along.x}.dot(toLight)
		p.fill(polygon(point{}, corner.times(0.9), next.times(0.9)).moved(centre), body.lit(0.15+light*0.5).fade(0.6).at)
	}
	p.soft(ellipse(point{-0.1, -0.42}, 0.2, 0.06, -0.18), 0.05, white.fade(0.75).at)
}

func paintLock(p *painter, body color) {
	steel := hex(0xb9bfdc)
	shackle := circle(point{0, -0.38}, 0.34).with(polygon(point{-0.34, -0.38}, point{0.34, -0.38}, point{0.34, 0.2}, point{-0.34, 0.2}))
	hoop := shape{shackle.low, shackle.high, func(at point) float64 {
		return math.Abs(point{at.x, min(at.y+0.38, 0)}.length() - 0.34)
	}}.grown(0.1).within(shackle.grown(0.11))
	block := box(point{0, 0.32}, 0.62, 0.48, 0.18)
	p.shadow(block)
	p.solid(hoop, steel, 0.1)
	p.solid(block, body, 0.16)
	hole := circle(point{0, 0.22}, 0.14).with(polygon(point{-0.05, 0.25}, point{0.05, 0.25}, point{0.09, 0.56}, point{-0.09, 0.56}))
	p.fill(hole.moved(point{0.015, 0.025}), body.lit(0.7).at)
	p.fill(hole, night.at)
}

func paintKey(p *painter, body color) {
	bow, tip := point{-0.34, -0.36}, point{0.66, 0.64}
	along := tip.sub(bow).unit()
	across := point{-along.y, along.x}
	key := circle(bow, 0.4).with(stroke(0.2, bow, tip))
	for _, lobe := range []point{along, across, across.times(-1)} {
		key = key.with(circle(bow.sub(lobe.times(0.31)), 0.21))
	}
	for _, back := range []float64{0.09, 0.36} {
		root := tip.sub(along.times(back))
		key = key.with(stroke(0.17, root, root.add(across.times(0.31))))
	}
	p.shadow(key)
	p.solid(key, body, 0.1)
	collar := bow.add(along.times(0.54))
	p.solid(stroke(0.13, collar.add(across.times(0.14)), collar.sub(across.times(0.14))), body.lit(0.3), 0.07)
	p.fill(circle(bow, 0.24), bevelled(circle(bow, 0.24), 0.1, func(_ point, light float64) color { return body.lit(-0.3 - light) }))
	p.fill(circle(bow, 0.18), night.at)
	p.glint(point{-0.62, -0.62}, 0.22)
}

// paintExit marks where cargo leaves the board.
func paintExit(p *painter, body color) {
	p.solid(polygon(point{-0.3, -0.66}, point{0.3, -0.66}, point{0.3, -0.1}, point{0.72, -0.1}, point{0, 0.7}, point{-0.72, -0.1}, point{-0.3, -0.1}).grown(0.12), night, 0.01)
	p.solid(polygon(point{-0.24, -0.58}, point{0.24, -0.58}, point{0.24, -0.02}, point{0.56, -0.02}, point{0, 0.6}, point{-0.56, -0.02}, point{-0.24, -0.02}).grown(0.05), body, 0.16)
}

// paintCrown is what a chapter gives for all of its stars.
func paintCrown(p *painter, body color) {
	tips := []point{{-0.76, -0.3}, {0, -0.6}, {0.76, -0.3}}
	crown := polygon(point{-0.6, 0.5}, tips[0], point{-0.32, 0.04}, tips[1], point{0.32, 0.04}, tips[2], point{0.6, 0.5}).grown(0.04)
	for _, tip := range tips {
		crown = crown.with(circle(tip, 0.13))
	}
	band := box(point{0, 0.56}, 0.68, 0.13, 0.08)
	p.shadow(crown.with(band))
	p.solid(crown, body, 0.12)
	p.solid(band, body.lit(0.15), 0.08)
	p.solid(polygon(point{0, -0.04}, point{0.15, 0.17}, point{0, 0.38}, point{-0.15, 0.17}), hex(0xf0325a), 0.08)
	for _, x := range []float64{-0.41, 0.41} {
		p.solid(circle(point{x, 0.27}, 0.08), hex(0x3fa9ff), 0.06)
	}
	p.glint(point{-0.05, -0.65}, 0.22)
}

// paintTrophy stands at the end of a map.
func paintTrophy(p *painter, body color) {
	cup := ellipse(point{0, -0.62}, 0.52, 0.84, 0).within(box(point{0, -0.2}, 0.6, 0.5, 0))
	stem := polygon(point{-0.1, 0.1}, point{0.1, 0.1}, point{0.08, 0.4}, point{0.28, 0.58}, point{-0.28, 0.58}, point{-0.08, 0.4})
	plinth := box(point{0, 0.71}, 0.44, 0.14, 0.05)
	p.shadow(cup.with(stem).with(plinth))
	for _, side := range []float64{-1, 1} {
		p.solid(stroke(0.11, append(curve(point{0.45 * side, -0.54}, point{0.95 * side, -0.66}, point{0.76 * side, -0.26}), point{0.6 * side, -0.08}, point{0.34 * side, 0})...), body.lit(-0.15), 0.06)
	}
	p.solid(stem, body.lit(-0.1), 0.08)
	p.solid(cup, body, 0.3)
	p.solid(box(point{0, -0.72}, 0.58, 0.07, 0.06), body.lit(0.25), 0.06)
	p.solid(plinth, hex(0x5b4a8c), 0.07)
	p.fill(box(point{0, 0.71}, 0.22, 0.05, 0.02), body.at)
	p.solid(polygon(point{0, -0.52}, point{0.2, -0.28}, point{0, -0.02}, point{-0.2, -0.28}), hex(0xf0325a), 0.12)
	p.glint(point{-0.36, -0.56}, 0.24)
}
