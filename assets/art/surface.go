package art

import (
	"image"
	"math"
)

// patterns are the metal inlays, in the order of the cuts. Each is positive
// where there is metal.
var patterns = [len(cuts)]func(point) float64{
	func(p point) float64 { return math.Sin((p.x + p.y) * 17) },                                         // stripes
	func(p point) float64 { return 0.1 - math.Cos(p.x*22) - 2*math.Cos(p.x*11)*math.Cos(p.y*19) - 0.8 }, // honeycomb
	func(p point) float64 { return math.Sin(p.length() * 30) },                                          // rings
	func(p point) float64 { return math.Sin((p.y + math.Abs(p.x)) * 19) },                               // chevrons
	func(p point) float64 { return math.Sin(math.Atan2(p.y-0.2, p.x) * 12) },                            // rays
	func(p point) float64 { return math.Sin(p.x*15) * math.Sin(p.y*15) },                                // checks
	func(p point) float64 { return math.Sin(p.y*24 + 2*math.Sin(p.x*11)) },                              // waves
	func(p point) float64 { return math.Sin(p.length()*22 + math.Atan2(p.y, p.x)*5) },                   // a spiral
}

// Surface returns how a piece takes light: red and green are its normal map,
// and blue is its specular map.
func (s Sprite) Surface(side int) *image.RGBA {
	p := newPainter(side)
	face := func(slope point, shine float64) color { return color{0.5 + slope.x/2, 0.5 + slope.y/2, shine, 1} }
	if s.kind != gem { // a low dome, with no metal
		p.fill(everywhere, func(at point) color { return face(at.times(0.5), 0.12) })
		return p.image()
	}
	p.fill(everywhere, face(point{}, 0).at)
	crown, _, table := facets(cuts[s.variant])
	for _, f := range crown {
		p.fill(polygon(f.corners...).grown(p.pixel()/2), func(at point) color { return face(f.slope.times(0.55).add(at.times(0.25)), 0.6) })
	}
	p.fill(polygon(table...), func(at point) color {
		return face(at.times(0.75), 0.1+0.9*smooth(0.5+patterns[s.variant](at)*1.2))
	})
	return p.image()
}
