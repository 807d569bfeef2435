package art

// paintIsle is a rock that floats, under a cap of turf with crystals in it.
func paintIsle(p *painter, turf color) {
	const level = -0.3 // the middle of its top
	rock := hex(0x5b4a8c).mix(turf, 0.14)
	// Each crag hangs from the rim to its tip, and has a lit and a shaded face.
	for n, crag := range []struct{ left, right float64 }{{-0.9, -0.35}, {0.3, 0.9}, {-0.7, -0.05}, {0.05, 0.68}, {-0.42, 0.42}} {
		middle := (crag.left + crag.right) / 2
		tip := point{middle*0.82 + 0.06*luck(n, 0), 0.92 - 1.05*max(middle, -middle)}
		left, right, ridge := point{crag.left, level}, point{crag.right, level}, point{middle + 0.04, level}
		westKnee, eastKnee := left.toward(tip, 0.5).sub(point{0.06, 0}), right.toward(tip, 0.42).add(point{0.06, 0})
		shade := func(light float64) paint {
			return func(at point) color { return rock.lit(light - 0.42*(at.y-level) + 0.04*mottle(at, 5)) }
		}
		p.fill(polygon(left, westKnee, tip, eastKnee, right).grown(0.015), shade(-0.55))
		p.fill(polygon(left, westKnee, tip, ridge.toward(tip, 0.45).sub(point{0.05, 0}), ridge), shade(0.2))
	}
	top := ellipse(point{0, level}, 0.92, 0.25, 0)
	fringe := top
	for _, at := range around(22, 0, 1) {
		if at.y > 0 {
			fringe = fringe.with(circle(point{at.x * 0.84, level + at.y*0.24}, 0.08+0.035*luck(int(at.x*50), 1)))
		}
	}
	p.fill(fringe.moved(point{0, 0.03}), night.fade(0.45).at)
	p.fill(fringe, turf.lit(-0.5).at)
	p.fill(top, func(at point) color { return turf.lit(-0.12 - 0.16*at.x - 0.5*(at.y-level) + 0.05*mottle(at, 7)) })
	for n, foot := range []point{{-0.66, level - 0.03}, {-0.77, level + 0.03}, {0.72, level}, {0.61, level - 0.07}} {
		tip, side := foot.add(point{0.16 * foot.x * float64(n%2), -0.3 + 0.1*float64(n%2)}), point{0.055, 0}
		shoulder := foot.toward(tip, 0.72)
		p.fill(polygon(foot.sub(side), shoulder.sub(side), tip, shoulder.add(side), foot.add(side)).grown(0.008), turf.mix(white, 0.3).lit(-0.35).at)
		p.fill(polygon(foot.sub(side), shoulder.sub(side), tip, foot), turf.mix(white, 0.7).at)
	}
}
