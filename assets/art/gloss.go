package art

import "math"

var (
	cherry = hex(0xf0323c)
	brass  = hex(0xffbe2e)
	cream  = hex(0xfff4dc)
	steel  = hex(0xb4c0dc)
	oak    = hex(0xc9803c)
)

// without is the part of the shape that lies outside another.
func (s shape) without(other shape) shape {
	return shape{s.low, s.high, func(p point) float64 { return max(s.distance(p), -other.distance(p)) }}
}

// melted is the two shapes run together like drops, over that distance.
func (s shape) melted(other shape, over float64) shape {
	both := s.with(other).grown(over / 4)
	both.distance = func(p point) float64 {
		a, b := s.distance(p), other.distance(p)
		near := max(over-math.Abs(a-b), 0) / over
		return min(a, b) - near*near*over/4
	}
	return both
}

// mirrored is the right half of the shape, and its reflection on the left.
func (s shape) mirrored() shape {
	return shape{point{-s.high.x, s.low.y}, s.high, func(p point) float64 { return s.distance(point{math.Abs(p.x), p.y}) }}
}

// arc returns points on a circle, from one number of turns to another.
func arc(centre point, radius, from, to float64) []point {
	points := make([]point, 17)
	for i := range points {
		points[i] = centre.add(polar(radius, from+(to-from)*float64(i)/float64(len(points)-1)))
	}
	return points
}

// glossy paints a shape as if it were polished, and curved over that width.
func glossy(s shape, width float64, body paint) paint {
	const step = 0.015
	return func(at point) color {
		depth := s.distance(at)
		var slope point
		if depth > -width {
			slope = point{s.distance(at.add(point{step, 0})) - s.distance(at.sub(point{step, 0})), s.distance(at.add(point{0, step})) - s.distance(at.sub(point{0, step}))}
			slope = slope.times(clamp(1+depth/width) / max(slope.length(), 2*step))
		}
		facing, toward := math.Sqrt(max(1-slope.dot(slope), 0)), slope.dot(toLight)
		bounce := 0.55 * smooth((-toward-0.72)*4)
		shine := smooth((toward*0.5 + facing*0.866 - 0.955) / 0.045)
		return body(at).lit(toward*0.55+(facing-1)*0.5+at.dot(toLight)*0.1+bounce).mix(white, shine*0.6)
	}
}

// plump paints a polished thing of one colour, with a dark rim.
func (p *painter) plump(s shape, body color, width float64) { p.patterned(s, body, width, body.at) }

// patterned is plump for a thing of several colours, of which the rim takes one.
func (p *painter) patterned(s shape, rim color, width float64, body paint) {
	p.fill(s.grown(0.035), rim.lit(-1).mix(black, 0.5).at)
	p.fill(s, glossy(s, width, body))
}

// where paints one colour inside a shape, and something else outside it.
func (p *painter) where(s shape, inside color, outside paint) paint {
	return func(at point) color { return outside(at).mix(inside, 0.5-s.distance(at)/p.pixel()) }
}

// inset paints another picture into this one, shrunk and turned clockwise.
func (p *painter) inset(centre point, size, turns float64, picture func(*painter)) {
	small := newPainter(max(int(float64(p.side)*size*1.4), 2)) // finer than it is shown, since turning blurs
	picture(small)
	pixel := func(x, y int) color {
		if min(x, y) < 0 || max(x, y) >= small.side {
			return color{}
		}
		return small.pixels[y*small.side+x]
	}
	right, down := polar(1/size, turns+0.25), polar(1/size, turns+0.5)
	p.fill(circle(centre, size*math.Sqrt2), func(at point) color {
		at = at.sub(centre)
		u, v := (at.dot(right)+1)/small.pixel()-0.5, (at.dot(down)+1)/small.pixel()-0.5
		x, y := int(math.Floor(u)), int(math.Floor(v))
		u, v = u-float64(x), v-float64(y)
		return pixel(x, y).mix(pixel(x+1, y), u).mix(pixel(x, y+1).mix(pixel(x+1, y+1), u), v)
	})
}

// eye paints one that looks a little to the right.
func (p *painter) eye(at point, radius float64) {
	p.fill(circle(at, radius+0.025), night.at)
	p.fill(circle(at, radius), downward(at.y, white, at.y+radius*1.5, steel))
	p.fill(circle(at.add(point{0.15, 0.12}.times(radius)), radius*0.6), night.at)
	p.fill(circle(at.add(point{-0.08, -0.16}.times(radius)), radius*0.24), white.at)
}

// fuse paints a cord that ends in a spark.
func (p *painter) fuse(from, bend, spark point) {
	p.outlined(stroke(0.07, curve(from, bend, spark)...), hex(0xf0dcb0).at)
	p.soft(circle(spark, 0.11), 0.22, hex(0xff8a1f).at)
	p.fill(star(6, 0.21, 0.07).moved(spark), func(at point) color { return white.mix(gold, at.sub(spark).length()*6) })
}

// keyhole paints one, cut into a plate of that colour.
func (p *painter) keyhole(at point, size float64, plate color) {
	hole := circle(point{0, -0.4 * size}, 0.55*size).with(polygon(scaled([]point{{-0.2, -0.3}, {0.2, -0.3}, {0.4, 1}, {-0.4, 1}}, size)...)).moved(at)
	p.fill(hole.moved(point{0.015, 0.025}), plate.lit(0.7).at)
	p.fill(hole, night.at)
}
