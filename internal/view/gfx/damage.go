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

// An area takes a draw call for each batch, which costs about as much as areaCost
// pixels. Past mostAreas they are joined whatever that wastes.
const areaCost, mostAreas = 12 * tileSide * tileSide, 20

// areas returns a few rectangles that hold every change. They may overlap.
func (d *damage) areas() (areas []image.Rectangle) {
	for i := 0; i < len(d.now); i++ {
		if d.now[i] == d.before[i] {
			continue
		}
		from := image.Pt(i%d.columns, i/d.columns)
		for (i+1)%d.columns != 0 && d.now[i+1] != d.before[i+1] {
			i++
		}
		run := image.Rectangle{from.Mul(tileSide), image.Pt(i%d.columns+1, from.Y+1).Mul(tileSide)}
		areas = absorb(areas, run.Intersect(d.bounds))
	}
	return areas
}

func size(r image.Rectangle) int { return r.Dx() * r.Dy() }

// absorb adds a rectangle, joined to each that is cheaper to draw with it than apart.
func absorb(areas []image.Rectangle, r image.Rectangle) []image.Rectangle {
	waste := func(other image.Rectangle) int { return size(r.Union(other)) - size(r) - size(other) }
	for len(areas) > 0 {
		nearest := slices.MinFunc(areas, func(a, b image.Rectangle) int { return waste(a) - waste(b) })
		if waste(nearest) > areaCost && len(areas) < mostAreas {
			break
		}
		i := slices.Index(areas, nearest)
		r, areas = r.Union(nearest), slices.Delete(areas, i, i+1)
	}
	return append(areas, r)
}
