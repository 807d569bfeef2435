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
