package runs

import (
	"iter"

	"gemfall/internal/grid"
)

// makesRun reports whether swapping cell i with the next one along the axis
// puts either gem in a run.
func (f *Field) makesRun(i int, a Axis) bool {
	j := int(f.on[a][i])
	if s, t := f.Suits[i], f.Suits[j]; s == t || s == None || t == None {
		return false
	}
	f.Exchange(i, j)
	ok := f.InRun(i) || f.InRun(j)
	f.Exchange(i, j)
	return ok
}

// Moves yields each pair of cells in the window whose swap makes a run.
func (f *Field) Moves(w grid.Window) iter.Seq2[int, int] {
	return func(yield func(i, j int) bool) {
		for n := range w.Width {
			// The last column's right-hand neighbour is out of sight.
			sideways := n < w.Width-1 || w.Width == f.Columns
			for i := f.Column(w.First + n); i < f.Len(); i += f.Columns {
				if sideways && f.makesRun(i, Horizontal) && !yield(i, int(f.on[Horizontal][i])) {
					return
				}
				if f.makesRun(i, Vertical) && !yield(i, int(f.on[Vertical][i])) {
					return
				}
			}
		}
	}
}

// Stuck returns a window of that width that holds no move, if there is one.
func (f *Field) Stuck(width int) (grid.Window, bool) {
	windows := f.Columns
	if width >= f.Columns {
		windows = 1
	}
next:
	for first := range windows {
		w := grid.Window{First: first, Width: width}
		for range f.Moves(w) {
			continue next
		}
		return w, true
	}
	return grid.Window{}, false
}
