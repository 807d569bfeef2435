package art

import "slices"

// Sign is a picture that explains a board or a piece. Each is painted at the size
// that it has in a cell, so that it is drawn pixel for pixel.
type Sign uint8

// The signs. Those that point, point down.
const (
	Current Sign = iota
	Tread
	Rail
	Wall
	Spout
	Mouth
	Hatch
	Socket
	Reticle
	Tab

	Plaque
	Dial
	UrgentDial

	Bars
	Film
	Frost
	Brackets
	Armour

	Burst
	Trio
	Loop
	Shield
	Droplet
	Sight
	Seeds
	Plus
	Cross

	zero // and the nine digits after it
)

var signs = [zero]func(*painter, color){
	Current: paintCurrent, Tread: paintTread, Rail: paintRail, Wall: paintWall, Spout: paintSpout, Mouth: paintMouth, Hatch: paintHatchway,
	Socket: paintSocket, Reticle: paintReticle, Tab: paintTab, Plaque: paintPlaque, Dial: paintDial, UrgentDial: paintUrgentDial,
	Bars: paintBars, Film: paintFilm, Frost: paintFrost, Brackets: paintBrackets, Armour: paintArmour,
	Burst: emblem(star(8, 0.44, 0.22)), Trio: emblem(circle(point{-0.32, 0}, 0.13).with(circle(point{}, 0.13)).with(circle(point{0.32, 0}, 0.13))),
	Loop:    emblem(stroke(0.13, bend(point{}, 0.3, 0.3, 0.2, 0.95)...).with(polygon(point{-0.1, -0.5}, point{0.2, -0.29}, point{-0.1, -0.08}))),
	Shield:  emblem(polygon(point{0, -0.4}, point{0.32, -0.28}, point{0.27, 0.16}, point{0, 0.42}, point{-0.27, 0.16}, point{-0.32, -0.28}).grown(0.02)),
	Droplet: emblem(circle(point{0, 0.14}, 0.27).with(polygon(point{0, -0.44}, point{0.24, 0.02}, point{-0.24, 0.02}))),
	Sight:   emblem(circle(point{}, 0.34).edge(0.11).with(circle(point{}, 0.12))),
	Seeds:   emblem(circle(polar(0.26, 0), 0.16).with(circle(polar(0.26, 1.0/3), 0.16)).with(circle(polar(0.26, 2.0/3), 0.16))),
	Plus:    emblem(stroke(0.2, point{-0.32, 0}, point{0.32, 0}).with(stroke(0.2, point{0, -0.32}, point{0, 0.32}))),
	Cross:   emblem(stroke(0.2, point{-0.27, -0.27}, point{0.27, 0.27}).with(stroke(0.2, point{0.27, -0.27}, point{-0.27, 0.27}))),
}

// Digit returns the sign of a number from 0 to 9.
func Digit(n int) Sign { return zero + Sign(n) }

// In returns the sign's sprite, in a colour.
func (s Sign) In(color [3]uint8) Sprite { return s.Turned(0, color) }

// Turned is In, after some quarter turns clockwise.
func (s Sign) Turned(quarters int, color [3]uint8) Sprite {
	return Sprite{kind: sign, variant: uint8(s)*4 + uint8(quarters&3), color: color}
}

func paintSign(p *painter, variant uint8, body color) {
	if s := Sign(variant / 4); s >= zero {
		p.fill(stroke(0.105, digits[s-zero]...), body.at)
	} else {
		signs[s](p, body)
	}
	for range variant % 4 {
		before := slices.Clone(p.pixels)
		for i := range p.pixels {
			p.pixels[i] = before[(p.side-1-i%p.side)*p.side+i/p.side]
		}
	}
}

// bend returns points along an ellipse, between two angles in turns.
func bend(centre point, wide, high, from, to float64) (points []point) {
	const steps = 14
	for n := range steps + 1 {
		at := polar(1, from+(to-from)*float64(n)/steps)
		points = append(points, centre.add(point{at.x * wide, at.y * high}))
	}
	return points
}

// digits has the one stroke of each.
var digits = [10][]point{
	bend(point{}, 0.115, 0.19, 0, 1),
	{{-0.08, -0.11}, {0.03, -0.19}, {0.03, 0.19}},
	append(bend(point{0, -0.085}, 0.11, 0.105, -0.2, 0.36), point{-0.11, 0.19}, point{0.12, 0.19}),
	append(bend(point{-0.005, -0.1}, 0.105, 0.09, -0.17, 0.5), bend(point{-0.005, 0.09}, 0.12, 0.1, 0, 0.68)...),
	{{0.07, 0.19}, {0.07, -0.19}, {-0.135, 0.09}, {0.135, 0.09}},
	append([]point{{0.1, -0.19}, {-0.08, -0.19}}, bend(point{-0.01, 0.07}, 0.125, 0.12, -0.12, 0.65)...),
	append([]point{{0.05, -0.19}}, bend(point{0, 0.075}, 0.115, 0.115, 0.84, -0.16)...),
	{{-0.115, -0.19}, {0.115, -0.19}, {-0.04, 0.19}},
	append(bend(point{0, -0.105}, 0.1, 0.09, -0.5, 0.5), bend(point{0, 0.09}, 0.12, 0.105, 0, 1)...),
	append([]point{{-0.05, 0.19}}, bend(point{0, -0.075}, 0.115, 0.115, 0.34, -0.66)...),
}

func emblem(s shape) func(*painter, color) {
	return func(p *painter, body color) { p.outlined(s, downward(-0.4, body.lit(0.7), 0.4, body)) }
}

// slab is a box with round corners, from half its width and height.
func slab(wide, high, radius float64) shape {
	x, y := wide-radius, high-radius
	return polygon(point{-x, -y}, point{x, -y}, point{x, y}, point{-x, y}).grown(radius)
}

func pointer(width, wide, high float64) shape {
	return stroke(width, point{-wide, -high}, point{0, high}, point{wide, -high})
}

func paintCurrent(p *painter, body color) { p.outlined(pointer(0.1, 0.24, 0.09), body.at) }

func paintTread(p *painter, body color) {
	p.outlined(polygon(point{-0.38, -0.17}, point{0.38, -0.17}, point{0, 0.23}).grown(0.02), body.at)
}

// paintRail is the side of a belt. It is thin, so as not to be taken for a wall.
func paintRail(p *painter, body color) { p.outlined(slab(0.97, 0.055, 0.02), body.at) }

func paintWall(p *painter, body color) {
	whole := slab(0.955, 0.125, 0.07)
	p.shadow(whole)
	p.outlined(whole, downward(-0.12, body.lit(0.7), 0.13, body.lit(-0.3)))
	for _, x := range []float64{-0.48, 0, 0.48} {
		p.fill(stroke(0.04, point{x, -0.1}, point{x, 0.1}), body.lit(-0.8).at)
	}
}

// paintSpout is the funnel that new gems come out of.
func paintSpout(p *painter, body color) {
	whole := polygon(point{-0.84, -0.17}, point{0.84, -0.17}, point{0.6, 0.17}, point{-0.6, 0.17}).grown(0.05)
	p.shadow(whole)
	p.outlined(whole, downward(-0.2, body.lit(0.7), 0.2, body.lit(-0.15)))
	p.fill(polygon(point{-0.2, -0.11}, point{0.2, -0.11}, point{0, 0.13}).grown(0.02), night.at)
}

// paintMouth is one end of a portal.
func paintMouth(p *painter, body color) {
	whole := slab(0.84, 0.2, 0.19)
	p.soft(whole.grown(0.04), 0.22, body.fade(0.7).at)
	p.outlined(whole, downward(-0.2, body.lit(0.6), 0.2, body))
	p.fill(whole.grown(-0.075), night.at)
	p.fill(pointer(0.08, 0.15, 0.06), white.at)
}

// paintHatchway is where a belt goes under the board, or comes up.
func paintHatchway(p *painter, body color) {
	whole := slab(0.9, 0.12, 0.06)
	p.outlined(whole, night.at)
	for x := -0.8; x < 1; x += 0.4 {
		p.fill(stroke(0.16, point{x - 0.2, 0.2}, point{x + 0.2, -0.2}).within(whole), body.at)
	}
}

// paintSocket is a cell that stays empty.
func paintSocket(p *painter, body color) {
	p.fill(roundedSquare(0.74, 0.22), black.fade(0.22).at)
	for _, at := range around(12, 1.0/24, 0.5) {
		p.fill(circle(at, 0.05), body.fade(0.55).at)
	}
}

func paintReticle(p *painter, body color) {
	whole := circle(point{}, 0.68).edge(0.09)
	for _, at := range around(4, 0, 1) {
		whole = whole.with(stroke(0.11, at.times(0.46), at.times(0.88)))
	}
	p.outlined(whole, body.at)
}

func paintTab(p *painter, body color) { p.outlined(circle(point{}, 0.3), body.lit(0.45).at) }

// paintPlaque bears the hits that a piece has left. It is dark and square, and a timer light and round.
func paintPlaque(p *painter, body color) {
	p.outlined(roundedSquare(0.33, 0.11), body.at)
	p.fill(roundedSquare(0.29, 0.08), night.at)
}

func paintDial(p *painter, body color) {
	p.outlined(circle(point{}, 0.36).with(stroke(0.12, point{-0.08, -0.42}, point{0.08, -0.42})), downward(-0.3, white, 0.4, body))
}

func paintUrgentDial(p *painter, body color) {
	whole := star(10, 0.5, 0.37)
	p.outlined(whole.grown(0.035), white.at)
	p.fill(whole.grown(-0.01), downward(-0.4, body, 0.4, body.lit(-0.5)))
}

// paintBars is a cover that holds its piece.
func paintBars(p *painter, body color) {
	whole := roundedSquare(0.86, 0.2).edge(0.1)
	for _, x := range []float64{-0.32, 0.32} {
		whole = whole.with(stroke(0.09, point{x, -0.84}, point{x, 0.84}))
	}
	p.outlined(whole, downward(-0.9, body.lit(0.8), 0.9, body.lit(-0.1)))
}

// paintFilm is a cover that travels with its piece.
func paintFilm(p *painter, body color) {
	whole := circle(point{}, 0.92)
	p.fill(whole, func(at point) color { return body.lit(0.4).fade(0.1 + 0.55*at.dot(at)*at.dot(at)) })
	p.fill(whole.edge(0.06), body.lit(0.7).at)
	p.fill(stroke(0.1, bend(point{}, 0.72, 0.72, 0.8, 0.94)...), white.fade(0.85).at)
}

// paintFrost is a cover that hides its piece's colour.
func paintFrost(p *painter, body color) {
	whole := roundedSquare(0.88, 0.42)
	p.fill(whole, downward(-0.9, body.lit(0.4).fade(0.9), 0.9, body.lit(-0.4).fade(0.9)))
	for _, x := range []float64{-0.7, 0, 0.7} {
		p.fill(stroke(0.14, point{x - 0.9, 0.9}, point{x + 0.9, -0.9}).within(whole), white.fade(0.18).at)
	}
}

// paintBrackets binds the corners of a large piece.
func paintBrackets(p *painter, body color) {
	for _, at := range around(4, 0.125, 1.13) {
		p.outlined(stroke(0.07, point{at.x * 0.6, at.y}, at, point{at.x, at.y * 0.6}), body.at)
	}
}

// paintArmour says that some hits do nothing.
func paintArmour(p *painter, body color) {
	p.outlined(polygon(around(8, 1.0/16, 0.84)...).edge(0.11), downward(-0.8, white, 0.8, body))
}
