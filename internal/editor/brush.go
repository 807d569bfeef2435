package editor

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// Brush is a word of board text to paint with.
type Brush struct {
	// Name is that of its piece or its colour, or else "random", "void", "empty" or "eraser".
	Name, Word string
	// Layer is the one that it paints.
	Layer c.Layer
}

// The brushes that every tuning has. Eraser takes off the highest
// thing that has been painted on a cell.
var (
	randomBrush = Brush{Name: "random", Word: Random, Layer: c.PieceLayer}
	voidBrush   = Brush{Name: "void", Word: Void, Layer: c.PieceLayer}
	emptyBrush  = Brush{Name: "empty", Word: Bare, Layer: c.PieceLayer}
	Eraser      = Brush{Name: "eraser"}
)

// Brushes returns the palette: the plain cells, the colours in play, then each
// cover, piece and floor that a board can hold.
func (d *Draft) Brushes() []Brush {
	var byLayer [c.LayerCount][]Brush
	brushes := []Brush{randomBrush, voidBrush}
	if blockers := d.Tuning().Gravity.Blockers; blockers == tuning.Stop || blockers == tuning.Slide { // where one can stay empty
		brushes = append(brushes, emptyBrush)
	}
	for color, name := range c.ColorNames[:d.Colors] {
		brushes = append(brushes, Brush{Name: name, Word: c.ColorLetters[color : color+1], Layer: c.PieceLayer})
	}
	for _, piece := range d.Pieces().All {
		for form := piece; form != nil && form.Mark != ""; form = form.Upright {
			brush := Brush{form.Name, strings.ToUpper(form.Mark), form.Layer}
			if form.HasColor {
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
	return d.Pieces().Declared(token).WithCount(token.Count), token.Color
}

// withoutCount returns a word without its number in braces.
func (d *Draft) withoutCount(word string) string {
	if token, _ := d.Pieces().Parse(word); token.Count != 0 {
		return word[:strings.LastIndexByte(word, '{')]
	}
	return word
}

// Pick returns the brush that paints what a cell shows.
func (d *Draft) Pick(at grid.Cell) Brush {
	cell, brushes := d.At(at), d.Brushes()
	word := d.withoutCount(cell[cell.top()])
	if piece, _ := d.Read(word); piece != nil && piece.HasColor && !piece.Token.IsGem() {
		word = Random + word[1:]
	}
	return brushes[max(slices.IndexFunc(brushes, func(b Brush) bool { return b.Word == word }), 0)]
}

// Stroke is a brush that is down on the board.
type Stroke struct {
	draft  *Draft
	brush  Brush
	before Board
	// firsts is the Firsts of before, and taken the cells that it has painted.
	firsts []int
	taken  []bool
}

// Begin starts a stroke, which is one step of undo.
func (d *Draft) Begin(brush Brush) *Stroke {
	d.Finish()
	return &Stroke{d, brush, d.Board, d.Firsts(), make([]bool, d.Len())}
}

// Paint paints cells, and their twins in the mirror. To pass a cell again
// changes nothing more.
func (s *Stroke) Paint(cells ...grid.Cell) {
	s.draft.Change("stroke", func(l *Level) {
		for _, cell := range cells {
			if l.Grid == s.before.Grid && l.Contains(cell) {
				for _, block := range s.draft.Reach(s.brush, cell) {
					s.stamp(l, block)
				}
			}
		}
	})
}

// Reach returns the cells that a brush paints from one: a block, and its twins in
// the mirror. A large piece is moved in from the edge, so that it fits.
func (d *Draft) Reach(brush Brush, cell grid.Cell) (blocks [][]grid.Cell) {
	block := d.blockOf(brush.Word)
	first := grid.Cell{X: min(cell.X, d.Columns-block.Columns), Y: min(cell.Y, d.Rows-block.Rows)}
	if !d.Contains(first) {
		return nil
	}
	// The first cells that a block can have are a smaller grid, with the same middle.
	for _, twin := range d.Mirror.Twins(grid.Grid{Columns: d.Columns - block.Columns + 1, Rows: d.Rows - block.Rows + 1}, first) {
		blocks = append(blocks, slices.Collect(block.Cells(twin)))
	}
	return blocks
}

// stamp paints a block, unless the stroke has been on any of it. A large piece that it touches goes whole.
func (s *Stroke) stamp(l *Level, block []grid.Cell) {
	if slices.ContainsFunc(block, func(cell grid.Cell) bool { return s.taken[l.Index(cell)] }) {
		return
	}
	for _, cell := range block {
		i := l.Index(cell)
		now, old := s.painted(s.before.Cells[i]), s.before.Cells[i].Piece()
		if first := s.firsts[i]; first >= 0 && (now.Piece() != old || len(block) > 1) {
			for part := range s.draft.blockOf(old).Cells(l.Cell(first)) {
				if !s.taken[l.Index(part)] {
					l.Cells[l.Index(part)][c.PieceLayer] = Random
				}
			}
		}
		l.Cells[i], s.taken[i] = now, true
	}
}

// Fill paints a cell, and all like it that are joined to it.
func (s *Stroke) Fill(cell grid.Cell) {
	layer := s.brush.Layer
	if under := s.before.At(cell); s.brush == Eraser && under != Plain {
		layer = under.top()
	}
	area, block := s.before.area(cell, layer), s.draft.blockOf(s.brush.Word)
	if block != grid.Single { // it is tiled in reading order, where whole blocks fit
		inside := make([]bool, s.before.Len())
		for _, at := range area {
			inside[s.before.Index(at)] = true
		}
		area = nil
		for i := range inside {
			if !slices.ContainsFunc(slices.Collect(block.Cells(s.before.Cell(i))), func(at grid.Cell) bool { return !s.before.Contains(at) || !inside[s.before.Index(at)] }) {
				area = append(area, s.before.Cell(i))
			}
		}
	}
	s.Paint(area...)
}

func (s *Stroke) painted(cell Cell) Cell {
	if s.brush.Layer == c.PieceLayer && !s.bearsCover(s.brush.Word) {
		cell[c.CoverLayer] = Bare
	}
	switch old, color := s.draft.Read(cell.Piece()); {
	case s.brush == Eraser:
		return cell.with(cell.top(), Plain[cell.top()])
	case s.brush == voidBrush:
		return Plain.with(c.PieceLayer, Void)
	case s.brush.Layer != c.PieceLayer && cell.Piece() == Void: // the other layers keep to the board's shape
		return cell
	case s.brush.Layer == c.CoverLayer && !s.bearsCover(cell.Piece()):
		return cell
	case s.takesColor() && old != nil && old.HasColor && color != c.AnyColor:
		return cell.with(s.brush.Layer, cell.Piece()[:1]+s.brush.Word[1:])
	}
	return cell.with(s.brush.Layer, s.brush.Word)
}

// takesColor reports whether the brush's piece takes the colour of the gem that
// it is painted over.
func (s *Stroke) takesColor() bool {
	piece, _ := s.draft.Read(s.brush.Word)
	return piece != nil && piece.HasColor && !piece.Token.IsGem()
}

// bearsCover reports whether a cover can lie over a word's piece.
func (s *Stroke) bearsCover(word string) bool {
	piece, _ := s.draft.Read(word)
	return piece != nil && !piece.Large
}
