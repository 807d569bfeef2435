package gfx

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

type mark struct {
	image.Rectangle
	sum uint64
}

// seen returns what covers a pixel, in order.
func seen(marks []mark, at image.Point) (sums []uint64) {
	for _, m := range marks {
		if at.In(m.Rectangle) {
			sums = append(sums, m.sum)
		}
	}
	return sums
}

func TestDamageHoldsEveryChangeAndNothingWhenThereIsNone(t *testing.T) {
	random, bounds := rand.New(rand.NewPCG(1, 2)), image.Rect(0, 0, 700, 450)
	var d damage
	frame := func(marks []mark) []image.Rectangle {
		d.begin(bounds)
		for _, m := range marks {
			d.cover(m.Rectangle, m.sum)
		}
		return d.areas()
	}
	var before []mark
	for range 60 {
		now := slices.DeleteFunc(slices.Clone(before), func(mark) bool { return random.IntN(8) == 0 })
		for range random.IntN(12) {
			corner := image.Pt(random.IntN(760)-30, random.IntN(510)-30)
			now = append(now, mark{image.Rectangle{corner, corner.Add(image.Pt(1+random.IntN(50), 1+random.IntN(50)))}, random.Uint64()})
		}
		if len(now) > 1 {
			now[0], now[1] = now[1], now[0]
		}
		areas := frame(now)
		for i := 0; i < size(bounds); i += 37 {
			at := image.Pt(i%bounds.Dx(), i/bounds.Dx())
			drawn := len(slices.DeleteFunc(slices.Clone(areas), func(r image.Rectangle) bool { return !at.In(r) }))
			if drawn == 0 && !slices.Equal(seen(before, at), seen(now, at)) {
				t.Fatalf("%v has changed, and is in none of %v", at, areas)
			}
		}
		if again := frame(now); len(areas) > mostAreas || len(again) > 0 {
			t.Fatalf("%d areas, and %d for the same frame again", len(areas), len(again))
		}
		before = now
	}
}
