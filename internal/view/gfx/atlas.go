package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/assets/art"
)

const (
	atlasSide = 2048
	// gutter keeps the filter from reading a neighbouring picture.
	gutter = 2
)

// picture names one entry of the atlas: a sprite, a glyph or a box's corners.
type picture struct {
	sprite art.Sprite
	glyph  glyphKey
	// run is text that the game's own font lacks.
	run    string //nolint:unused // only the browser's build draws it
	corner art.Corner
	pixels int
}

// entry is where a picture lies in the atlas, and where a glyph's corner lies
// from its pen position.
type entry struct {
	image.Rectangle
	offset image.Point
}

// atlas is the one texture that all drawing reads. Pictures are painted at
// the size they are shown, when first needed, and packed in shelves.
type atlas struct {
	image   *ebiten.Image
	entries map[picture]entry
	shelves []image.Rectangle // the free part of each
	top     int
	// number counts the atlases that have filled up before it.
	number uint64
}

func newAtlas(number uint64) *atlas {
	// Unmanaged, or Ebitengine would put it on a texture four times its size.
	image := ebiten.NewImageWithOptions(image.Rect(0, 0, atlasSide, atlasSide), &ebiten.NewImageOptions{Unmanaged: true})
	return &atlas{image: image, entries: map[picture]entry{}, number: number}
}

// reserve finds room for a picture, or reports that the atlas is full.
func (a *atlas) reserve(size image.Point) (image.Rectangle, bool) {
	w, h := size.X+gutter, size.Y+gutter
	for i := range a.shelves {
		if shelf := &a.shelves[i]; shelf.Dx() >= w && shelf.Dy() >= h && shelf.Dy() <= h+h/3+8 {
			at := shelf.Min
			shelf.Min.X += w
			return image.Rectangle{at, at.Add(size)}, true
		}
	}
	if a.top+h > atlasSide {
		return image.Rectangle{}, false
	}
	a.shelves = append(a.shelves, image.Rect(w, a.top, atlasSide, a.top+h))
	a.top += h
	return image.Rect(0, a.top-h, size.X, a.top-gutter), true
}

// find returns a picture's entry, painting it first if need be. When the atlas
// is full, as after many changes of window size, it starts again empty.
func (c *Canvas) find(key picture, paint func() *image.RGBA) entry {
	a := c.atlas
	if e, ok := a.entries[key]; ok {
		return e
	}
	pixels := paint()
	e := entry{offset: pixels.Rect.Min}
	if !pixels.Rect.Empty() {
		var fits bool
		if e.Rectangle, fits = a.reserve(pixels.Rect.Size()); !fits {
			c.endBatch() // which keeps the full one for as long as it is needed
			c.atlas = newAtlas(a.number + 1)
			a = c.atlas
			e.Rectangle, _ = a.reserve(pixels.Rect.Size())
		}
		a.image.SubImage(e.Rectangle).(*ebiten.Image).WritePixels(pixels.Pix)
	}
	a.entries[key] = e
	return e
}
