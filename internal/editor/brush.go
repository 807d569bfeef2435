package editor

import (
	"slices"
	"strconv"
	"strings"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Brush is something to paint with: a word of board text, or a part of the course.
type Brush struct {
	// Name is that of its piece or its colour, or else one of those below.
	Name, Word string
	// Layer is the one that it paints.
	Layer c.Layer
	Group Group
}

// Group is a part of the palette.
type Group string

// The groups. Those of the Courses have no Word, but for a feed, which has its piece's.
const (
	Basics   Group = "basics"
	Blockers Group = "blockers"
	Covers   Group = "covers"
	Floors   Group = "floors"
	Fallers  Group = "fallers"
	Bonuses  Group = "bonuses"
	Courses  Group = "courses"
)

// Groups lists those of the pieces, in the palette's order.
var Groups = []Group{Basics, Blockers, Covers, Floors, Fallers, Bonuses}

// The brushes that every tuning has. Eraser takes off the highest
// thing in sight that has been painted on a cell.
var (
	randomBrush = Brush{"random", Random, c.PieceLayer, Basics}
	voidBrush   = Brush{"void", Void, c.PieceLayer, Basics}
	emptyBrush  = Brush{"empty", Bare, c.PieceLayer, Basics}
	Eraser      = Brush{Name: "eraser", Group: Basics}
)

// Brushes returns the palette of all that a cell can hold, by Groups. In each, the designer's own pieces come first.
func (d *Draft) Brushes() []Brush {
	brushes := []Brush{randomBrush, voidBrush, emptyBrush, Eraser}
	for color, name := range c.ColorNames[:d.Colors] {
		brushes = append(brushes, Brush{name, c.ColorLetters[color : color+1], c.PieceLayer, Basics})
	}
	standard := d.footing().standard().Pieces
	for _, own := range []bool{true, false} {
		for _, piece := range d.Pieces().All {
			if own != (standard.Named(piece.Name) == nil) {
				continue
			}
			for form := piece; form != nil && form.Mark != ""; form = form.Upright {
				brushes = append(brushes, BrushOf(form))
			}
		}
	}
	slices.SortStableFunc(brushes, func(a, b Brush) int { return slices.Index(Groups, a.Group) - slices.Index(Groups, b.Group) })
	return brushes
}

// BrushOf returns the brush of a piece that has a mark.
func BrushOf(piece *c.Form) Brush {
	brush := Brush{piece.Name, strings.ToUpper(piece.Mark), piece.Layer, Fallers}
	if piece.HasColor {
		brush.Word = Random + brush.Word
	}
	switch {
	case piece.Layer == c.CoverLayer:
		brush.Group = Covers
	case piece.Layer == c.FloorLayer:
		brush.Group = Floors
	case piece.Fixed:
		brush.Group = Blockers
	case piece.OnClick || piece.OnSwap || piece.Has(c.Shoots) || piece.Has(c.Blast):
		brush.Group = Bonuses
	}
	return brush
}

// Count returns the number that a word gives its piece: its hits or, if it has
// none, its timer. It is 0 if the piece has neither.
func (d *Draft) Count(word string) (count int, isTimer bool) {
	switch piece, _ := d.Read(word); {
	case piece == nil:
	case piece.Has(c.Hits):
		return c.DataOf(piece, c.Hits).Left(), false
	case piece.Has(c.Countdown):
		return c.DataOf(piece, c.Countdown).Left(), true
	}
	return 0, false
}

// Counted returns a brush that paints its piece with another Count.
func (d *Draft) Counted(brush Brush, count int) Brush {
	if own, _ := d.Count(brush.Word); own > 0 && count > 0 && count != own && brush.Group != Courses {
		brush.Word += "{" + strconv.Itoa(count) + "}"
	}
	return brush
}

// Read returns the piece that a word stands for, and its colour. The piece is
// nil for a void and a bare floor.
func (d *Draft) Read(word string) (*c.Form, c.Color) {
	if word == "" {
		return nil, 0
	}
	token, ok := d.Pieces().Parse(word)
	if !ok {
		return nil, 0
	}
	return d.Pieces().Declared(token).WithCount(token.Count), token.Color
}

// withoutCount returns a word without its number in braces.
func (d *Draft) withoutCount(word string) string {
	if token, _ := d.Pieces().Parse(word); token.Count != 0 {
		return word[:strings.LastIndexByte(word, '{')]
	}
	return word
}

// Pick returns the brush that paints what a cell shows, and the Count that it has there.
func (d *Draft) Pick(at grid.Cell) (Brush, int) {
	cell, brushes := d.At(at), d.Brushes()
	layer := cell.top(d.Lifted)
	if first := d.Firsts()[d.Index(at)]; layer == c.PieceLayer && first >= 0 {
		cell = d.Cells[first]
	}
	word := d.withoutCount(cell[layer])
	if piece, _ := d.Read(word); piece != nil && piece.HasColor && !piece.Token.IsGem() {
		word = Random + word[1:]
	}
	count, _ := d.Count(cell[layer])
	if layer != c.PieceLayer && word == Bare {
		return Eraser, 0
	}
	return brushes[max(slices.IndexFunc(brushes, func(b Brush) bool { return b.Word == word }), 0)], count
}
