package editor

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Stroke is a brush that is down on the board.
type Stroke struct {
	draft  *Draft
	brush  Brush
	before Board
	// firsts is the Firsts of before, and taken the cells that it has painted.
	firsts []int
	taken  []bool
	route
}

// Begin starts a stroke, which is one step of undo.
func (d *Draft) Begin(brush Brush) *Stroke {
	d.Finish()
	return &Stroke{draft: d, brush: brush, before: d.Board, firsts: d.Firsts(), taken: make([]bool, d.Len())}
}

// Brush returns what the stroke paints with.
func (s *Stroke) Brush() Brush { return s.brush }

// Paint paints cells, and their twins in the mirror. To pass a cell again
// changes nothing more.
func (s *Stroke) Paint(cells ...grid.Cell) {
	if s.brush.Group == Courses {
		s.walk(cells)
		return
	}
	s.change(func(l *Level) {
		for _, cell := range cells {
			if l.Contains(cell) {
				for _, block := range s.draft.Reach(s.brush, cell) {
					s.stamp(l, block)
				}
			}
		}
		// Voids decide which cell leads to which.
		if l.Course = s.draft.cleared(l.Board); !l.sameVoids(s.before) {
			l.Board = l.fenced(nil)
		}
	})
}

// change is Draft.Change, unless the board has been given another size under the stroke.
func (s *Stroke) change(change func(*Level)) {
	if s.draft.Grid == s.before.Grid {
		s.draft.Change("stroke", change)
	}
}

// End lifts the brush. One of the course that has stayed in its cell acts only now.
func (s *Stroke) End() {
	if s.brush.Group == Courses {
		s.lift()
	}
	s.draft.Finish()
}

// Reach returns the cells that a brush paints from one: a block, and its twins in
// the mirror. A large piece is moved in from the edge, so that it fits.
func (d *Draft) Reach(brush Brush, cell grid.Cell) (blocks [][]grid.Cell) {
	block := d.blockOf(brush.Word)
	if brush.Group == Courses {
		block = grid.Single
	}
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
		if cell != block[0] { // all of it has the colour of its first cell
			now[c.PieceLayer] = s.draft.withoutCount(l.At(block[0]).Piece())
		}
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
	layer, under := s.brush.Layer, s.before.At(cell)
	if s.brush.Group == Courses {
		s.fills = true
		s.Paint(cell)
		return
	} else if s.brush == Eraser && under != Plain {
		layer = under.top(s.draft.Lifted)
	}
	area, block := s.before.area(cell, func(at grid.Cell) bool { return s.before.At(at)[layer] == under[layer] }), s.draft.blockOf(s.brush.Word)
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
	if s.brush.Layer == c.PieceLayer && !s.draft.bearsCover(s.brush.Word) {
		cell[c.CoverLayer] = Bare
	}
	switch old, color := s.draft.Read(cell.Piece()); {
	case s.brush == Eraser:
		top := cell.top(s.draft.Lifted)
		return cell.with(top, Plain[top])
	case s.brush == voidBrush:
		return Plain.with(c.PieceLayer, Void)
	case s.brush.Layer != c.PieceLayer && cell.Piece() == Void: // the other layers keep to the board's shape
		return cell
	case s.brush.Layer == c.CoverLayer && !s.draft.bearsCover(cell.Piece()):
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
func (d *Draft) bearsCover(word string) bool {
	piece, _ := d.Read(word)
	return piece != nil && !piece.Large
}
