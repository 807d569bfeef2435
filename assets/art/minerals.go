package art

import "math"

// paintIce is a block of ice, clear enough to show the gem in it.
func paintIce(p *painter, body color) {
	whole, face := box(point{}, 0.93, 0.93, 0.2), box(point{}, 0.74, 0.74, 0.1)
	p.fill(whole, func(at point) color {
		if depth := face.distance(at); depth < 0 {
			return body.fade(0.09 + 0.1*smooth(1+depth/0.15) + 0.03*mottle(at, 3))
		}
		side := point{0, math.Copysign(1, at.y)}
		if math.Abs(at.x) > math.Abs(at.y) {
			side = point{math.Copysign(1, at.x), 0}
		}
		return body.mix(hex(0x2f8fe0), 0.4-side.dot(toLight)*0.55+0.1*mottle(at, 2)).fade(0.88)
	})
	p.fill(stroke(0.22, point{-0.8, 0.05}, point{0.05, -0.8}).within(face), white.fade(0.24).at)
	p.fill(stroke(0.06, point{-0.8, 0.38}, point{0.38, -0.8}).within(face), white.fade(0.36).at)
	p.fill(stroke(0.03, point{0.88, 0.2}, point{0.56, 0.36}, point{0.5, 0.6}, point{0.26, 0.88}).with(stroke(0.025, point{0.5, 0.6}, point{0.8, 0.74})), white.fade(0.85).at)
	p.fill(face.edge(0.03), downward(-0.7, white.fade(0.9), 0.8, white.fade(0.5)))
	p.fill(whole.edge(0.04), downward(-0.9, white, 0.9, body.lit(-0.2)))
	snow := box(point{0, -0.84}, 0.9, 0.11, 0.11)
	for n, drop := range []float64{0.3, 0.2, 0.1, 0.08, 0.16, 0.36} {
		x := -0.72 + 0.29*float64(n)
		snow = snow.with(polygon(point{x - 0.1, -0.8}, point{x + 0.1, -0.8}, point{x, -0.78 + drop}).grown(0.018))
	}
	p.fill(snow.moved(point{0.01, 0.03}), hex(0x1c5ba8).fade(0.5).at)
	p.fill(snow, downward(-0.85, white, -0.4, body))
	p.glint(point{-0.72, 0.7}, 0.18)
}

// boulder paints a rough stone as faces between its outline and its top.
func (p *painter) boulder(outline []point, top point, body color) {
	whole := polygon(outline...).grown(0.05)
	p.shadow(whole)
	p.fill(whole.grown(0.035), body.lit(-1).mix(black, 0.5).at)
	face := func(light float64) paint {
		return func(at point) color {
			return body.mix(night, 0.2-light*0.62).lit(max(light, 0)*0.6 + at.dot(toLight)*0.12 + 0.05*mottle(at, 9) + 0.05*mottle(at, 2.5))
		}
	}
	p.fill(whole, bevelled(whole, 0.2, func(at point, light float64) color { return face(light * 0.9)(at) }))
	inner := make([]point, len(outline))
	for n, corner := range outline {
		inner[n] = top.toward(corner, 0.5+0.2*luck(n, 1))
	}
	for n, a := range outline {
		next := (n + 1) % len(outline)
		along := outline[next].sub(a).unit()
		p.fill(polygon(a, outline[next], inner[next], inner[n]).grown(p.pixel()/2), face(point{along.y, -along.x}.dot(toLight)*0.7+0.25*luck(n, 2)-0.15))
	}
	p.fill(polygon(inner...), face(0.3))
	p.fill(polygon(inner...).edge(0.025), downward(-0.5, white.fade(0.5), 0.4, color{}))
}

func paintRock(p *painter, body color) {
	p.boulder([]point{{-0.36, -0.68}, {0.14, -0.76}, {0.58, -0.5}, {0.8, 0.02}, {0.74, 0.52}, {0.34, 0.74}, {-0.4, 0.74}, {-0.8, 0.42}, {-0.76, -0.2}}, point{-0.1, -0.16}, body)
	groove := body.mix(night, 0.3)
	p.crack(0.04, groove, point{0.16, -0.72}, point{0.08, -0.36}, point{0.24, -0.14}, point{0.12, 0.1})
	p.crack(0.03, groove, point{0.24, -0.14}, point{0.5, -0.06})
	p.crack(0.035, groove, point{-0.72, 0.36}, point{-0.42, 0.3}, point{-0.26, 0.5})
}

// paintGeode is a stone split open on a hollow of crystals.
func paintGeode(p *painter, crystal color) {
	p.boulder([]point{{-0.6, -0.84}, {0.1, -0.88}, {0.7, -0.8}, {0.88, -0.3}, {0.86, 0.6}, {0.56, 0.86}, {-0.56, 0.86}, {-0.87, 0.56}, {-0.88, -0.4}}, point{}, hex(0x7d6a66))
	hollow := polygon(around(11, 0.02, 0.6, 0.55, 0.63, 0.57)...).grown(0.08)
	p.fill(hollow.grown(0.04), night.at)
	p.fill(hollow, white.mix(crystal, 0.12).at)
	p.fill(hollow.grown(-0.055), crystal.lit(0.35).at)
	p.fill(hollow.grown(-0.1), func(at point) color { return crystal.lit(-1).mix(black, at.length()) })
	p.soft(circle(point{}, 0.14), 0.3, crystal.lit(0.9).at)
	for ring, count := range []int{9, 13} {
		for n := range count {
			turns := (float64(n) + 0.4*luck(n, ring)) / float64(count)
			tip, foot, half := polar(0.13+0.19*float64(ring)+0.08*luck(n, 3), turns), polar(0.48+0.08*float64(ring), turns), polar(0.11, turns+0.25)
			for _, side := range []float64{-1, 1} {
				light := half.unit().times(side).dot(toLight)*0.65 + 0.25*float64(ring) - 0.1
				p.fill(polygon(tip, tip.toward(foot, 0.55).add(half.times(side)), foot.add(half.times(side*0.7)), foot), crystal.lit(light).at)
			}
		}
	}
	p.glint(point{}, 0.24)
	p.glint(point{0.36, 0.3}, 0.13)
}

// paintPrism is a star of glass with every colour in it.
func paintPrism(p *painter) {
	const points = 16
	outline, table := around(points, 0, 0.94, 0.7), around(points/2, 0, 0.42)
	whole := polygon(outline...)
	p.shadow(whole)
	p.fill(whole.grown(0.04), night.at)
	for n, corner := range outline {
		next, inner := outline[(n+1)%points], table[(n+1)/2%len(table)]
		along := next.sub(corner).unit()
		light := point{along.y, -along.x}.dot(toLight)*0.3 + 0.4*float64(n%2) - 0.2
		p.fill(polygon(corner, next, inner).grown(p.pixel()/2), func(at point) color { return rainbow(turnsOf(at)).lit(light) })
	}
	for n, corner := range table {
		next := table[(n+1)%len(table)]
		p.fill(polygon(corner, outline[2*n+1], next).grown(p.pixel()/2), func(at point) color { return rainbow(turnsOf(at) + 0.06).lit(0.95 - at.length()) })
		p.fill(polygon(corner, next, point{}).grown(p.pixel()/2), func(at point) color { return rainbow(float64(n)/8 + 0.5).lit(1.25 - at.length()*1.9) })
		p.fill(stroke(0.016, outline[2*n], corner, outline[2*n+1], next), white.fade(0.65).at)
	}
	p.fill(polygon(table...).edge(0.03), white.at)
	p.fill(whole.grown(-0.012).edge(0.026), white.fade(0.85).at)
	p.glint(point{}, 0.36)
	p.glint(point{-0.46, -0.5}, 0.17)
}

// paintComet is a ball of ice with a tail toward each corner.
func paintComet(p *painter, body color) {
	for n := range 4 {
		turns := 0.125 + float64(n)/4
		tail := func(length, width float64) shape {
			tip := polar(length, turns)
			return polygon(append(curve(polar(width, turns-0.25), polar(length*0.6, turns-0.085*width/0.4), tip), curve(tip, polar(length*0.55, turns+0.02), polar(width, turns+0.25))...)...)
		}
		p.fill(tail(1.24, 0.44).grown(0.035), night.fade(0.9).at)
		p.fill(tail(1.24, 0.44), func(at point) color { return body.mix(hex(0x7a4dff), at.length()*1.3-0.6) })
		p.fill(tail(0.98, 0.26), func(at point) color { return white.mix(body.lit(0.4), at.length()*1.2-0.4) })
	}
	const radius = 0.44
	ball := circle(point{}, radius)
	p.soft(ball.grown(0.1), 0.2, white.fade(0.85).at)
	p.fill(ball.grown(0.03), body.lit(-1).at)
	p.fill(ball, func(at point) color { return body.lit(1.05 - at.sub(point{-0.14, -0.17}).length()*2.6) })
	for n, pit := range []point{{0.17, 0.1}, {-0.13, 0.22}, {0.12, -0.22}} {
		size := 0.1 - 0.022*float64(n)
		p.fill(circle(pit.add(point{0.012, 0.018}), size), body.lit(0.8).at)
		p.fill(circle(pit, size), body.lit(-0.45).at)
	}
	p.glint(point{-0.2, -0.2}, 0.22)
}

// paintBomb is a shell about to burst, with the fire showing through its seams.
func paintBomb(p *painter, fire color) {
	ball := circle(point{}, 0.7)
	p.soft(ball.grown(0.12), 0.3, fire.at)
	p.fill(ball.grown(0.03), fire.lit(0.7).at)
	p.fill(ball, func(at point) color { return hex(0x6a6094).mix(hex(0x07040f), at.sub(point{-0.25, -0.3}).length()*1.3) })
	for n := range 7 {
		turns := float64(n) / 7
		seam := stroke(0.04, point{}, polar(0.3, turns+0.03*luck(n, 0)), polar(0.48, turns-0.04), polar(0.68, turns+0.01))
		p.soft(seam.grown(0.03), 0.1, fire.at)
		p.fill(seam, fire.lit(0.9).at)
	}
	p.soft(circle(point{}, 0.2), 0.3, fire.lit(0.5).at)
	p.fill(star(8, 0.34, 0.15), white.at)
}
