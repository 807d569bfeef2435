package gfx

import (
	"image"
	"slices"
)

// tileSide is the size, in pixels, of the squares by which frames are compared.
const tileSide = 32

// damage finds where a frame differs from the last. Each tile has a checksum of
// all that covers it, in order.
type damage struct {
	bounds      image.Rectangle
	columns     int
	now, before []uint64
}

// mix folds values into a checksum.
func mix(sum uint64, values ...uint64) uint64 {
	for _, value := range values {
		sum = (sum ^ value + 1) * 0x9e3779b97f4a7c15
		sum ^= sum >> 32
	}
	return sum
}

func tilesOf(r image.Rectangle) image.Rectangle {
	return image.Rectangle{r.Min.Div(tileSide), r.Max.Add(image.Pt(tileSide-1, tileSide-1)).Div(tileSide)}
}

func (d *damage) begin(bounds image.Rectangle) {
	if tiles := tilesOf(bounds).Max; bounds != d.bounds {
		*d = damage{bounds, tiles.X, make([]uint64, tiles.X*tiles.Y), make([]uint64, tiles.X*tiles.Y)}
	}
	d.now, d.before = d.before, d.now
	clear(d.now)
}

// cover notes something that is drawn over a rectangle.
func (d *damage) cover(r image.Rectangle, sum uint64) {
	tiles := tilesOf(r.Intersect(d.bounds))
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for i := y*d.columns + tiles.Min.X; i < y*d.columns+tiles.Max.X; i++ {
			d.now[i] = mix(d.now[i], sum)
		}
	}
}

// areas returns a few rectangles that do not overlap, and hold every change.
func (d *damage) areas() (areas []image.Rectangle) {
	const most = 8 // each takes a draw call for each batch
	for i, sum := range d.now {
		if sum != d.before[i] {
			corner := image.Pt(i%d.columns, i/d.columns).Mul(tileSide)
			areas = absorb(areas, image.Rectangle{corner, corner.Add(image.Pt(tileSide, tileSide))}.Intersect(d.bounds))
		}
	}
	for len(areas) > most {
		last, nearest := areas[len(areas)-1], areas[0]
		for _, other := range areas[:len(areas)-1] {
			if waste(last, other) < waste(last, nearest) {
				nearest = other
			}
		}
		areas = absorb(areas, last.Union(nearest))
	}
	return areas
}

func size(r image.Rectangle) int { return r.Dx() * r.Dy() }

// waste returns the pixels that joining two rectangles adds.
func waste(a, b image.Rectangle) int { return size(a.Union(b)) - size(a) - size(b) }

// absorb adds a rectangle, grown to take in each that it touches.
func absorb(areas []image.Rectangle, r image.Rectangle) []image.Rectangle {
	for {
		i := slices.IndexFunc(areas, r.Inset(-1).Overlaps)
		if i < 0 {
			return append(areas, r)
		}
		r = r.Union(areas[i])
		areas = slices.Delete(areas, i, i+1)
	}
}
