package art

import "math"

// cuts are the gems' outlines, clockwise, in the order of the colours. No two
// are alike, so a gem can be named without its colour.
var cuts = [...][]point{
	{{-0.46, -0.72}, {0.46, -0.72}, {0.72, -0.46}, {0.72, 0.46}, {0.46, 0.72}, {-0.46, 0.72}, {-0.72, 0.46}, {-0.72, -0.46}},
	around(6, 0, 0.85),
	around(14, 0, 0.8),
	{{0, -0.89}, {0.72, 0}, {0, 0.89}, {-0.72, 0}},
	{{-0.07, -0.76}, {0.07, -0.76}, {0.85, 0.59}, {0.78, 0.72}, {-0.78, 0.72}, {-0.85, 0.59}},
	{{-0.46, -0.66}, {0.46, -0.66}, {0.86, -0.18}, {0, 0.82}, {-0.86, -0.18}},
	{{0, -0.9}, {0.36, -0.42}, {0.62, 0.04}, {0.62, 0.42}, {0.36, 0.74}, {0, 0.84}, {-0.36, 0.74}, {-0.62, 0.42}, {-0.62, 0.04}, {-0.36, -0.42}},
	around(10, 0, 0.9, 0.52),
}

// tableSize is the flat top of a gem, as a part of the whole.
const tableSize = 0.57

// toLight points to the light, at the top left.
var toLight = point{-0.55, -0.83}

// facet is a flat face. Slope is the way that it tilts, and is 0 for a level one.
type facet struct {
	corners []point
	slope   point
}

// facets cuts an outline into a crown, and a table that shows the faces below.
func facets(outline []point) (crown, below []facet, table []point) {
	var centre point
	for _, p := range outline {
		centre = centre.add(p.times(1 / float64(len(outline))))
	}
	for _, p := range outline {
		table = append(table, centre.toward(p, tableSize))
	}
	for i, a := range outline {
		next := (i + 1) % len(outline)
		b, innerA, innerB := outline[next], table[i], table[next]
		along := b.sub(a).unit()
		out, middle := point{along.y, -along.x}, a.toward(b, 0.5)
		if b.sub(a).length() < 0.5 {
			crown = append(crown,
				facet{[]point{a, b, innerA.toward(innerB, 0.5)}, out},
				facet{[]point{a, innerA.toward(innerB, 0.5), innerA}, out.times(0.62).sub(along.times(0.3))},
				facet{[]point{b, innerB, innerA.toward(innerB, 0.5)}, out.times(0.62).add(along.times(0.3))})
		} else {
			crown = append(crown,
				facet{[]point{middle, innerB, innerA}, out.times(0.66)},
				facet{[]point{a, middle, innerA}, out.times(0.95).sub(along.times(0.26))},
				facet{[]point{middle, b, innerB}, out.times(0.95).add(along.times(0.26))})
		}
		// Seen through the table, the far side is the one that catches the light.
		below = append(below, facet{[]point{centre, innerA, innerB}, out.times(-0.17 - 0.09*float64(i%2))})
	}
	return crown, below, table
}

func paintGem(p *painter, outline []point, body color) {
	whole := polygon(outline...)
	crown, below, corners := facets(outline)
	table := polygon(corners...)
	seam := p.pixel() / 2

	p.shadow(whole)
	p.fill(whole.grown(0.028), body.lit(-1).mix(black, 0.25).at)
	for _, f := range crown {
		light := f.slope.dot(toLight)
		p.fill(polygon(f.corners...).grown(seam), func(at point) color {
			// Light that entered at the top glows out through the lower faces.
			glow := 0.55 * smooth(1-at.sub(point{0.3, 0.55}).length()/0.5)
			return body.lit(min(light*0.78+at.dot(toLight)*0.14-0.1+glow, 1))
		})
	}
	for _, f := range below {
		p.fill(polygon(f.corners...).grown(seam), func(at point) color {
			return body.lit(0.1 + f.slope.dot(toLight) + at.dot(toLight)*0.5)
		})
	}
	gleam := func(strength float64) paint {
		return func(at point) color { return white.fade(strength * clamp(0.5+at.dot(toLight)*0.75)) }
	}
	for i, corner := range corners {
		p.fill(stroke(0.014, corner, outline[i]), gleam(0.5))
	}
	p.fill(stroke(0.2, point{-0.6, 0.22}, point{0.22, -0.6}).within(table), white.fade(0.2).at)
	p.fill(stroke(0.05, point{-0.6, 0.5}, point{0.5, -0.6}).within(table), white.fade(0.16).at)
	p.fill(table.edge(0.024), gleam(0.95))
	p.fill(whole.grown(-0.012).edge(0.022), gleam(0.7))

	nearest := corners[0]
	for _, corner := range corners {
		if corner.dot(toLight) > nearest.dot(toLight) {
			nearest = corner
		}
	}
	p.soft(circle(nearest, 0.07), 0.2, white.fade(0.7).at)
	p.fill(star(4, 0.17, 0.032).moved(nearest), white.at)
}

// paintArrows is the mark of a horizontal Line.
func paintArrows(p *painter) {
	arrows := polygon(
		point{-0.9, 0}, point{-0.52, -0.28}, point{-0.56, -0.085}, point{0.56, -0.085}, point{0.52, -0.28},
		point{0.9, 0}, point{0.52, 0.28}, point{0.56, 0.085}, point{-0.56, 0.085}, point{-0.52, 0.28}).grown(0.012)
	p.soft(arrows.grown(0.08), 0.2, black.fade(0.35).at)
	p.outlined(arrows, downward(-0.15, white, 0.3, hex(0xbfe6ff)))
}

// paintCore is the dark heart of a Bomb.
func paintCore(p *painter) { paintCoreIn(p, circle(point{}, 0.41)) }

func paintCoreIn(p *painter, core shape) {
	p.soft(core.grown(0.1), 0.2, black.fade(0.5).at)
	p.fill(core.grown(0.055), downward(-0.4, white, 0.5, hex(0xb9b2dd)))
	p.fill(core, func(at point) color { return hex(0x3a2d63).mix(hex(0x07040f), at.sub(point{-0.15, -0.2}).length()*2.2) })
	p.soft(circle(point{}, 0.17), 0.3, hex(0xff7a2a).fade(0.85).at)
	p.fill(star(8, 0.33, 0.13), func(at point) color { return white.mix(hex(0xffb43a), at.length()*4) })
}

// falloff is 1 at 0, and has eased to nothing at 1.
func falloff(distance, power float64) float64 { return math.Pow(smooth(1-distance), power) }
