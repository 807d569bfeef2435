package minefield

import "gemfall/internal/board/grid"

// Search places mines round a first click, and then moves them about until
// logic alone can finish the field.
type Search struct {
	Field
	First int
	// spared marks the cells that must stay safe.
	spared []bool
}

// NewSearch places count mines at random; below(n) gives a number from 0 to
// n-1. The first cell is safe, and is a 0 if there is room.
func NewSearch(g grid.Grid, count, first int, below func(n int) int) *Search {
	s := &Search{Field{g, make([]bool, g.Len())}, first, make([]bool, g.Len())}
	room := g.Len() - 1
	for range Around(g, first) {
		room--
	}
	s.spared[first] = true
	for i := range Around(g, first) {
		s.spared[i] = count <= room
	}
	free := s.cells(func(i int) bool { return !s.spared[i] })
	for n := range count {
		pick := n + below(len(free)-n)
		free[n], free[pick] = free[pick], free[n]
		s.Mines[free[n]] = true
	}
	return s
}

// cells returns the cells that pass the first of the tests that any cell passes.
func (s *Search) cells(tests ...func(i int) bool) []int {
	var found []int
	for _, test := range tests {
		for i := range s.Mines {
			if test(i) {
				found = append(found, i)
			}
		}
		if len(found) > 0 {
			break
		}
	}
	return found
}

// Try reports whether the field needs no guess. If it does need one, Try moves
// a mine away from where the solver got stuck: on a large field that succeeds
// where starting again never would.
func (s *Search) Try(below func(n int) int) bool {
	sights, solved := s.Solve(s.First)
	if solved {
		return true
	}
	touches := func(i int, test func(j int) bool) bool {
		for j := range Around(s.Grid, i) {
			if test(j) {
				return true
			}
		}
		return false
	}
	open := func(i int) bool { return sights[i] >= 0 }
	missed := func(i int) bool { return sights[i] == Closed && !s.Mines[i] }
	free := func(i int) bool { return !s.Mines[i] && !s.spared[i] }
	from := s.cells(
		func(i int) bool { return s.Mines[i] && sights[i] == Closed && touches(i, open) },
		func(i int) bool { return s.Mines[i] && touches(i, missed) })
	to := s.cells(func(i int) bool { return free(i) && !open(i) && !touches(i, open) }, free)
	if len(to) > 0 {
		s.Mines[from[below(len(from))]], s.Mines[to[below(len(to))]] = false, true
	}
	return false
}
