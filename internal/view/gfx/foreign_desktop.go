//go:build !js

package gfx

import (
	"hash/maphash"
	"io"
	"log"
	"os"
	"sync"
	"unicode/utf8"

	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/text/unicode/bidi"
)

// systemFonts finds the system's fonts, the first time that one is needed.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts("") // with none, foreign text is left blank
	return fonts
})

// sources holds each font that has been asked for; nil if it could not be read.
var sources = map[fontscan.Location]*text.GoTextFaceSource{}

func readSource(at fontscan.Location) *text.GoTextFaceSource {
	file, err := os.Open(at.File)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	all, err := text.NewGoTextFaceSourcesFromCollection(file)
	if err != nil || int(at.Index) >= len(all) {
		return nil
	}
	return all[at.Index]
}

// foreignFace returns a system font for a run of text, or nil.
func foreignFace(run string, size float32) *text.GoTextFace {
	first, _ := utf8.DecodeRuneInString(run)
	found := systemFonts().ResolveFace(first)
	if found == nil {
		return nil
	}
	at := systemFonts().FontLocation(found.Font)
	if _, asked := sources[at]; !asked {
		sources[at] = readSource(at)
	}
	if sources[at] == nil {
		return nil
	}
	face := &text.GoTextFace{Source: sources[at], Size: float64(size)}
	if properties, _ := bidi.LookupRune(first); properties.Class() == bidi.R || properties.Class() == bidi.AL {
		face.Direction = text.DirectionRightToLeft
	}
	return face
}

// foreignWidth returns the width in ems of a run in the system's fonts.
func foreignWidth(run string) float32 {
	const size = 64
	if face := foreignFace(run, size); face != nil {
		return float32(text.AdvanceAt(run, len(run), face) / size)
	}
	return 0
}

var runSeed = maphash.MakeSeed()

// foreign draws a run from a pen position, in pixels.
func (c *Canvas) foreign(run string, pen Vec, pixels float32, color Color) {
	face, options := foreignFace(run, pixels), &text.DrawOptions{}
	if face == nil {
		return
	}
	if face.Direction == text.DirectionRightToLeft {
		options.PrimaryAlign = text.AlignEnd
	}
	options.GeoM.Translate(float64(pen.X), float64(pen.Y)-face.Metrics().HAscent)
	options.ColorScale.Scale(color.R, color.G, color.B, color.A)
	key := mix(maphash.String(runSeed, run), bits(pen.X, pen.Y), bits(color.R, color.G), bits(color.B, color.A))
	c.Custom(Rect{pen.X - pixels, pen.Y - 2*pixels, (foreignWidth(run) + 2) * pixels, 3 * pixels}, key, func(target *ebiten.Image) {
		text.Draw(target, run, face, options)
	})
}
