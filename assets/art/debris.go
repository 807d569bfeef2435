package art

import "math"

// These fly from a piece that breaks or fires.

func paintLeaf(p *painter, body color) { p.leaf(point{-0.85, 0}, point{0.9, 0}, body) }

func paintSplinter(p *painter, body color) {
	p.solid(polygon(point{-0.9, 0.1}, point{-0.5, -0.2}, point{0.9, -0.14}, point{0.5, 0.02}, point{0.7, 0.2}), body, 0.14)
}

func paintPebble(p *painter, body color) {
	p.solid(polygon(around(6, 0.05, 0.7, 0.55, 0.76)...).grown(0.1), body, 0.5)
}

// paintPuff is a billow of dust, smoke or flame.
func paintPuff(p *painter) {
	for n, at := range append(around(7, 0, 0.45, 0.5, 0.4), point{}) {
		radius := 0.33 + 0.1*luck(n, 0)
		p.soft(circle(at, radius), 0.14, func(q point) color { return white.mix(hex(0x909090), 0.3-q.sub(at).dot(toLight)/radius*0.5) })
	}
}

// paintRays is a sunburst.
func paintRays(p *painter, light paint) {
	p.fill(everywhere, func(at point) color {
		angle := turnsOf(at) * 2 * math.Pi
		reach := at.length() / (0.86 + 0.13*math.Cos(angle*7))
		return light(at).fade(clamp(smooth(0.4+math.Cos(angle*14)*0.9)*falloff(reach, 0.8) + falloff(at.length()*2.6, 1.5)))
	})
}

// paintDrip is a drop of something sticky, as it flies.
func paintDrip(p *painter, body color) {
	p.plump(circle(point{0, 0.3}, 0.52).melted(polygon(point{0, -0.8}, point{0.3, 0}, point{-0.3, 0}).grown(0.04), 0.25), body, 0.5)
}

// paintScrap is a bit of paper, as it flutters.
func paintScrap(p *painter, body color) {
	p.fill(polygon(point{-0.8, -0.3}, point{0.1, -0.5}, point{0, 0.3}, point{-0.7, 0.5}), body.lit(0.35).at)
	p.fill(polygon(point{0.08, -0.5}, point{0.8, -0.2}, point{0.7, 0.55}, point{-0.02, 0.3}), body.lit(-0.15).at)
}

func paintCoin(p *painter, metal color) {
	p.solid(circle(point{}, 0.8), metal, 0.2)
	p.solid(star(5, 0.5, 0.24), metal.lit(0.4), 0.12)
}
