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

// find returns a picture's entry, painting it first if need be.
func (c *Canvas) find(key picture, paint func() *image.RGBA) entry {
	if e, ok := c.atlas.entries[key]; ok {
		return e
	}
	pixels := paint()
	e := entry{offset: pixels.Rect.Min}
	if !pixels.Rect.Empty() {
		e.Rectangle = c.reserve(pixels.Rect.Size())
		c.atlas.image.SubImage(e.Rectangle).(*ebiten.Image).WritePixels(pixels.Pix)
	}
	c.atlas.entries[key] = e
	return e
}

// reserve finds room for a picture. When the atlas is full, as after many
// changes of window size, it starts again empty.
func (c *Canvas) reserve(size image.Point) image.Rectangle {
	room, fits := c.atlas.reserve(size)
	if !fits {
		c.endBatch() // which keeps the full one for as long as it is needed
		c.atlas = newAtlas(c.atlas.number + 1)
		room, _ = c.atlas.reserve(size)
	}
	return room
}

// enlarged returns where in the atlas a sprite of fixed resolution lies, filtered up to the largest size.
func (c *Canvas) enlarged(s art.Sprite) Rect {
	key := picture{sprite: s, pixels: maxPicture}
	e, ok := c.atlas.entries[key]
	if !ok {
		e.Rectangle = c.reserve(image.Pt(maxPicture, maxPicture))
		Enlarge(c.atlas.image, e.Rectangle, s.Paint(s.Resolution(maxPicture)))
		c.atlas.entries[key] = e
	}
	return rectOf(e.Rectangle)
}

// Enlarge filters a picture up to fill a part of an image. To read that with no filter looks
// the same as to filter the picture itself, and with no graphics card takes a third of the time.
func Enlarge(target *ebiten.Image, part image.Rectangle, pixels *image.RGBA) {
	small := ebiten.NewImageFromImage(pixels)
	defer small.Deallocate()
	options := &ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, Blend: ebiten.BlendCopy}
	options.GeoM.Scale(float64(part.Dx())/float64(pixels.Rect.Dx()), float64(part.Dy())/float64(pixels.Rect.Dy()))
	options.GeoM.Translate(float64(part.Min.X), float64(part.Min.Y))
	target.DrawImage(small, options)
}
