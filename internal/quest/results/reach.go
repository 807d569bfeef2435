package results

import (
	"cmp"
	"slices"

	"gemfall/internal/quest/sheet"
)

// reach knows how many safe cells a team can have open. Not every count is
// possible: a number opens alone, but a 0 only with all of its flood.
type reach struct {
	floods []flood
	// numbers counts the safe cells that are not zeros.
	numbers, cells int
	known          map[int]bool
}

type flood struct {
	cells []int
	zeros int
}

// searchSteps bounds the search through sets of floods. Past it, a count is
// given the benefit of the doubt.
const searchSteps = 20_000

func newReach(s *sheet.Sheet) *reach {
	r := &reach{numbers: s.Safe(), cells: s.Len(), known: map[int]bool{}}
	for i, cells := range s.Floods() {
		if !s.Zero(i) || cells[0] != i {
			continue
		}
		f := flood{cells: cells}
		for _, j := range cells {
			if s.Zero(j) {
				f.zeros++
			}
		}
		r.floods, r.numbers = append(r.floods, f), r.numbers-f.zeros
	}
	slices.SortStableFunc(r.floods, func(a, b flood) int { return cmp.Compare(b.zeros, a.zeros) })
	return r
}

// gives reports whether some codes open exactly so many safe cells: whether
// some floods open no more than that, and leave enough numbers to make it up.
func (r *reach) gives(want int) bool {
	if answer, ok := r.known[want]; ok {
		return answer
	}
	covered, steps := make([]int, r.cells), 0
	cover := func(f flood, by int) (alone int) {
		for _, i := range f.cells {
			if covered[i] += by; covered[i] == 1 {
				alone++
			}
		}
		return alone
	}
	var search func(floods []flood, open, zeros int) bool
	search = func(floods []flood, open, zeros int) bool {
		if steps++; open > want {
			return false
		}
		if zeros+r.numbers >= want || steps > searchSteps {
			return true
		}
		for n, f := range floods {
			if zeros+f.zeros > want {
				continue
			}
			found := search(floods[n+1:], open+cover(f, 1), zeros+f.zeros)
			if cover(f, -1); found {
				return true
			}
		}
		return false
	}
	r.known[want] = search(r.floods, 0, 0)
	return r.known[want]
}
