package runs

import "math/bits"

// stack is one column as bits, the top cell lowest, with a word for each suit.
type stack [16]uint64

// sieve finds the few swaps that could be moves, a column at a time, so that
// isMove need not be asked of the rest.
type sieve struct {
	// stacks has two more columns on either side: empty, or those round a drum.
	stacks []stack
	// odd is by column: the cells with a rule of their own, whose every swap is tried.
	odd   []uint64
	suits Suit
}

func (s *sieve) load(f *Field) {
	if s.stacks == nil {
		s.stacks, s.odd = make([]stack, f.Columns+4), make([]uint64, f.Columns)
	}
	clear(s.stacks)
	clear(s.odd)
	all := None
	for y := range f.Rows {
		row, grips, bit := f.Suits[y*f.Columns:][:f.Columns], f.Grips[y*f.Columns:][:f.Columns], uint64(1)<<y
		for x, suit := range row {
			if all |= suit; suit == Wild || grips[x] > Loose {
				s.odd[x] |= bit
			}
			for ; suit != None; suit &= suit - 1 {
				s.stacks[x+2][bits.TrailingZeros16(uint16(suit))] |= bit
			}
		}
	}
	if s.suits = all; f.Wrap {
		for _, x := range [...]int{-2, -1, f.Columns, f.Columns + 1} {
			s.stacks[x+2] = s.stacks[f.Column(x)+2]
		}
	}
}

// column returns the cells of column x whose swap to the right, and whose swap
// downward, would put three of a suit in a row. next is the column to its right.
func (s *sieve) column(x, next int) (right, down uint64) {
	near := s.stacks[x : x+5]
	beyond := &s.stacks[next+4] // two on from next
	for suits := s.suits; suits != None; suits &= suits - 1 {
		n := bits.TrailingZeros16(uint16(suits)) & 15
		farLeft, left, here, there, farRight := near[0][n], near[1][n], near[2][n], near[3][n], near[4][n]
		right |= there&(left&farLeft|upright(here)) | here&(farRight&beyond[n]|upright(there))
		across := left&(farLeft|there) | there&farRight
		down |= here>>1&(across|here<<1&(here<<2)) | here&((across|here>>1&(here>>2))>>1)
	}
	return right, down
}

// oddSwaps is column for the swaps of a cell that has a rule of its own.
func (s *sieve) oddSwaps(x, next int) (right, down uint64) {
	return s.odd[x] | s.odd[next], s.odd[x] | s.odd[x]>>1
}

// upright returns the cells that would make three with a column's gems.
func upright(gems uint64) uint64 { return gems<<1&(gems<<2|gems>>1) | gems>>1&(gems>>2) }
