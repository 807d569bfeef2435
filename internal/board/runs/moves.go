package runs

import (
	"iter"
	"math/bits"
	"slices"

	"gemfall/internal/board/grid"
)

// isMove reports whether a swap of cell i with the next one along the axis
// would be kept, and change the board. It is JudgeAhead behind some quick tests.
func (f *Field) isMove(i int, a Axis) bool {
	j := int(f.near[i][a].on)
	switch g, h := f.Grips[i], f.Grips[j]; {
	case g&h&Loose == 0 || f.Walls != nil && f.Walls[i]>>a&1 != 0:
		return false
	case (g&h&Paired|(g|h)&Eager) != 0 && f.JudgeAhead(i, j) > Matched:
		return true
	}
	suits, here, there := f.Suits, &f.near[i], &f.near[j]
	s, t := suits[i], suits[j]
	// Most swaps fail this quick test, that one piece meets two of its suit.
	meets := t&(suits[here[a].back]&suits[here[a].farBack]|f.pairs(&here[1-a])) | s&(suits[there[a].on]&suits[there[a].farOn]|f.pairs(&there[1-a]))
	if s == t || meets == None && s&t == None && !f.Squares {
		return false
	}
	if s&t == None && meets&Colors != None && (!f.Wrap || f.Columns > 3) { // on so narrow a drum it may meet itself
		return true
	}
	return f.JudgeAhead(i, j) != Returned
}

// Moves yields each pair of cells in the window whose swap would be kept.
func (f *Field) Moves(w grid.Window) iter.Seq2[grid.Cell, grid.Cell] {
	return func(yield func(from, to grid.Cell) bool) {
		if f.sieve == nil {
			f.sieve = newSieve(f.Columns, f.Rows)
		}
		f.sieve.load(f)
		for n := range w.Width {
			x := f.Column(w.First + n)
			next := f.Column(x + 1)
			right, down := f.movesOfColumn(x, next)
			if !f.seesRight(w, n) {
				right = 0
			}
			for cells := right | down; cells != 0; cells &= cells - 1 {
				from, lowest := grid.Cell{X: x, Y: bits.TrailingZeros64(cells)}, cells&-cells
				if right&lowest != 0 && !yield(from, grid.Cell{X: next, Y: from.Y}) || down&lowest != 0 && !yield(from, grid.Cell{X: x, Y: from.Y + 1}) {
					return
				}
			}
		}
	}
}

// movesOfColumn returns the cells of column x whose swap to the right, and whose swap
// downward, would be kept. next is the column to its right.
func (f *Field) movesOfColumn(x, next int) (right, down uint64) {
	right, down = f.sieve.column(x, next)
	// Where only colours match, the sieve is sure of all but these.
	askRight, askDown := f.sieve.oddSwaps(x, next)
	if f.Squares {
		alsoRight, alsoDown := f.sieve.squareSwaps(x)
		askRight, askDown = askRight|alsoRight, askDown|alsoDown
	}
	if len(f.Needs) > 0 || f.Wrap || f.Walls != nil {
		askRight, askDown = askRight|right, askDown|down
	}
	if askRight|askDown == 0 {
		return right, down
	}
	return right&^askRight | f.movesAmong(x, askRight, Horizontal), down&^askDown | f.movesAmong(x, askDown, Vertical)
}

// movesAmong returns those of some cells of column x whose swap along an axis is a move.
func (f *Field) movesAmong(x int, cells uint64, a Axis) (moves uint64) {
	for ; cells != 0; cells &= cells - 1 {
		if f.isMove(bits.TrailingZeros64(cells)*f.Columns+x, a) {
			moves |= cells & -cells
		}
	}
	return moves
}

// seesRight reports whether the window holds the column to the right of its nth.
func (f *Field) seesRight(w grid.Window, n int) bool { return n < w.Width-1 || w.Width == f.Columns }

// reachOfMove returns how many columns of the window one of its moves needs, or 0
// if it has none. One is mostly found before a sieve would be loaded.
func (f *Field) reachOfMove(w grid.Window) int {
	for n := range w.Width {
		x, sideways := f.Column(w.First+n), f.seesRight(w, n)
		y := &f.lastMove[x]
		for range f.Rows {
			if f.isMove(*y*f.Columns+x, Vertical) {
				f.spare.cell, f.spare.axis = *y*f.Columns+x, Vertical
				return n + 1
			}
			if sideways && f.isMove(*y*f.Columns+x, Horizontal) {
				f.spare.cell, f.spare.axis = *y*f.Columns+x, Horizontal
				return min(n+2, w.Width)
			}
			if *y++; *y == f.Rows {
				*y = 0
			}
		}
	}
	return 0
}

// Stuck returns a window of that width that holds no move, if there is one. A tap is a move too.
func (f *Field) Stuck(width int) (grid.Window, bool) {
	first := f.Columns - 1
	if width >= f.Columns {
		if f.isMove(f.spare.cell, f.spare.axis) { // most falls leave it alone
			return grid.Window{}, false
		}
		first = 0
	}
	for first >= 0 {
		w := grid.Window{First: first, Width: width}
		reach := f.reachOfMove(w)
		if reach == 0 {
			return w, !slices.ContainsFunc(f.Grips, func(g Grip) bool { return g&Tappable != 0 })
		}
		first -= width - reach + 1 // the move also serves the windows further left that hold it
	}
	return grid.Window{}, false
}
