package runs

import (
	"iter"

	"gemfall/internal/board/grid"
)

// isMove reports whether a swap of cell i with the next one along the axis
// would be kept.
func (f *Field) isMove(i int, a Axis) bool {
	j := int(f.near[i][a].on)
	switch g, h := f.Grips[i], f.Grips[j]; {
	case g == Held || h == Held:
		return false
	case g == Eager || h == Eager || g == Paired && h == Paired && f.Combine(i, j):
		return true
	}
	suits, here, there := f.Suits, &f.near[i], &f.near[j]
	s, t := suits[i], suits[j]
	// Most swaps fail this quick test, that one piece meets two of its suit.
	meets := t&(suits[here[a].back]&suits[here[a].farBack]|f.pairs(&here[1-a])) | s&(suits[there[a].on]&suits[there[a].farOn]|f.pairs(&there[1-a]))
	if s == t || meets == None && s&t == None {
		return false
	}
	f.Exchange(i, j)
	ok := f.InRun(i) || f.InRun(j)
	f.Exchange(i, j)
	return ok
}

// Moves yields each pair of cells in the window whose swap would be kept.
func (f *Field) Moves(w grid.Window) iter.Seq2[int, int] {
	return func(yield func(i, j int) bool) {
		for n := range w.Width {
			// The last column's right-hand neighbour is out of sight.
			sideways := n < w.Width-1 || w.Width == f.Columns
			for i := f.Column(w.First + n); i < f.Len(); i += f.Columns {
				if sideways && f.isMove(i, Horizontal) && !yield(i, int(f.near[i][Horizontal].on)) {
					return
				}
				if f.isMove(i, Vertical) && !yield(i, int(f.near[i][Vertical].on)) {
					return
				}
			}
		}
	}
}

// Stuck returns a window of that width that holds no move, if there is one.
func (f *Field) Stuck(width int) (grid.Window, bool) {
	first := f.Columns - 1
	if width >= f.Columns {
		first = 0
	}
next:
	for first >= 0 {
		w := grid.Window{First: first, Width: width}
		for _, j := range f.Moves(w) {
			// The move also serves the windows further left that reach as far as j.
			first -= width - f.Column(f.Cell(j).X-first)
			continue next
		}
		return w, true
	}
	return grid.Window{}, false
}
