package editor

import (
	"slices"
	"strings"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Brush is a word of board text to paint with.
type Brush struct {
	// Name is that of its piece or its colour, or else "random", "void" or "eraser".
	Name, Word string
	// Floor says that it paints what lies under the cells.
	Floor bool
}

// The brushes that every tuning has. Eraser takes off a cell's piece or, if
// that is a random gem already, its floor.
var (
	randomBrush = Brush{Name: "random", Word: Random}
	voidBrush   = Brush{Name: "void", Word: Void}
	Eraser      = Brush{Name: "eraser"}
)

// Brushes returns the palette: the plain cells, the colours in play, then each
// piece that a board can hold, and last the floors.
func (d *Draft) Brushes() []Brush {
	brushes, floors := []Brush{randomBrush, voidBrush}, []Brush(nil)
	for color, name := range c.ColorNames[:d.Colors] {
		brushes = append(brushes, Brush{Name: name, Word: c.ColorLetters[color : color+1]})
	}
	for _, piece := range d.Pieces().All {
		for form := piece; form != nil && form.Mark != ""; form = form.Upright {
			brush := Brush{form.Name, strings.ToUpper(form.Mark), form.Has(c.Floor)}
			if form.Colored {
				brush.Word = Random + brush.Word
			}
			if brush.Floor {
				floors = append(floors, brush)
			} else {
				brushes = append(brushes, brush)
			}
		}
	}
	return append(append(brushes, floors...), Eraser)
}

// Read returns the piece that a word stands for, and its colour. The piece is
// nil for a void and a bare floor.
func (d *Draft) Read(word string) (*archetypes.Piece, c.Color) {
	if word == "" {
		return nil, 0
	}
	token, ok := d.Pieces().Parse(word)
	if !ok {
		return nil, 0
	}
	return d.Pieces().Of(token), token.Color
}

// Pick returns the brush that paints what a cell shows.
func (d *Draft) Pick(at grid.Cell) Brush {
	cell, brushes := d.At(at), d.Brushes()
	word := cell.Piece
	if piece, _ := d.Read(word); word == Random && cell.Floor != Bare {
		word = cell.Floor
	} else if piece != nil && piece.Colored && !piece.Token.IsGem() {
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
	layer := pieceOf
	if s.brush.Floor || s.brush == Eraser && s.before.At(cell).Piece == Random {
		layer = floorOf
	}
	s.Paint(s.before.area(cell, layer)...)
}

func (s *Stroke) painted(cell Cell) Cell {
	switch old, color := s.draft.Read(cell.Piece); {
	case s.brush == Eraser && cell.Piece == Random:
		return Plain
	case s.brush == Eraser:
		return Cell{Random, cell.Floor}
	case s.brush == voidBrush:
		return Cell{Void, Bare}
	case s.brush.Floor && cell.Piece == Void: // a floor keeps to the board's shape
		return cell
	case s.brush.Floor:
		return Cell{cell.Piece, s.brush.Word}
	case s.takesColor() && old != nil && old.Colored && color != c.AnyColor:
		return Cell{cell.Piece[:1] + s.brush.Word[1:], cell.Floor}
	}
	return Cell{s.brush.Word, cell.Floor}
}

// takesColor reports whether the brush's piece takes the colour of the gem that
// it is painted over.
func (s *Stroke) takesColor() bool {
	piece, _ := s.draft.Read(s.brush.Word)
	return piece != nil && piece.Colored && !piece.Token.IsGem()
}
