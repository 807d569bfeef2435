package gfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Render draws the picture.
func (c *Canvas) Render(target *ebiten.Image) {
	c.endBatch()
	c.renderWithin(target, c.batches, target.Bounds())
}

// Repair makes a target show the picture over a background, and reports whether
// that took any drawing. Unless whole, the target must still hold the picture of
// the last call, and only the parts that differ are drawn.
func (c *Canvas) Repair(target, background *ebiten.Image, whole bool) (drew bool) {
	c.endBatch()
	areas := c.changes(&c.damage, c.batches, target.Bounds(), whole)
	u := &c.underlay
	if u.stale = u.stale || whole; u.batches == 0 || whole {
		for _, area := range areas {
			c.redraw(target, background, c.batches, area)
		}
	} else {
		c.repairUnderlay(background)
		for _, area := range areas {
			c.redrawOverUnderlay(target, background, area)
		}
	}
	return len(areas) > 0
}

// redraw makes an area of a target show some batches over a background.
func (c *Canvas) redraw(target, background *ebiten.Image, batches []batch, area image.Rectangle) {
	if area.Empty() {
		return
	}
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	part := background.RecyclableSubImage(area)
	target.DrawImage(part, options)
	part.Recycle()
	c.renderWithin(target, batches, area)
}

// changes returns where some batches differ from those that d last saw or, if whole, all of the bounds.
func (c *Canvas) changes(d *damage, batches []batch, bounds image.Rectangle, whole bool) []image.Rectangle {
	d.begin(bounds)
	for _, b := range batches {
		key := mix(b.key, uint64(b.filter), pair(b.clip.Min), pair(b.clip.Max))
		if b.draw != nil {
			d.cover(b.clip, key)
		}
		for i := b.from; i < b.to; i += 3 {
			sum := key
			for _, n := range c.indices[i : i+3] {
				v := &c.vertices[n]
				sum = mix(sum, bits(v.DstX, v.DstY), bits(v.SrcX, v.SrcY), bits(v.ColorR, v.ColorG), bits(v.ColorB, v.ColorA))
			}
			d.cover(c.triangle(i).Intersect(b.clip), sum)
		}
	}
	if whole {
		return []image.Rectangle{bounds}
	}
	return d.areas()
}

func pair(p image.Point) uint64 { return uint64(p.X)<<32 ^ uint64(p.Y) }
func bits(a, b float32) uint64  { return uint64(math.Float32bits(a))<<32 | uint64(math.Float32bits(b)) }

// triangle returns the pixels round the triangle that starts at an index.
func (c *Canvas) triangle(i int) image.Rectangle {
	u, v, w := &c.vertices[c.indices[i]], &c.vertices[c.indices[i+1]], &c.vertices[c.indices[i+2]]
	return image.Rect(int(min(u.DstX, v.DstX, w.DstX)), int(min(u.DstY, v.DstY, w.DstY)), int(max(u.DstX, v.DstX, w.DstX))+1, int(max(u.DstY, v.DstY, w.DstY))+1)
}

func (c *Canvas) renderWithin(target *ebiten.Image, batches []batch, area image.Rectangle) {
	for _, b := range batches {
		clip := b.clip.Intersect(area)
		if clip.Empty() {
			continue
		}
		part := target.RecyclableSubImage(clip)
		if b.draw != nil {
			b.draw(part)
		} else {
			c.renderTriangles(part, b)
		}
		part.Recycle()
	}
}

func (c *Canvas) renderTriangles(target *ebiten.Image, b batch) {
	first, last := uint32(len(c.vertices)), uint32(0)
	c.culled = c.culled[:0]
	for i := b.from; i < b.to; i += 3 {
		if corners := c.indices[i : i+3]; c.triangle(i).Overlaps(target.Bounds()) {
			c.culled = append(c.culled, corners...)

			first, last = min(first, corners[0], corners[1], corners[2]), max(last, corners[0], corners[1], corners[2])
		}
	}
	if len(c.culled) == 0 {
		return
	}
	for i := range c.culled { // Ebitengine copies every vertex that it is given
		c.culled[i] -= first
	}
	target.DrawTriangles32(c.vertices[first:last+1], c.culled, b.source, &ebiten.DrawTrianglesOptions{
		ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
		Filter:         b.filter,
		DisableMipmaps: true,
	})
}
