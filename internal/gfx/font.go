package gfx

import (
	"image"
	"image/draw"
	"sync"

	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotomedium"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"gemfall/assets/art"
)

// typeface is a font, with its metrics cached in ems.
type typeface struct {
	*sfnt.Font
	buffer   sfnt.Buffer
	advances map[[2]rune]float32
}

func newTypeface(ttf []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		f, err := opentype.Parse(ttf)
		if err != nil {
			panic(err)
		}
		return &typeface{Font: f, advances: map[[2]rune]float32{}}
	})
}

var regular, heavy = newTypeface(robotomedium.TTF), newTypeface(robotoblack.TTF)

// advance returns how far the pen moves after r, when next follows it.
func (t *typeface) advance(r, next rune) float32 {
	const ppem = fixed.Int26_6(1024 << 6)
	width, ok := t.advances[[2]rune{r, next}]
	if !ok {
		// A glyph that the font lacks is index 0, and a pair with no kerning
		// is 0, so the errors need no handling.
		a, _ := t.GlyphIndex(&t.buffer, r)
		b, _ := t.GlyphIndex(&t.buffer, next)
		step, _ := t.GlyphAdvance(&t.buffer, a, ppem, font.HintingNone)
		kern, _ := t.Kern(&t.buffer, a, b, ppem, font.HintingNone)
		width = float32(step+kern) / float32(ppem)
		t.advances[[2]rune{r, next}] = width
	}
	return width
}

// subpixels is how many places within a pixel a small glyph can start at.
const subpixels = 3

type glyphKey struct {
	face  *typeface
	r     rune
	phase int // in subpixels
	blur  int // in pixels
}

// paint draws the glyph in white, with its pen position at the origin.
func (g glyphKey) paint(pixels int) *image.RGBA {
	face, err := opentype.NewFace(g.face.Font, &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
	if err != nil {
		return &image.RGBA{}
	}
	bounds, mask, at, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(g.phase * 64 / subpixels)}, g.r)
	if bounds.Empty() {
		return &image.RGBA{}
	}
	out := image.NewRGBA(bounds.Inset(-g.blur - 1))
	draw.DrawMask(out, bounds, image.White, image.Point{}, mask, at, draw.Src)
	art.Blur(out, g.blur)
	return out
}
