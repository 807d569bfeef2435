package report

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image/png"
	"slices"

	"gemfall/assets/art"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/engine/round"
)

// Looks returns the layers of a piece in a colour, as the game draws it.
type Looks func(*c.Form, c.Color, *tuning.Palette) []Layer

// Layer is a sprite, moved from the middle of its piece by X and Y cells.
type Layer struct {
	Sprite                    art.Sprite
	X, Y, Wide, High, Degrees float32
}

// gallery holds each sprite of a page once, for all its boards to use.
type gallery struct {
	looks   Looks
	numbers map[art.Sprite]int
	Sprites []template.URL
}

// board is a picture in which a cell is one unit wide.
type board struct {
	Columns, Rows int
	Cells         []cell
	Heat          []spot
	course
}

type cell struct {
	X, Y   int
	Stamps []stamp
	Text   string
}

// stamp is a layer, by the number of its sprite. A faint one is left to chance by the level.
type stamp struct {
	Layer
	Number int
	Faint  bool
}

// Plain reports whether it fills its cell as it was painted.
func (s stamp) Plain() bool { return s.Layer == Layer{Sprite: s.Sprite, Wide: 1, High: 1} }

func newGallery(looks Looks) *gallery { return &gallery{looks: looks, numbers: map[art.Sprite]int{}} }

func (g *gallery) number(sprite art.Sprite) int {
	const side = 72
	if _, known := g.numbers[sprite]; !known {
		var file bytes.Buffer
		_ = png.Encode(&file, sprite.Paint(side)) // a buffer cannot fail
		g.numbers[sprite], g.Sprites = len(g.Sprites), append(g.Sprites, dataURL("image/png", file.Bytes()))
	}
	return g.numbers[sprite]
}

func dataURL(kind string, data []byte) template.URL {
	return template.URL("data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data))
}

// draw pictures a round's board. With design, the gems that its layout leaves to chance are faint.
func (g *gallery) draw(r *round.Round, design bool) board {
	b := board{Columns: r.Board.Columns, Rows: r.Board.Rows, course: courseOf(r.Board.Flow)}
	for i, void := range r.Board.Flow.Voids {
		if void {
			continue
		}
		at := r.Board.Cell(i)
		one := cell{X: at.X, Y: at.Y}
		dealt := design && r.Rules.Layout() != nil && slices.Contains([]c.Token{{}, c.GemOf(c.AnyColor)}, r.Rules.Layout()[at.Y][at.X])
		for _, slots := range r.Board.Layers {
			gem := slots[i].Gem
			if gem == nil {
				continue
			}
			// A large piece is drawn once, from its last cell, and so over all of them.
			if block := r.Board.BlockOf(gem); at.X-gem.Cell.X != block.Columns-1 || at.Y-gem.Cell.Y != block.Rows-1 {
				continue
			}
			for _, layer := range g.looks(slots[i].Form(), gem.Token.Color, &r.Tuning.Palette) {
				layer.X, layer.Y = layer.X-float32(at.X-gem.Cell.X)/2, layer.Y-float32(at.Y-gem.Cell.Y)/2
				one.Stamps = append(one.Stamps, stamp{layer, g.number(layer.Sprite), dealt && gem.Token.IsGem()})
			}
		}
		if text := r.Rules.Game.Token(r.Context, i); one.Stamps == nil && r.Board.At(at).Gem == nil && text != "." && text != "0" {
			one.Text = text
		}
		b.Cells = append(b.Cells, one)
	}
	return b
}

// crest returns the sprites of the gems that head a page.
func (g *gallery) crest(palette *tuning.Palette) (numbers []int) {
	const gems = 5
	for n := range uint8(gems) {
		numbers = append(numbers, g.number(art.Gem(n, palette.Gems()[n])))
	}
	return numbers
}
