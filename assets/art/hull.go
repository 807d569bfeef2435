package art

import (
	"math"
	"sync"
)

// Hull is an octagon, clockwise, outside which a sprite is clear. Its corners
// run from 0 to 1 across and down the sprite.
type Hull [8][2]float32

var hulls sync.Map // from a sprite to its hull

// Hull returns the sprite's hull, which it finds from a small painting.
func (s Sprite) Hull() *Hull {
	if hull, ok := hulls.Load(s); ok {
		return hull.(*Hull)
	}
	const side, faint, slack = 40, 3, 1.0 / 40
	picture, hull := s.Paint(side), new(Hull)
	var ways [len(hull)]point
	var reach [len(hull)]float64
	copy(ways[:], around(len(hull), 0, 1))
	for i := range side * side {
		at := point{float64(i%side) + 0.5, float64(i/side) + 0.5}.times(1.0 / side).sub(point{0.5, 0.5})
		for n := 0; n < len(ways) && picture.Pix[4*i+3] > faint; n++ {
			reach[n] = max(reach[n], at.dot(ways[n])+slack)
		}
	}
	for n, way := range ways {
		next := (n + 1) % len(ways)
		// Where this side's line meets the next one's.
		corner := way.times(reach[n]).add(point{-way.y, way.x}.times(math.Sqrt2*reach[next] - reach[n]))
		hull[n] = [2]float32{float32(clamp(corner.x + 0.5)), float32(clamp(corner.y + 0.5))}
	}
	hulls.Store(s, hull)
	return hull
}
