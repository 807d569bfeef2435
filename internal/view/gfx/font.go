package gfx

import (
	"image"
	"image/draw"
	"sync"
	"unicode/utf8"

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

// foreignRun returns the start of a text that the font cannot write, as in a
// player's name. It takes in the spaces between such words, so that a script
// that runs from the right keeps their order.
func (t *typeface) foreignRun(text string) string {
	end := 0
	for i, r := range text {
		if r == ' ' && end > 0 {
			continue
		}
		if index, _ := t.GlyphIndex(&t.buffer, r); index != 0 {
			break
		}
		_, size := utf8.DecodeRuneInString(text[i:])
		end = i + size
	}
	return text[:end]
}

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
	mask := rasterise(g.face.Font, g.r, pixels, g.phase)
	if mask.Rect.Empty() {
		return &image.RGBA{}
	}
	out := image.NewRGBA(mask.Rect.Inset(-g.blur - 1))
	draw.DrawMask(out, mask.Rect, image.White, image.Point{}, mask, mask.Rect.Min, draw.Src)
	art.Blur(out, g.blur)
	return out
}

func rasterise(f *sfnt.Font, r rune, pixels, phase int) *image.Alpha {
	face, err := opentype.NewFace(f, &opentype.FaceOptions{Size: float64(pixels), DPI: 72})
	if err != nil {
		return &image.Alpha{}
	}
	bounds, mask, at, _, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / subpixels)}, r)
	out := image.NewAlpha(bounds)
	if !bounds.Empty() {
		draw.Draw(out, bounds, mask, at, draw.Src)
	}
	return out
}
