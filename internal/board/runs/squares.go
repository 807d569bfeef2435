package runs

// squareAt returns the cells of the 2×2 whose top left is cell i, and whether they match.
func (f *Field) squareAt(i int32) (cells [4]int32, matched bool) {
	if int(i) == f.Len() {
		return cells, false
	}
	right, below := f.near[i][Horizontal].on, f.near[i][Vertical].on
	suits := f.Suits[i] & f.Suits[right] & f.Suits[below]
	if suits == None {
		return cells, false
	}
	cells = [...]int32{i, right, below, f.near[below][Horizontal].on}
	wilds := 0
	for _, cell := range cells {
		if suits &= f.Suits[cell]; f.Suits[cell] == Wild {
			wilds++
		}
	}
	return cells, suits != None && f.enough(suits&-suits, len(cells), wilds)
}

// corners returns the top left cell of each 2×2 that cell i is in.
func (f *Field) corners(i int) [4]int32 {
	left, above := f.near[i][Horizontal].back, f.near[i][Vertical].back
	diagonal := left
	if int(left) != f.Len() {
		diagonal = f.near[left][Vertical].back
	}
	return [...]int32{diagonal, above, left, int32(i)}
}

func (f *Field) inSquare(i int) bool {
	for _, corner := range f.corners(i) {
		if _, matched := f.squareAt(corner); matched {
			return true
		}
	}
	return false
}

func (f *Field) hasSquare() bool {
	for i := range int32(f.Len()) {
		if _, matched := f.squareAt(i); matched {
			return true
		}
	}
	return false
}

// addSquares records those of the squares with these top left cells that match.
func (f *Field) addSquares(corners ...int32) {
	for _, corner := range corners {
		if cells, matched := f.squareAt(corner); matched {
			f.groups.runs = append(f.groups.runs, run{parent: len(f.groups.runs), square: true})
			for _, cell := range cells {
				f.groups.join(cell)
			}
		}
	}
}

// squareSwaps is sieve.column for the swaps that would make a 2×2.
func (s *sieve) squareSwaps(x int) (right, down uint64) {
	for n := range s.words {
		left, here, there, farRight := s.stacks[x+1][n], s.stacks[x+2][n], s.stacks[x+3][n], s.stacks[x+4][n]
		near, far := left&here, there&farRight
		right |= there&left&(near<<1|near>>1) | here&farRight&(far<<1|far>>1)
		beside := left&(left<<1) | there&(there<<1) // the lower cell of two that stand beside the column
		down |= here>>1&(here<<1)&beside | here&(here>>2)&(beside>>2)
	}
	return s.cells(right), s.cells(down)
}
