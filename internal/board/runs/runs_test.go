package runs_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

func randomField(rng *rand.Rand) *runs.Field {
	g := grid.Grid{Columns: 1 + rng.IntN(9), Rows: []int{1, 2, 3, 5, 8, 64}[rng.IntN(6)]}
	if rng.IntN(20) == 0 {
		g.Rows = 1 + rng.IntN(64)
	}
	g.Wrap = g.Columns >= 3 && rng.IntN(2) == 0
	f, colors := runs.NewField(g), 3+rng.IntN(6)
	f.Squares = rng.IntN(4) == 0
	f.Needs, f.Combine = []runs.Need{{Length: 4}}, func(i, j int) bool { return (i+j)%3 == 0 }
	onlyGems := rng.IntN(4) == 0
	if rng.IntN(2) == 0 { // the sieve is then sure of most swaps
		f.Needs = nil
	}
	for i := range g.Len() {
		if f.Suits[i], f.Grips[i] = 1<<rng.IntN(colors), runs.Loose; onlyGems {
			continue
		}
		if rng.IntN(8) == 0 {
			f.Suits[i] = []runs.Suit{runs.None, runs.Wild, runs.KindSuit(0)}[rng.IntN(2+len(f.Needs))]
		}
		if rng.IntN(10) == 0 {
			f.Grips[i] = []runs.Grip{runs.Held, runs.Loose | runs.Paired, runs.Loose | runs.Paired, runs.Loose | runs.Eager}[rng.IntN(4)]
		}
	}
	return f
}

// triedMoves finds the moves by making every swap.
func triedMoves(f *runs.Field, w grid.Window) (moves [][2]int) {
	for n := range w.Width {
		for y := range f.Rows {
			from := grid.Cell{X: f.Column(w.First + n), Y: y}
			for _, way := range []grid.Cell{grid.Right, grid.Down} {
				to, ok := f.Step(from, way)
				if !ok || way == grid.Right && n == w.Width-1 && w.Width < f.Columns {
					continue
				}
				i, j := f.Index(from), f.Index(to)
				g, h := f.Grips[i], f.Grips[j]
				f.Exchange(i, j)
				matches := f.Suits[i] != f.Suits[j] && (f.InRun(i) || f.InRun(j))
				f.Exchange(i, j)
				if g != runs.Held && h != runs.Held && (matches || (g|h)&runs.Eager != 0 || g&h&runs.Paired != 0 && f.Combine(i, j)) {
					moves = append(moves, [2]int{i, j})
				}
			}
		}
	}
	return moves
}

func TestTheShortcutsMissNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		f := randomField(rng)
		var inRun, grouped []int
		for i := range f.Len() {
			if f.InRun(i) {
				inRun = append(inRun, i)
			}
		}
		for _, group := range f.Groups() {
			grouped = append(grouped, group.Cells...)
		}
		if slices.Sort(grouped); !slices.Equal(slices.Compact(grouped), inRun) || f.HasRun() != (len(inRun) > 0) {
			t.Fatalf("%+v of %v: the groups hold %v, and the runs %v", f.Grid, f.Suits, grouped, inRun)
		}

		width, anyStuck := f.Columns, false
		if f.Wrap {
			width = 1 + rng.IntN(f.Columns)
		}
		for first := range f.Columns {
			if width == f.Columns && first > 0 {
				break
			}
			w := grid.Window{First: first, Width: width}
			var found [][2]int
			for from, to := range f.Moves(w) {
				found = append(found, [2]int{f.Index(from), f.Index(to)})
			}
			if want := triedMoves(f, w); !slices.Equal(found, want) {
				t.Fatalf("%+v of %v, in %+v: found %v, want %v", f.Grid, f.Suits, w, found, want)
			}
			anyStuck = anyStuck || len(found) == 0
		}
		if w, stuck := f.Stuck(width); stuck != anyStuck || stuck && len(triedMoves(f, w)) > 0 {
			t.Fatalf("%+v of %v: %+v is stuck: %v, want %v", f.Grid, f.Suits, w, stuck, anyStuck)
		}
	}
}
