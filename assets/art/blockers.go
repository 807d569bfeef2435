package art

import "math"

// paintBricks is a wall, which loses bricks from the top as it wears.
func paintBricks(p *painter, clay color, worn int) {
	joints := [][]float64{{-0.92, 0, 0.92}, {-0.92, -0.46, 0.46, 0.92}}
	lasts := [][]int{{2, 1}, {3, 2, 1}, {3, 3}, {3, 3, 3}} // how many hits each brick stands
	p.fill(box(point{}, 0.9, 0.9, 0.08), clay.mix(night, 0.78).fade(0.75).at)
	for row := len(lasts) - 1; row >= 0; row-- {
		for n, stands := range lasts[row] {
			if stands <= worn {
				continue
			}
			left, right := joints[row%2][n], joints[row%2][n+1]
			brick := box(point{(left + right) / 2, -0.69 + 0.46*float64(row)}, (right-left)/2-0.03, 0.2, 0.06)
			tone := clay.mix(hex(0xffb070), 0.45*luck(row, n))
			p.fill(brick.grown(0.05), clay.lit(-1).mix(black, 0.4).at)
			p.fill(brick, bevelled(brick, 0.1, func(at point, light float64) color {
				return tone.lit(light*0.8 + at.dot(toLight)*0.14 + 0.06*mottle(at, 7) - 0.08)
			}))
		}
	}
	if worn > 0 {
		p.crack(0.04, clay, point{0.5, 0.05}, point{0.38, 0.2}, point{0.52, 0.3}, point{0.44, 0.42})
	}
	if worn > 1 {
		p.crack(0.04, clay, point{-0.4, 0.05}, point{-0.52, 0.22}, point{-0.34, 0.4}, point{-0.1, 0.62}, point{-0.18, 0.86})
	}
}

// paintCasket is pale, to take a gem's colour, and bare in the middle for its badge.
func paintCasket(p *painter, body color) {
	whole := box(point{}, 0.9, 0.9, 0.2)
	p.shadow(whole)
	p.plump(whole, body.lit(-0.12), 0.2)
	face := box(point{}, 0.64, 0.64, 0.1)
	p.fill(face, func(at point) color {
		u, v := math.Abs(math.Sin((at.x+at.y)*7.4)), math.Abs(math.Sin((at.x-at.y)*7.4))
		return body.lit(-0.5 + 0.42*math.Sqrt(u*v) + at.dot(toLight)*0.15)
	})
	p.solid(face.edge(0.06), cream, 0.03)
	for _, corner := range around(4, 0.125, math.Sqrt2) {
		guard := circle(corner.times(0.88), 0.42).within(whole.grown(0.02))
		p.plump(guard, cream, 0.09)
		p.stud(corner.times(0.71), 0.065, body)
	}
}

// paintSafe is dented by one hit, and sprung by two.
func paintSafe(p *painter, metal color, worn int) {
	whole, door := box(point{}, 0.91, 0.91, 0.16), box(point{}, 0.68, 0.68, 0.1)
	p.shadow(whole)
	p.plump(whole, metal.lit(-0.35), 0.14)
	p.fill(door.grown(0.05), night.at)
	leaf := func(p *painter) {
		p.solid(door, metal, 0.09)
		p.fill(stroke(0.24, point{-0.7, 0.1}, point{0.1, -0.7}).within(door), white.fade(0.13).at)
		p.soft(circle(point{0.02, 0.06}, 0.46), 0.12, black.fade(0.4).at)
		for n, tip := range around(6, 0.04*float64(worn), 0.5) {
			if n >= 2*worn {
				p.plump(stroke(0.08, point{}, tip).with(circle(tip, 0.075)), brass, 0.06)
			}
		}
		p.plump(circle(point{}, 0.33).edge(0.1), brass, 0.05)
		p.plump(circle(point{}, 0.17), steel.lit(0.4), 0.17)
		if worn > 0 {
			p.crack(0.045, metal, point{0.66, -0.56}, point{0.44, -0.46}, point{0.4, -0.26})
			p.crack(0.045, metal, point{-0.5, 0.66}, point{-0.42, 0.48}, point{-0.56, 0.3})
		}
	}
	if worn < 2 {
		leaf(p)
	} else {
		for n := range 6 {
			p.plump(ellipse(point{0.46 + 0.05*luck(n, 0), 0.56 - 0.2*float64(n)}, 0.2, 0.11, 0), brass, 0.1)
		}
		p.inset(point{-0.2, 0.1}, 0.92, -0.035, leaf)
		p.glint(point{0.56, -0.46}, 0.22)
	}
	for _, y := range []float64{-0.4, 0.4}[min(worn, 1):] {
		p.plump(box(point{-0.72, y}, 0.08, 0.17, 0.06), brass, 0.08)
	}
}

func paintPillar(p *painter, marble color) {
	shaft := box(point{}, 0.56, 0.7, 0)
	p.shadow(box(point{}, 0.8, 0.9, 0.1))
	p.fill(shaft.grown(0.035), night.at)
	p.fill(shaft, func(at point) color {
		across := max(min(at.x/0.57, 1), -1)
		flute := math.Sin(math.Asin(across) * 13)
		return marble.lit(0.35+0.2*flute).mix(hex(0x3a3566), 0.55*math.Pow(math.Abs(across+0.35), 1.5)+0.22*smooth(flute)+0.5*smooth((-0.25-at.y)*4))
	})
	for _, side := range []float64{-1, 1} {
		p.plump(box(point{0, 0.56 * side}, 0.68, 0.08, 0.08), brass, 0.08)
		p.solid(box(point{0, 0.78 * side}, 0.88, 0.14, 0.05), marble, 0.09)
	}
	for _, x := range []float64{-0.7, 0.7} {
		p.plump(circle(point{x, -0.56}, 0.2), marble, 0.1)
		p.fill(circle(point{x, -0.56}, 0.09).edge(0.04), marble.lit(-0.8).at)
	}
}

// paintStrongbox is barred, and shut with a lock of the same silver as its key.
func paintStrongbox(p *painter, wood color) {
	whole := box(point{}, 0.9, 0.9, 0.14)
	p.shadow(whole)
	p.fill(whole, func(at point) color { return wood.lit(-0.25 - at.length()*0.7) })
	for _, x := range []float64{-0.48, -0.16, 0.16, 0.48} {
		p.plump(stroke(0.11, point{x, -0.8}, point{x, 0.8}), iron.lit(-0.3), 0.06)
	}
	p.plump(whole.grown(-0.08).edge(0.17), wood, 0.09)
	for _, corner := range around(4, 0.125, 1.11) {
		p.stud(corner, 0.05, steel)
	}
	block := box(point{0, 0.2}, 0.46, 0.38, 0.14)
	p.shadow(block.grown(0.04))
	p.plump(stroke(0.54, point{0, -0.28}, point{0, 0.2}).edge(0.14), steel.lit(0.3), 0.07)
	p.plump(block, steel.lit(0.55), 0.16)
	p.keyhole(point{0, 0.19}, 0.21, steel)
}

// paintCupboard loses its doors to the first hit, and a plate to each one after.
func paintCupboard(p *painter, wood color, worn int) {
	whole, inside := box(point{0, 0.02}, 0.88, 0.88, 0.04), box(point{0, 0.02}, 0.76, 0.72, 0.02)
	p.shadow(whole)
	p.fill(whole.grown(0.02), wood.lit(-1).mix(black, 0.4).at)
	p.fill(inside.grown(0.06), func(at point) color {
		return hex(0x1d5a66).lit(-0.75*smooth(1-math.Mod(at.y+0.8, 0.8)/0.4) - 0.25*smooth(math.Cos(at.x*25)*8-7) - 0.1)
	})
	for n, at := range []point{{0.38, -0.34}, {-0.38, 0.42}, {-0.38, -0.34}, {0.38, 0.42}} {
		if n >= worn-1 {
			p.inset(at, 0.34, 0, paintPlate)
		}
	}
	p.plank(point{-0.8, 0.02}, point{0.8, 0.02}, 0.09, wood)
	for _, side := range []float64{-1, 1} {
		p.plank(point{0.83 * side, -0.8}, point{0.83 * side, 0.8}, 0.14, wood)
		if worn > 0 {
			p.stud(point{0.8 * side, -0.45}, 0.025, brass)
			p.stud(point{0.8 * side, 0.48}, 0.025, brass)
			continue
		}
		door := box(point{0.385 * side, 0.02}, 0.33, 0.68, 0.02)
		p.fill(door, hex(0xbfeaff).fade(0.22).at)
		p.fill(stroke(0.16, point{0.385*side - 0.4, 0.1}, point{0.385*side + 0.4, -0.7}).within(door), white.fade(0.25).at)
		p.fill(door.edge(0.13), wood.lit(-1).at)
		p.fill(door.edge(0.1), bevelled(door.edge(0.1), 0.04, func(_ point, light float64) color { return wood.lit(0.15 + light*0.7) }))
		p.stud(point{0.07 * side, 0.04}, 0.05, brass)
	}
	p.plank(point{-0.9, 0.84}, point{0.9, 0.84}, 0.2, wood)
	p.plank(point{-0.92, -0.83}, point{0.92, -0.83}, 0.22, wood.lit(0.15))
	p.solid(polygon(point{-0.16, -0.83}, point{0, -0.89}, point{0.16, -0.83}, point{0, -0.77}), brass, 0.04)
}

func paintPlate(p *painter) {
	cobalt := hex(0x2a62d9)
	whole := circle(point{}, 0.88)
	p.shadow(whole)
	p.patterned(whole, cobalt, 0.2, p.where(circle(point{}, 0.69).edge(0.15), cobalt, hex(0xf4f6ff).at))
	p.fill(circle(point{}, 0.52), func(at point) color { return white.mix(steel, 0.3+at.dot(toLight)) })
	for n, petal := range around(6, 0, 0.24) {
		p.fill(ellipse(petal, 0.14, 0.08, float64(n)/6+0.25), cobalt.at)
	}
	p.fill(circle(point{}, 0.08), brass.at)
}
