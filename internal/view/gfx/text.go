package gfx

import (
	"image"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// Align is which part of a line of text lies at its anchor.
type Align float32

// The alignments.
const (
	Centre Align = 0
	Left   Align = -0.5
	Right  Align = 0.5
)

// capHeight is the height of a capital, in ems.
const capHeight = 0.71

// Style is how text looks.
type Style struct {
	Size  float32
	Heavy bool
	Align Align
	// Color shades down to Bottom, if that is set.
	Color, Bottom Color
	// Glow, if set, is drawn blurred behind the text. A dark one is a shadow.
	Glow Color
	// On, if set, is the colour under the text, where that cannot be told from the boxes drawn.
	On Color
	// Spacing is the extra room between letters, in ems.
	Spacing float32
}

// Sized returns the style at another size.
func (s Style) Sized(size float32) Style {
	s.Size = size
	return s
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(a Align) Style {
	s.Align = a
	return s
}

// In returns the style in one flat colour.
func (s Style) In(color Color) Style {
	s.Color, s.Bottom = color, Color{}
	return s
}

// Fade returns the style with its opacity scaled.
func (s Style) Fade(a float32) Style {
	s.Color, s.Bottom, s.Glow = s.Color.Fade(a), s.Bottom.Fade(a), s.Glow.Fade(a)
	return s
}

func (s Style) face() *typeface {
	if s.Heavy {
		return heavy()
	}
	return regular()
}

// walk calls visit with each letter, or each foreign run, and its distance from
// the start in ems. It returns the whole width.
func (s Style) walk(text string, visit func(r rune, run string, x float32)) float32 {
	face, x := s.face(), -s.Spacing
	for text != "" {
		x += s.Spacing
		if run := face.foreignRun(text); run != "" {
			visit(0, run, x)
			text, x = text[len(run):], x+foreignWidth(run)
			continue
		}
		r, n := utf8.DecodeRuneInString(text)
		text = text[n:]
		next, _ := utf8.DecodeRuneInString(text)
		visit(r, "", x)
		x += face.advance(r, next)
	}
	return max(x, 0)
}

// Width returns the width of a line of text.
func (s Style) Width(text string) float32 {
	return s.Size * s.walk(text, func(rune, string, float32) {})
}

// Fit returns the style, made smaller if the text would be wider than width.
func (s Style) Fit(text string, width float32) Style {
	if w := s.Width(text); w > width {
		s.Size = max(float32(int(s.Size*width/w)), 1)
	}
	return s
}

// Wrap breaks text into lines no wider than width, at spaces and newlines.
func (s Style) Wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.SplitSeq(paragraph, " ") {
			switch {
			case line == "":
				line = word
			case s.Width(line+" "+word) <= width:
				line += " " + word
			default:
				lines, line = append(lines, line), word
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Text draws a line, with the middle of its capitals at the anchor's height.
func (c *Canvas) Text(text string, anchor Vec, s Style) {
	pixels := min(max(round(s.Size*c.Scale), 1), maxPicture)
	anchor = anchor.Times(c.Scale)
	pen := Vec{anchor.X - (0.5+float32(s.Align))*pixels*s.Sized(1).Width(text), round(anchor.Y + pixels*capHeight/2)}
	if s.Glow != (Color{}) {
		c.glyphs(text, pen, pixels, int(pixels/7)+2, s.In(s.Glow))
	}
	c.glyphs(text, pen, pixels, 0, s)
}

func (c *Canvas) glyphs(text string, pen Vec, pixels float32, blur int, s Style) {
	const small = 40 // above this size, a third of a pixel does not show
	if s.Bottom == (Color{}) {
		s.Bottom = s.Color
	}
	shade := func(y float32) Color {
		return s.Color.Mix(s.Bottom, min(max(1+(y-pen.Y)/(pixels*capHeight), 0), 1))
	}
	s.walk(text, func(r rune, run string, ems float32) {
		x := pen.X + ems*pixels
		if run != "" {
			if blur == 0 {
				c.foreign(run, Vec{x, pen.Y}, pixels, s.Color)
			}
			return
		}
		key := glyphKey{face: s.face(), r: r, blur: blur}
		if pixels < small && blur == 0 {
			key.phase = int((x - float32(int(x))) * subpixels)
		}
		e := c.find(picture{glyph: key, pixels: int(pixels)}, func() *image.RGBA { return key.paint(int(pixels)) })
		c.stamp(e, Vec{x, pen.Y}, shade)
	})
}

// stamp draws a picture of text at a pen position, in the colour for each height.
func (c *Canvas) stamp(e entry, pen Vec, shade func(y float32) Color) {
	if from := rectOf(e.Rectangle); from.W > 0 {
		to := Rect{float32(int(pen.X) + e.offset.X), pen.Y + float32(e.offset.Y), from.W, from.H}
		c.quad(corners(to), from, shade(to.Y), shade(to.Y+to.H), ebiten.FilterNearest)
	}
}
