//go:build !js

package gfx

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// fontFiles lists the system's fonts, the first time that one is needed.
var fontFiles = sync.OnceValue(func() (paths []string) {
	home, _ := os.UserHomeDir() // without one, its folders are not found
	for _, dir := range []string{
		"/usr/share/fonts", "/usr/local/share/fonts", filepath.Join(home, ".local", "share", "fonts"),
		"/System/Library/Fonts", "/Library/Fonts", filepath.Join(os.Getenv("WINDIR"), "Fonts"),
	} {
		_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
			if slices.Contains([]string{".ttf", ".otf", ".ttc"}, strings.ToLower(filepath.Ext(path))) {
				paths = append(paths, path)
			}
			return nil
		})
	}
	return paths
})

// The system's fonts that have been of use, whose files stay open, and the
// one for each letter that has been asked for.
var (
	usedFonts []*sfnt.Font
	fontOf    = map[rune]*sfnt.Font{}
)

// advanceIn returns a letter's width in ems, or 0 if the font cannot draw it.
func advanceIn(f *sfnt.Font, r rune) float32 {
	const ppem = fixed.Int26_6(64 << 6)
	index, _ := f.GlyphIndex(nil, r)
	if outline, err := f.LoadGlyph(nil, index, ppem, nil); index == 0 || err != nil || len(outline) == 0 {
		return 0
	}
	step, _ := f.GlyphAdvance(nil, index, ppem, font.HintingNone)
	return float32(step) / float32(ppem)
}

func systemFont(r rune) *sfnt.Font {
	f, asked := fontOf[r]
	if asked {
		return f
	}
	if i := slices.IndexFunc(usedFonts, func(f *sfnt.Font) bool { return advanceIn(f, r) > 0 }); i >= 0 {
		f = usedFonts[i]
	}
	for i := 0; f == nil && i < len(fontFiles()); i++ {
		if f = openWith(fontFiles()[i], r); f != nil {
			usedFonts = append(usedFonts, f)
		}
	}
	fontOf[r] = f
	return f
}

// openWith returns the font in a file, if it has the letter.
func openWith(path string, r rune) *sfnt.Font {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	if fonts, err := sfnt.ParseCollectionReaderAt(file); err == nil {
		if f, err := fonts.Font(0); err == nil && advanceIn(f, r) > 0 {
			return f
		}
	}
	_ = file.Close()
	return nil
}

// foreignAdvance returns the width in ems of a letter in the system's fonts, or 0.
func foreignAdvance(r rune) float32 {
	if f := systemFont(r); f != nil {
		return advanceIn(f, r)
	}
	return 0
}

// foreignMask returns its picture, or nil.
func foreignMask(r rune, pixels int) *image.Alpha {
	if f := systemFont(r); f != nil {
		return rasterise(f, r, pixels, 0)
	}
	return nil
}
