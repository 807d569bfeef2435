package minefield

import (
	"slices"

	"gemfall/internal/board/grid"
)

// Sight is what a player knows of a cell: its number, or one of these.
type Sight int8

// The sights that are not numbers. Flags are no knowledge, so they are Closed.
const (
	Closed Sight = -1 - iota
	Mine         // opened, or proved
	Safe         // proved, and not yet opened
)

// Solver proves cells safe from what a player can see: by one number, by two
// whose neighbours overlap, and by the count of mines. It never guesses.
type Solver struct {
	grid.Grid
	Sights []Sight

	minesLeft int
	// Numbers wait in singles until they have been read alone, and then in
	// pairs, so that the simplest proof is found first.
	singles, pairs []int
	queued         []bool
	safe           []int
	// because holds, by cell, the one or two numbers that proved it, counted from 1.
	because [][2]int
}

// NewSolver starts from a view of a field that has that many mines in all.
func NewSolver(g grid.Grid, sights []Sight, mines int) *Solver {
	s := &Solver{Grid: g, Sights: sights, minesLeft: mines, queued: make([]bool, g.Len()), because: make([][2]int, g.Len())}
	for i, sight := range sights {
		if sight == Mine {
			s.minesLeft--
		}
		s.queue(i)
	}
	return s
}

func (s *Solver) queue(i int) {
	if s.Sights[i] >= 0 && !s.queued[i] {
		s.queued[i], s.singles = true, append(s.singles, i)
	}
}

// Learn tells the solver what a cell is.
func (s *Solver) Learn(i int, sight Sight) {
	s.Sights[i] = sight
	s.queue(i)
	for j := range Around(s.Grid, i) {
		s.queue(j)
	}
}

// Next returns another cell that is proved safe, if there is one.
func (s *Solver) Next() (cell int, ok bool) {
	for len(s.safe) == 0 {
		switch {
		case len(s.singles) > 0:
			s.readAlone(pop(&s.singles))
		case len(s.pairs) > 0:
			s.readInPairs(pop(&s.pairs))
		case s.minesLeft > 0 || !slices.Contains(s.Sights, Closed):
			return 0, false
		default:
			for i := range s.Sights {
				s.prove([]int{i}, Safe, [2]int{})
			}
		}
	}
	return pop(&s.safe), true
}

func pop(list *[]int) int {
	first := (*list)[0]
	*list = (*list)[1:]
	return first
}

// unknown appends the closed cells round a number, and says how many are mines.
func (s *Solver) unknown(i int, cells []int) (closed []int, mines int) {
	mines = int(s.Sights[i])
	for j := range Around(s.Grid, i) {
		switch s.Sights[j] {
		case Closed:
			cells = append(cells, j)
		case Mine:
			mines--
		}
	}
	return cells, mines
}

func (s *Solver) readAlone(i int) {
	s.queued[i] = false
	switch closed, mines := s.unknown(i, make([]int, 0, 8)); {
	case len(closed) == 0:
	case mines == 0:
		s.prove(closed, Safe, [2]int{i + 1})
	case mines == len(closed):
		s.prove(closed, Mine, [2]int{i + 1})
	default:
		s.pairs = append(s.pairs, i)
	}
}

// readInPairs compares a number with each that shares cells with it. If one
// needs as many more mines as it has cells of its own, those are all mines,
// and the other's own cells are all safe.
func (s *Solver) readInPairs(i int) {
	ours, ourMines := s.unknown(i, make([]int, 0, 8))
	if len(ours) == 0 {
		return
	}
	for cell := range s.Square(s.Cell(i), 2) {
		j := s.Index(cell)
		if j == i || s.Sights[j] <= 0 {
			continue
		}
		theirs, theirMines := s.unknown(j, make([]int, 0, 8))
		full, empty := without(make([]int, 0, 8), ours, theirs), without(make([]int, 0, 8), theirs, ours)
		if len(full) == len(ours) || len(full)+len(empty) == 0 {
			continue
		}
		more := ourMines - theirMines
		if -more == len(empty) {
			full, empty, more = empty, full, -more
		}
		if more == len(full) {
			s.prove(full, Mine, [2]int{i + 1, j + 1})
			s.prove(empty, Safe, [2]int{i + 1, j + 1})
			s.queue(i)
			return
		}
	}
}

func without(out, cells, others []int) []int {
	for _, i := range cells {
		if !slices.Contains(others, i) {
			out = append(out, i)
		}
	}
	return out
}

func (s *Solver) prove(cells []int, sight Sight, because [2]int) {
	for _, i := range cells {
		if s.Sights[i] != Closed {
			continue
		}
		s.because[i] = because
		s.Learn(i, sight)
		if sight == Safe {
			s.safe = append(s.safe, i)
		} else {
			s.minesLeft--
		}
	}
}

// Proof returns the numbers that prove a cell, and those that prove the mines
// which they count on. It is empty if the count of mines was the proof.
func (s *Solver) Proof(cell int) []int {
	var numbers []int
	add := func(i int) {
		for _, n := range s.because[i] {
			if n > 0 && !slices.Contains(numbers, n-1) {
				numbers = append(numbers, n-1)
			}
		}
	}
	add(cell)
	for n := 0; n < len(numbers); n++ {
		for j := range Around(s.Grid, numbers[n]) {
			if s.Sights[j] == Mine {
				add(j)
			}
		}
	}
	return numbers
}

// Solve plays a field from a first safe click, by logic alone. It returns what
// was known at the end, and whether every safe cell was opened.
func (f Field) Solve(first int) (sights []Sight, solved bool) {
	mines := f.Count()
	s, closed := NewSolver(f.Grid, slices.Repeat([]Sight{Closed}, f.Len()), mines), f.Len()-mines
	for i, ok := first, true; ok; i, ok = s.Next() {
		s.Learn(i, Sight(f.Number(i)))
		closed--
	}
	return s.Sights, closed == 0
}
