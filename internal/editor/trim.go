package editor

import (
	"reflect"
	"slices"

	"gemfall/internal/board/grid"
)

// trim is a board at its largest, and the columns and rows that have since been
// taken off it, the latest last. They come back when the board grows again.
type trim struct {
	Whole         Board
	Columns, Rows []int
}

// shown returns the lines, of so many, that are not hidden.
func shown(count int, hidden []int) (lines []int) {
	for line := range count {
		if !slices.Contains(hidden, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// indexes returns where each cell of the trimmed board is in the whole one.
func (t trim) indexes() (indexes []int) {
	columns := shown(t.Whole.Columns, t.Columns)
	for _, y := range shown(t.Whole.Rows, t.Rows) {
		for _, x := range columns {
			indexes = append(indexes, y*t.Whole.Columns+x)
		}
	}
	return indexes
}

// fits reports whether the trim leaves a board of that size.
func (t trim) fits(g grid.Grid) bool {
	w := t.Whole
	return w.Columns-len(t.Columns) == g.Columns && w.Rows-len(t.Rows) == g.Rows && len(w.Cells) == w.Len() && len(t.indexes()) == g.Len() && w.fitsCourse()
}

// widened returns the course of the trimmed board as it would lie on the whole one.
func (t trim) widened(b Board) Course {
	whole, indexes := t.Whole, t.indexes()
	whole.Course = b.moved(func(cell grid.Cell) (grid.Cell, bool) { return whole.Cell(indexes[b.Index(cell)]), true })
	if b.Ways != nil {
		whole.Ways = t.Whole.ways()
		for i, index := range indexes {
			whole.Ways[index] = b.Ways[i]
		}
	}
	return whole.withEndsMoved(1, func(_, to grid.Cell) bool { return !slices.Contains(indexes, whole.Index(to)) })
}

// left returns the board without its hidden lines.
func (t trim) left() Board {
	columns, rows := shown(t.Whole.Columns, t.Columns), shown(t.Whole.Rows, t.Rows)
	place := func(cell grid.Cell) (grid.Cell, bool) {
		to := grid.Cell{X: slices.Index(columns, cell.X), Y: slices.Index(rows, cell.Y)}
		return to, to.X >= 0 && to.Y >= 0
	}
	course := t.Whole.withEndsMoved(-1, func(from, to grid.Cell) bool {
		at, _ := place(from)
		return at.X < 0 && to.X != from.X || at.Y < 0 && to.Y != from.Y
	})
	b := Board{Grid: grid.Grid{Columns: len(columns), Rows: len(rows)}, Course: course.moved(place)}
	b.Refill = t.Whole.Refill.over(b.Columns, func(x int) int { return columns[x] })
	for _, index := range t.indexes() {
		if b.Cells = append(b.Cells, t.Whole.Cells[index]); t.Whole.Ways != nil {
			b.Ways = append(b.Ways, t.Whole.Ways[index])
		}
	}
	return b
}

// resize returns a board at another size, and its trim. The board shrinks at the
// right and the bottom or, along a mirror, in the middle, so that it stays symmetric.
// Mend takes away the large pieces that have been cut through.
func (t trim) resize(b Board, columns, rows int, m Mirror, mend func(Board) Board) (Board, trim) {
	if !t.fits(b.Grid) {
		t = trim{Whole: b}
	}
	before := mend(t.left())
	if !reflect.DeepEqual(before.normal(), b.Course) { // it has been painted since
		t.Whole.Course = t.widened(b)
	}
	t.Whole.Cells = slices.Clone(t.Whole.Cells)
	for i, index := range t.indexes() {
		if b.Cells[i] != before.Cells[i] {
			t.Whole.Cells[index] = b.Cells[i]
		}
	}
	t.Columns, t.Rows = hide(t.Columns, t.Whole.Columns, columns, m&Across != 0), hide(t.Rows, t.Whole.Rows, rows, m&Down != 0)
	if columns > t.Whole.Columns || rows > t.Whole.Rows {
		t.Whole = t.Whole.grown(max(columns, t.Whole.Columns), max(rows, t.Whole.Rows), m).fenced(nil)
	}
	if b = mend(t.left()); len(t.Columns)+len(t.Rows) == 0 {
		return b, trim{}
	}
	return b, t
}

// hide returns the lines to hide, of so many, to leave as many as are wanted.
func hide(hidden []int, count, wanted int, mirrored bool) []int {
	hidden = append([]int(nil), hidden[:min(len(hidden), max(count-wanted, 0))]...)
	for count-len(hidden) > wanted {
		lines := shown(count, hidden)
		next := len(lines) - 1
		if mirrored {
			next = len(lines) / 2
		}
		hidden = append(hidden, lines[next])
	}
	return hidden
}
