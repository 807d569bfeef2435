package art

import "math"

// box is a rectangle with round corners, given by half its width and height.
func box(centre point, across, down, radius float64) shape {
	half := point{across, down}
	return shape{centre.sub(half), centre.add(half), func(at point) float64 {
		x, y := math.Abs(at.x-centre.x)-across+radius, math.Abs(at.y-centre.y)-down+radius
		return point{max(x, 0), max(y, 0)}.length() + min(max(x, y), 0) - radius
	}}
}

// bevelled paints a shape as if its edge were rounded off over that width. It
// tells shade how far each point faces the light, from -1 to 1.
func bevelled(s shape, width float64, shade func(at point, light float64) color) paint {
	const step = 0.02
	return func(at point) color {
		depth := s.distance(at)
		if depth < -width {
			return shade(at, 0)
		}
		return shade(at, (s.distance(at.add(toLight.times(step)))-depth)/step*clamp(1+depth/width))
	}
}

// solid paints a shape as a thing with a thickness and a dark rim.
func (p *painter) solid(s shape, body color, bevel float64) {
	p.fill(s.grown(0.035), body.lit(-1).mix(black, 0.4).at)
	p.fill(s, bevelled(s, bevel, func(at point, light float64) color { return body.lit(light*0.85 + at.dot(toLight)*0.2 - 0.05) }))
}

// luck returns a number from 0 to 1 that depends only on n and on which of n's
// numbers is wanted, so that a picture is the same at every size.
func luck(n, which int) float64 {
	_, fraction := math.Modf(math.Abs(math.Sin(float64(n)*12.9898+float64(which)*78.233) * 43758.5453))
	return fraction
}

// mottle wanders between -1 and 1, about that many times across the picture.
func mottle(at point, times float64) float64 {
	at = at.times(times)
	return math.Sin(at.x*3.1+math.Sin(at.y*1.7)*2) * math.Sin(at.y*3.7+math.Sin(at.x*2.3)*2)
}

// rainbow returns the colour that many turns round the spectrum from red.
func rainbow(turns float64) color {
	channel := func(third float64) float64 { return clamp(0.56 + 0.68*math.Cos(2*math.Pi*(turns-third/3))) }
	return color{channel(0), channel(1), channel(2), 1}
}

func turnsOf(at point) float64 { return math.Atan2(at.x, -at.y) / (2 * math.Pi) }

// curve returns points along the curve from a to b that bends toward a third.
func curve(a, bend, b point) []point {
	points := make([]point, 9)
	for i := range points {
		t := float64(i) / float64(len(points)-1)
		points[i] = a.toward(bend, t).toward(bend.toward(b, t), t)
	}
	return points
}

// stud paints a round head: a nail, a rivet or a berry.
func (p *painter) stud(at point, radius float64, body color) {
	p.fill(circle(at.add(point{0.008, 0.014}), radius+0.018), black.fade(0.6).at)
	p.fill(circle(at, radius), func(q point) color { return body.lit(q.sub(at).dot(toLight) / radius * 0.9) })
}

// glint paints the flash of light on an edge.
func (p *painter) glint(at point, size float64) {
	p.soft(circle(at, size*0.4), size, white.fade(0.65).at)
	p.fill(star(4, size, size*0.19).moved(at), white.at)
}

// crack paints a groove with a lit lower lip.
func (p *painter) crack(width float64, body color, through ...point) {
	p.fill(stroke(width*0.8, through...).moved(point{0.018, 0.024}), body.lit(0.6).at)
	p.fill(stroke(width, through...), body.lit(-1).at)
}
