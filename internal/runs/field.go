// Package runs holds the match rule: which gems form a run, and which swaps
// would make one. It reads a Field, a scratch copy of what the gems match as,
// so that callers can try a swap or a refill without touching the world.
package runs

import "gemfall/internal/grid"

// Suit is what a gem matches as. The values between None and Butterfly are
// the colours.
type Suit uint8

// The suits that are not colours.
const (
	None      Suit = 0 // a hole, or a gem that takes no part
	Butterfly Suit = 9
	Stone     Suit = 10
	Wild      Suit = 11
)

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

	back, on [2][]int32 // by axis: each cell's neighbour
	groups   grouper
}

// NewField returns an empty field.
func NewField(g grid.Grid) *Field {
	f := &Field{Grid: g, Suits: make([]Suit, g.Len()+1)}
	neighbours := func(d grid.Cell) []int32 {
		table := make([]int32, g.Len()+1)
		for i := range table {
			table[i] = int32(g.Len())
			if c, ok := g.Step(g.Cell(i), d); ok && i < g.Len() {
				table[i] = int32(g.Index(c))
			}
		}
		return table
	}
	f.back = [2][]int32{neighbours(grid.Left), neighbours(grid.Up)}
	f.on = [2][]int32{neighbours(grid.Right), neighbours(grid.Down)}
	return f
}

// enough reports whether an unbroken line of n gems, each of suit s or wild,
// is a run.
func (s Suit) enough(n, wilds int) bool {
	switch s {
	case Butterfly:
		return n >= 4
	case Stone:
		return wilds >= 2 && n > wilds
	default:
		return n >= 3
	}
}

// span returns the first cell and the length of the run of suit s through
// cell i. The length is 0 if there is none.
func (f *Field) span(i int32, a Axis, s Suit) (first int32, n int) {
	limit := f.Len()
	if a == Horizontal {
		limit = f.Columns // a run can go all the way round a drum
	}
	suits, back, on := f.Suits, f.back[a], f.on[a]
	first, n = i, 1
	wilds := 0
	if suits[i] == Wild {
		wilds++
	}
	for j := back[i]; n < limit && (suits[j] == s || suits[j] == Wild); j = back[j] {
		first = j
		n++
		if suits[j] == Wild {
			wilds++
		}
	}
	for j := on[i]; n < limit && (suits[j] == s || suits[j] == Wild); j = on[j] {
		n++
		if suits[j] == Wild {
			wilds++
		}
	}
	if !s.enough(n, wilds) {
		return i, 0
	}
	return first, n
}

// touches is a quick test that rules out most spans: a run through cell i
// needs a neighbour that suits it.
func (f *Field) touches(i int32, a Axis, s Suit) bool {
	before, after := f.Suits[f.back[a][i]], f.Suits[f.on[a][i]]
	return before == s || after == s || before == Wild || after == Wild
}

func (f *Field) inRunAs(i int32, s Suit) bool {
	for a := Horizontal; a <= Vertical; a++ {
		if f.touches(i, a, s) {
			if _, n := f.span(i, a, s); n > 0 {
				return true
			}
		}
	}
	return false
}

// InRun reports whether the gem in cell i is part of a run.
func (f *Field) InRun(i int) bool {
	s := f.Suits[i]
	if s != Wild {
		return s != None && f.inRunAs(int32(i), s)
	}
	for s = None + 1; s < Wild; s++ {
		if f.inRunAs(int32(i), s) {
			return true
		}
	}
	return false
}

// HasRun reports whether any gem is part of a run.
func (f *Field) HasRun() bool {
	for i := range f.Len() {
		if f.InRun(i) {
			return true
		}
	}
	return false
}

// Exchange swaps the suits of two cells.
func (f *Field) Exchange(i, j int) { f.Suits[i], f.Suits[j] = f.Suits[j], f.Suits[i] }
