package editor

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Brush is a word of board text to paint with.
type Brush struct {
	// Name is that of its piece or its colour, or else "random", "void" or "eraser".
	Name, Word string
	// Layer is the one that it paints.
	Layer c.Layer
}

// The brushes that every tuning has. Eraser takes off the highest
// thing that has been painted on a cell.
var (
	randomBrush = Brush{Name: "random", Word: Random, Layer: c.PieceLayer}
	voidBrush   = Brush{Name: "void", Word: Void, Layer: c.PieceLayer}
	Eraser      = Brush{Name: "eraser"}
)

// Brushes returns the palette: the plain cells, the colours in play, then each
// piece that a board can hold, and last the floors.
func (d *Draft) Brushes() []Brush {
	var byLayer [c.LayerCount][]Brush
	brushes := []Brush{randomBrush, voidBrush}
	for color, name := range c.ColorNames[:d.Colors] {
		brushes = append(brushes, Brush{Name: name, Word: c.ColorLetters[color : color+1], Layer: c.PieceLayer})
	}
	for _, piece := range d.Pieces().All {
		for form := piece; form != nil && form.Mark != ""; form = form.Upright {
			brush := Brush{form.Name, strings.ToUpper(form.Mark), form.Layer}
			if form.Colored {
				brush.Word = Random + brush.Word
			}
			byLayer[brush.Layer] = append(byLayer[brush.Layer], brush)
		}
	}
	for layer := range c.TopDown {
		brushes = append(brushes, byLayer[layer]...)
	}
	return append(brushes, Eraser)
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
	return d.Pieces().Declared(token), token.Color
}

// Pick returns the brush that paints what a cell shows.
func (d *Draft) Pick(at grid.Cell) Brush {
	cell, brushes := d.At(at), d.Brushes()
	word := cell[cell.top()]
	if piece, _ := d.Read(word); piece != nil && piece.Colored && !piece.Token.IsGem() {
		word = Random + word[1:]
	}
	return brushes[max(slices.IndexFunc(brushes, func(b Brush) bool { return b.Word == word }), 0)]
}

// Stroke is a brush that is down on the board.
type Stroke struct {
	draft  *Draft
	brush  Brush
	before Board
}

// Begin starts a stroke, which is one step of undo.
func (d *Draft) Begin(brush Brush) *Stroke {
	d.Finish()
	return &Stroke{d, brush, d.Board}
}

// Paint paints cells, and their twins in the mirror. To pass a cell again
// changes nothing more.
func (s *Stroke) Paint(cells ...grid.Cell) {
	s.draft.Change("stroke", func(l *Level) {
		for _, cell := range cells {
			for _, twin := range s.draft.Mirror.Twins(l.Grid, cell) {
				if l.Grid == s.before.Grid && l.Contains(twin) {
					l.Cells[l.Index(twin)] = s.painted(s.before.At(twin))
				}
			}
		}
	})
}

// Fill paints a cell, and all like it that are joined to it.
func (s *Stroke) Fill(cell grid.Cell) {
	layer := s.brush.Layer
	if under := s.before.At(cell); s.brush == Eraser && under != Plain {
		layer = under.top()
	}
	s.Paint(s.before.area(cell, layer)...)
}

func (s *Stroke) painted(cell Cell) Cell {
	switch old, color := s.draft.Read(cell.Piece()); {
	case s.brush == Eraser:
		return cell.with(cell.top(), Plain[cell.top()])
	case s.brush == voidBrush:
		return Plain.with(c.PieceLayer, Void)
	case s.brush.Layer != c.PieceLayer && cell.Piece() == Void: // the other layers keep to the board's shape
		return cell
	case s.takesColor() && old != nil && old.Colored && color != c.AnyColor:
		return cell.with(c.PieceLayer, cell.Piece()[:1]+s.brush.Word[1:])
	}
	return cell.with(s.brush.Layer, s.brush.Word)
}

// takesColor reports whether the brush's piece takes the colour of the gem that
// it is painted over.
func (s *Stroke) takesColor() bool {
	piece, _ := s.draft.Read(s.brush.Word)
	return piece != nil && piece.Colored && !piece.Token.IsGem()
}
