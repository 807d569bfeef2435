package art

import "math"

var iron = hex(0x8f9bb8)

// plank paints a board from one point to another, with its grain along it.
func (p *painter) plank(from, to point, width float64, wood color) {
	along := to.sub(from).unit()
	across := point{-along.y, along.x}
	side := across.times(width/2 - 0.03)
	board := polygon(from.add(side), to.add(side), to.sub(side), from.sub(side)).grown(0.03)
	p.soft(board.moved(point{0.015, 0.04}), 0.08, black.fade(0.5).at)
	p.fill(board.grown(0.018), wood.lit(-1).at)
	p.fill(board, bevelled(board, 0.06, func(at point, light float64) color {
		u, v := at.dot(along), at.dot(across)
		grain := math.Sin(v*62+2.2*math.Sin(u*3.3+v*9)) * (0.6 + 0.4*math.Sin(u*5+v*23))
		return wood.lit(light*0.75 + at.dot(toLight)*0.16 + grain*0.11 - 0.03)
	}))
}

func paintCrate(p *painter, wood color) {
	whole := box(point{}, 0.9, 0.9, 0.08)
	p.shadow(whole)
	p.fill(whole.grown(0.025), wood.lit(-1).mix(black, 0.4).at)
	for n := range 4 {
		x := -0.51 + 0.34*float64(n)
		p.plank(point{x, -0.8}, point{x, 0.8}, 0.32, wood.mix(hex(0x4a2410), 0.36+0.12*float64(n%2)))
	}
	p.plank(point{-0.68, 0.68}, point{0.68, -0.68}, 0.3, wood)
	for _, side := range []float64{-0.75, 0.75} {
		p.plank(point{side, -0.84}, point{side, 0.84}, 0.28, wood)
	}
	for _, side := range []float64{-0.75, 0.75} {
		p.plank(point{-0.86, side}, point{0.86, side}, 0.28, wood.lit(0.12))
	}
	for _, corner := range around(4, 0.125, 0.75*math.Sqrt2) {
		p.stud(corner, 0.05, iron)
	}
}

// paintIronCrate is a crate in bands, which must come off first.
func paintIronCrate(p *painter, wood color) {
	paintCrate(p, wood.mix(hex(0x4a2410), 0.42))
	bands := box(point{}, 0.93, 0.15, 0.03).with(box(point{}, 0.15, 0.93, 0.03))
	p.shadow(bands)
	p.solid(bands, iron, 0.07)
	for _, corner := range around(4, 0.125, math.Sqrt2) {
		plate := polygon(corner.times(0.88), point{corner.x * 0.88, corner.y * 0.46}, point{corner.x * 0.46, corner.y * 0.88}).grown(0.05)
		p.solid(plate, iron, 0.07)
		p.stud(corner.times(0.755), 0.06, iron.lit(0.5))
	}
	for _, at := range around(4, 0, 0.72) {
		p.stud(at, 0.06, iron.lit(0.5))
	}
	p.solid(polygon(around(4, 0, 0.3)...).grown(0.07), iron.lit(0.35), 0.1)
	p.stud(point{}, 0.12, gold)
}

// paintKeg is a barrel of powder with its fuse lit.
func paintKeg(p *painter, wood color) {
	const top, bottom = -0.5, 0.76
	girth := func(y float64) float64 { return 0.7 - 0.42*(y-0.13)*(y-0.13) }
	// sag bends a level line round the barrel, which is seen a little from above.
	sag := func(at point) float64 { return at.y - 0.13*(1-at.x*at.x/0.36) }
	body := shape{point{-0.72, top - 0.05}, point{0.72, 0.92}, func(at point) float64 {
		return max(math.Abs(at.x)-girth(at.y), top-at.y, sag(at)-bottom)
	}}
	round := func(c color, at point, light float64) color {
		across := at.x / girth(at.y)
		return c.lit(0.42 - 1.05*math.Pow(math.Abs(across+0.35), 1.3) + light)
	}
	p.shadow(body)
	p.fill(body.grown(0.035), wood.lit(-1).mix(black, 0.5).at)
	p.fill(body, func(at point) color {
		stave := math.Abs(math.Cos(math.Asin(max(min(at.x/girth(at.y), 1), -1)) * 6.5))
		return round(wood, at, -0.7*smooth(1-stave*4))
	})
	for _, y := range []float64{-0.33, 0.57} {
		hoop := shape{point{-0.75, y - 0.15}, point{0.75, y + 0.3}, func(at point) float64 { return math.Abs(sag(at)-y) - 0.07 }}.within(body.grown(0.025))
		p.fill(hoop.grown(0.02), night.at)
		p.fill(hoop, func(at point) color { return round(iron, at, (y-sag(at))*4) })
	}
	lid := ellipse(point{0, top}, 0.54, 0.17, 0)
	p.fill(lid.grown(0.03), wood.lit(-1).mix(black, 0.5).at)
	p.fill(lid, wood.lit(0.45).at)
	p.fill(ellipse(point{0, top + 0.01}, 0.43, 0.11, 0), wood.lit(-0.8).at)
	sign := point{0, 0.25}
	p.outlined(polygon(around(4, 0, 0.29)...).grown(0.03).moved(sign), downward(0, hex(0xfff3b0), 0.5, hex(0xffb81f)))
	p.fill(star(8, 0.2, 0.09).moved(sign), night.at)
	p.fuse(point{0, top}, point{0.02, -0.86}, point{0.4, -0.76})
}
