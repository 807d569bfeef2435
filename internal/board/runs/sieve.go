package runs

// stack is one column as bits. Each suit has a lane with a bit for each cell, the top
// one lowest. A word holds as many lanes as fit, so one operation tests several suits.
type stack [16]uint64

// laneGap is the clear bits between two lanes. No swap's run can reach across them.
const laneGap = 2

// sieve finds the few swaps that could be moves, a column at a time, so that
// isMove need not be asked of the rest.
type sieve struct {
	// stacks has two more columns on either side: empty, or those round a drum.
	stacks []stack
	// odd is by column: the cells with a rule of their own, whose every swap is tried.
	odd []uint64
	// held is by column: the cells that cannot be swapped.
	held []uint64
	// rows is the height of a lane, lanes how many a word holds, and words how many are in use.
	rows, lanes, words int
	// spread turns the suits of one word into the first bit of each one's lane.
	spread [256]uint64
}

func newSieve(columns, rows int) *sieve {
	s := &sieve{stacks: make([]stack, columns+4), odd: make([]uint64, columns), held: make([]uint64, columns), rows: rows, lanes: min((64+laneGap)/(rows+laneGap), 8)}
	for suits := range s.spread {
		for lane := range s.lanes {
			s.spread[suits] |= uint64(suits>>lane&1) << (lane * (rows + laneGap))
		}
	}
	return s
}

func (s *sieve) load(f *Field) {
	suits, grips := f.Suits[:f.Len()], f.Grips[:f.Len()]
	allSuits := Suit(1)
	for s.words = 0; allSuits>>(s.words*s.lanes) != None; s.words++ {
		allSuits = s.pack(suits, f.Columns)
	}
	clear(s.odd)
	clear(s.held)
	if allSuits == Wild || !allLoose(grips) {
		s.markOdd(suits, grips)
	}
	if f.Wrap {
		for _, x := range [...]int{-2, -1, f.Columns, f.Columns + 1} {
			s.stacks[x+2] = s.stacks[f.Column(x)+2]
		}
	}
}

func allLoose(grips []Grip) bool {
	for _, grip := range grips {
		if grip != Loose {
			return false
		}
	}
	return true
}

// markOdd finds the cells that are odd or held.
func (s *sieve) markOdd(suits []Suit, grips []Grip) {
	for y, columns := 0, len(s.odd); y < s.rows; y++ {
		for x, grip := range grips[y*columns:][:columns] {
			if grip&Loose == 0 {
				s.held[x] |= 1 << y
			} else if grip != Loose || suits[y*columns+x] == Wild {
				s.odd[x] |= 1 << y
			}
		}
	}
}

// pack fills the next word of each column's stack, and returns every suit that any cell has.
func (s *sieve) pack(suits []Suit, columns int) (all Suit) {
	firstSuit, lastRow := s.words*s.lanes&15, (s.rows-1)*columns
	for x := range columns {
		var word uint64
		for i := uint(lastRow + x); i < uint(len(suits)); i -= uint(columns) { // from the bottom up
			word, all = word<<1|s.spread[uint8(suits[i]>>firstSuit)], all|suits[i]
		}
		s.stacks[x+2][s.words] = word
	}
	return all
}

// cells returns the cells that any lane of a word has.
func (s *sieve) cells(word uint64) uint64 {
	for shift := s.rows + laneGap; shift < 64; shift *= 2 {
		word |= word >> (shift & 63)
	}
	return word & (1<<s.rows - 1)
}

// column returns the cells of column x whose swap to the right, and whose swap
// downward, can be made and would put three of a suit in a row. next is the column to its right.
func (s *sieve) column(x, next int) (right, down uint64) {
	near := s.stacks[x : x+5]
	beyond := &s.stacks[next+4] // two on from next
	for n := range beyond[:s.words] {
		farLeft, left, here, there, farRight := near[0][n], near[1][n], near[2][n], near[3][n], near[4][n]
		right |= there&^here&(left&farLeft|upright(here)) | here&^there&(farRight&beyond[n]|upright(there))
		across := left&(farLeft|there) | there&farRight
		down |= here>>1&^here&(across|here<<1&(here<<2)) | here&^(here>>1)&((across|here>>1&(here>>2))>>1)
	}
	held := s.held[x]
	return s.cells(right) &^ (held | s.held[next]), s.cells(down) &^ (held | held>>1)
}

// oddSwaps is column for the swaps of a cell that has a rule of its own.
func (s *sieve) oddSwaps(x, next int) (right, down uint64) {
	return s.odd[x] | s.odd[next], s.odd[x] | s.odd[x]>>1
}

// upright returns the cells that would make three with a column's gems.
func upright(gems uint64) uint64 { return gems<<1&(gems<<2|gems>>1) | gems>>1&(gems>>2) }
