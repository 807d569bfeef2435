// Package runs holds the match rule: which gems form a run, and which swaps
// would make one. It reads a Field, a scratch copy of what the gems match as,
// so that callers can try a swap or a refill without touching the world.
package runs

import (
	"math/bits"

	"gemfall/internal/board/grid"
)

// Suit is the set of things that a gem matches as, a bit for each. The lowest
// eight are the colours.
type Suit uint16

// The suits that are not one colour.
const (
	None   Suit = 0 // a hole, or a piece that takes no part
	Colors Suit = 1<<8 - 1
	Wild   Suit = 1<<16 - 1
)

// KindSuits is how many kinds of piece can each match only their own kind.
const KindSuits = 8

// KindSuit returns the nth of those suits, or None past the last.
func KindSuit(n int) Suit { return (Colors + 1) << n }

// Need is what a line of one such suit must hold to be a run.
type Need struct{ Length, Wilds int }

// Axis is the way that a run lies.
type Axis uint8

// The two axes.
const (
	Horizontal Axis = iota
	Vertical
)

// Field is a board of suits, in reading order.
type Field struct {
	grid.Grid
	// Suits has one more entry than the board has cells. That one is always
	// None and is the neighbour beyond every edge, so walks need no bounds.
	Suits []Suit
	Grips []Grip
	// Needs has an entry for each KindSuit in use.
	Needs []Need
	// Combine is asked about two Paired cells.
	Combine func(i, j int) bool
	// Squares makes a 2×2 of one suit a match, wherever a run is.
	Squares bool
	// Walls, if any, is by cell: a bit for each Axis on which it cannot be swapped with the next.
	Walls []uint8

	near   [][2]line // by cell and axis
	groups grouper
	sieve  *sieve
	// lastMove is by column: the row in which Stuck last found a move, and looks first.
	lastMove []int
	// spare is the last move that it found anywhere.
	spare struct {
		cell int
		axis Axis
	}
	flooded []bool
}

// line is the two cells before a cell, and the two after it.
type line struct{ back, farBack, on, farOn int32 }

// NewField returns an empty field.
func NewField(g grid.Grid) *Field {
	f := &Field{Grid: g, Suits: make([]Suit, g.Len()+1, g.Len()+2*g.Columns+5), Grips: make([]Grip, g.Len()+1), near: make([][2]line, g.Len())}
	f.lastMove, f.flooded = make([]int, g.Columns), make([]bool, g.Len())
	f.groups = grouper{owner: make([]int, g.Len()), axes: make([]uint8, g.Len())}
	for i := range f.near {
		from := g.Cell(i)
		for a, d := range [...]grid.Cell{Horizontal: grid.Right, Vertical: grid.Down} {
			at := func(n int) int32 {
				if cell, ok := g.Step(from, grid.Cell{}.Plus(d, n)); ok {
					return int32(g.Index(cell))
				}
				return int32(g.Len())
			}
			f.near[i][a] = line{at(-1), at(-2), at(1), at(2)}
		}
	}
	return f
}

// enough reports whether an unbroken line of n gems, each of suit s or wild,
// is a run.
func (f *Field) enough(s Suit, n, wilds int) bool {
	if s&Colors != None {
		return n >= 3
	}
	own := bits.TrailingZeros16(uint16(s / KindSuit(0)))
	if own >= len(f.Needs) {
		return false
	}
	need := f.Needs[own]
	return n >= need.Length && wilds >= need.Wilds && (need.Wilds == 0 || n > wilds)
}

// span returns the first cell and the length of the run of suit s through
// cell i. The length is 0 if there is none.
func (f *Field) span(i int32, a Axis, s Suit) (first int32, n int) {
	limit := f.Len()
	if a == Horizontal {
		limit = f.Columns // a run can go all the way round a drum
	}
	suits, near := f.Suits, f.near
	first, n = i, 1
	wilds := 0
	if suits[i] == Wild {
		wilds++
	}
	for j := near[i][a].back; n < limit && suits[j]&s == s; j = near[j][a].back {
		first = j
		n++
		if suits[j] == Wild {
			wilds++
		}
	}
	for j := near[i][a].on; n < limit && suits[j]&s == s; j = near[j][a].on {
		n++
		if suits[j] == Wild {
			wilds++
		}
	}
	if !f.enough(s, n, wilds) {
		return i, 0
	}
	return first, n
}

// pairs returns the suits that would make three in a row in the middle of a
// line. Every run needs that, so this quick test rules out most spans.
func (f *Field) pairs(l *line) Suit {
	back, on := f.Suits[l.back], f.Suits[l.on]
	return back&(f.Suits[l.farBack]|on) | on&f.Suits[l.farOn]
}

// starts yields each cell in which three in a row start, as every run does somewhere.
func (f *Field) starts(yield func(i int) bool) {
	n := f.Len()
	seam := n + 4 // the next cell whose row goes on round a drum
	if f.Wrap {
		seam = f.Columns - 2
	}
	for first := 0; first < n; first += 4 {
		var cells uint64
		if first, cells = f.nextStarts(first, seam); first+4 > seam {
			for cells = 1<<64 - 1; seam+1 < first+4; {
				seam += f.Columns
			}
		}
		for i := first; cells != 0 && i < n; i, cells = i+1, cells>>16 {
			if Suit(cells) == None {
				continue
			}
			across, down := &f.near[i][Horizontal], &f.near[i][Vertical]
			if f.Suits[i]&(f.Suits[across.on]&f.Suits[across.farOn]|f.Suits[down.on]&f.Suits[down.farOn]) != None && !yield(i) {
				return
			}
		}
	}
}

// nextStarts passes over the cells from i on, four at a time, until a run may start in one
// or the seam is among them. It returns the first of those four, and the suits of such runs.
func (f *Field) nextStarts(i, seam int) (first int, suits uint64) {
	// Suits has spare capacity, so these can run past the last row. That they also
	// run on from one row to the next only lets through a few more for the exact test.
	all, columns, end := f.Suits[:cap(f.Suits)], f.Columns, f.Len()
	for ; i < end; i += 4 {
		row, below, farBelow := all[i:i+6:i+6], all[i+columns:i+columns+4], all[i+2*columns:i+2*columns+4]
		if suits = four(row) & (four(row[1:])&four(row[2:]) | four(below)&four(farBelow)); suits != 0 || i+4 > seam {
			break
		}
	}
	return i, suits
}

// four returns the suits of four cells as one word. The compiler makes it one load.
func four(suits []Suit) uint64 {
	_ = suits[3]
	return uint64(suits[0]) | uint64(suits[1])<<16 | uint64(suits[2])<<32 | uint64(suits[3])<<48
}

// InRun reports whether the gem in cell i is part of a run, or of a square that counts.
func (f *Field) InRun(i int) bool {
	for a := Horizontal; a <= Vertical; a++ {
		// Only a wildcard can leave more than one suit to try.
		for suits := f.Suits[i] & f.pairs(&f.near[i][a]); suits != None; suits &= suits - 1 {
			if _, n := f.span(int32(i), a, suits&-suits); n > 0 {
				return true
			}
		}
	}
	return f.Squares && f.inSquare(i)
}

// HasRun reports whether any gem is part of a run.
func (f *Field) HasRun() bool {
	for i := range f.starts {
		if f.InRun(i) {
			return true
		}
	}
	return f.Squares && f.hasSquare()
}

// Exchange swaps two cells.
func (f *Field) Exchange(i, j int) {
	f.Suits[i], f.Suits[j] = f.Suits[j], f.Suits[i]
	f.Grips[i], f.Grips[j] = f.Grips[j], f.Grips[i]
}
