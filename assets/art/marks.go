package art

import "math"

// These are the parts from which a piece with no picture is put together: a
// body, and a mark for each of its components.

func roundedSquare(half, radius float64) shape {
	return polygon(around(4, 0.125, (half-radius)*math.Sqrt2)...).grown(radius)
}

// paintMedal is the body of a loose piece with no colour.
func paintMedal(p *painter, body color) {
	whole := polygon(around(8, 1.0/16, 0.72)...).grown(0.1)
	p.shadow(whole)
	p.fill(whole.grown(0.03), body.lit(-1).mix(black, 0.3).at)
	p.fill(whole, func(at point) color { return body.lit(at.unit().dot(toLight)*0.65 - 0.05) })
	face := whole.grown(-0.15)
	p.fill(face, func(at point) color { return body.lit(at.dot(toLight)*0.3 - 0.2) })
	p.fill(stroke(0.22, point{-0.7, 0.15}, point{0.15, -0.7}).within(face), white.fade(0.13).at)
	p.fill(face.edge(0.03), downward(-0.6, black.fade(0.35), 0.6, white.fade(0.45)))
}

// paintBlock is the body of a fixed piece with no colour, bolted to its cell.
func paintBlock(p *painter, body color) {
	paintCover(p, body)
	for _, corner := range around(4, 0.125, 0.86) {
		p.fill(circle(corner, 0.085), body.lit(-0.9).at)
		p.fill(circle(corner.add(point{-0.012, -0.015}), 0.055), body.lit(0.7).at)
	}
}

// paintTile is a floor.
func paintTile(p *painter, body color) {
	whole := roundedSquare(0.96, 0.2)
	p.fill(whole, func(at point) color {
		return body.lit(-0.45 + 0.12*math.Sin((at.x+at.y)*13) + 0.3*max(math.Abs(at.x), math.Abs(at.y))).fade(0.62)
	})
	p.fill(whole.grown(-0.03).edge(0.05), body.lit(0.3).fade(0.85).at)
}

// paintPane holds a coloured piece in place.
func paintPane(p *painter, body color) {
	whole := roundedSquare(0.93, 0.2)
	p.fill(whole, func(at point) color { return body.fade(0.2 + 0.5*math.Pow(max(math.Abs(at.x), math.Abs(at.y)), 4)) })
	p.fill(stroke(0.24, point{-0.9, 0.2}, point{0.2, -0.9}).within(whole), white.fade(0.3).at)
	p.fill(stroke(0.07, point{-0.9, 0.55}, point{0.55, -0.9}).within(whole), white.fade(0.3).at)
	p.fill(whole.edge(0.06), downward(-0.9, white, 0.9, body.lit(-0.25)))
}

// paintArrow is one shot, to the right.
func paintArrow(p *painter) {
	arrow := polygon(point{0, -0.085}, point{0.56, -0.085}, point{0.52, -0.28}, point{0.9, 0}, point{0.52, 0.28}, point{0.56, 0.085}, point{0, 0.085})
	p.outlined(arrow.grown(0.012), downward(-0.15, white, 0.3, hex(0xbfe6ff)))
}

func paintDiamondCore(p *painter) { paintCoreIn(p, polygon(around(4, 0, 0.5)...).grown(0.05)) }

func paintBolt(p *painter, body color) {
	bolt := polygon(point{0.2, -0.66}, point{-0.36, 0.1}, point{-0.04, 0.1}, point{-0.2, 0.66}, point{0.38, -0.14}, point{0.05, -0.14}).grown(0.015)
	p.soft(bolt.grown(0.1), 0.25, body.fade(0.5).at)
	p.outlined(bolt, downward(-0.5, white, 0.5, body))
}

// paintRing says that any swap sets a piece off.
func paintRing(p *painter, body color) {
	p.outlined(circle(point{}, 0.85).edge(0.06), downward(-0.8, white, 0.6, body))
	for _, at := range around(4, 0.125, 0.85) {
		p.outlined(star(4, 0.19, 0.07).moved(at), white.at)
	}
}

func paintCracks(p *painter, body color) {
	for _, crack := range [][]point{
		{{-0.1, -0.72}, {0.06, -0.34}, {-0.16, -0.02}, {0.1, 0.3}, {-0.02, 0.7}}, {{-0.16, -0.02}, {-0.44, 0.08}, {-0.68, -0.06}}, {{0.06, -0.34}, {0.42, -0.22}, {0.66, -0.36}},
	} {
		p.fill(stroke(0.04, crack...).moved(point{0.025, 0.03}), white.fade(0.4).at)
		p.fill(stroke(0.055, crack...), body.fade(0.8).at)
	}
}

// paintBuds says that a piece spreads.
func paintBuds(p *painter, body color) {
	for n, at := range around(4, 0, 0.74) {
		p.outlined(ellipse(at, 0.21, 0.12, float64(n+1)/4), downward(at.y-0.2, body.lit(0.6), at.y+0.2, body.lit(-0.3)))
	}
}

// paintDrop says that a piece is bound for the bottom.
func paintDrop(p *painter, body color) {
	p.outlined(polygon(point{-0.13, -0.44}, point{0.13, -0.44}, point{0.13, 0}, point{0.38, 0}, point{0, 0.46}, point{-0.38, 0}, point{-0.13, 0}).grown(0.02), body.at)
}

// paintPip counts one hit that a piece has left.
func paintPip(p *painter, body color) { p.outlined(circle(point{}, 0.11), body.at) }

// paintTick marks a goal that is met.
func paintTick(p *painter, body color) {
	p.outlined(stroke(0.26, point{-0.58, 0.05}, point{-0.18, 0.45}, point{0.6, -0.45}), body.at)
}
