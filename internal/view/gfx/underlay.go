package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// underlay is a kept picture of the first batches of a frame, over the background.
// Where something moves above them, one copy then stands for them all.
type underlay struct {
	// batches is how many of this frame's it holds, and within the pixels for which it does.
	batches int
	within  image.Rectangle
	image   *ebiten.Image
	damage  damage
	// stale says that all of the image must be drawn again.
	stale bool
}

// Underlay says that what has been drawn so far in a rectangle seldom changes, and that
// much will move over it. Only a frame's first call counts.
func (c *Canvas) Underlay(r Rect) {
	if u := &c.underlay; u.batches == 0 {
		c.endBatch()
		within := tilesOf(pixelsOf(r.Times(c.Scale)))
		within = image.Rectangle{within.Min.Mul(tileSide), within.Max.Mul(tileSide)}
		u.batches, u.within, u.stale = len(c.batches), within, u.stale || within != u.within
	}
}

// repairUnderlay brings the underlay's image up to date.
func (c *Canvas) repairUnderlay(background *ebiten.Image) {
	u := &c.underlay
	if u.image == nil || u.image.Bounds() != background.Bounds() {
		if u.image != nil {
			u.image.Deallocate()
		}
		u.image, u.stale = ebiten.NewImageWithOptions(background.Bounds(), &ebiten.NewImageOptions{Unmanaged: true}), true
	}
	held := c.batches[:u.batches]
	for _, area := range c.changes(&u.damage, held, background.Bounds(), u.stale) {
		c.redraw(u.image, background, held, area.Intersect(u.within))
	}
	u.stale = false
}

// redrawOverUnderlay is redraw for the whole picture. It starts from the underlay where it can.
func (c *Canvas) redrawOverUnderlay(target, background *ebiten.Image, area image.Rectangle) {
	u := &c.underlay
	inner := area.Intersect(u.within)
	if inner.Empty() {
		c.redraw(target, background, c.batches, area)
		return
	}
	c.redraw(target, u.image, c.batches[u.batches:], inner)
	for _, outer := range [...]image.Rectangle{
		image.Rect(area.Min.X, area.Min.Y, inner.Min.X, area.Max.Y), image.Rect(inner.Max.X, area.Min.Y, area.Max.X, area.Max.Y),
		image.Rect(inner.Min.X, area.Min.Y, inner.Max.X, inner.Min.Y), image.Rect(inner.Min.X, inner.Max.Y, inner.Max.X, area.Max.Y),
	} {
		c.redraw(target, background, c.batches, outer)
	}
}
