package lines

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// explore walks out from a cell through empty ones. It returns that cell and
// those reached, nearest first, and for each the one that it was reached from,
// counted from 1.
func explore(board *c.BoardData, start grid.Cell) (reached []grid.Cell, cameFrom []int) {
	reached, cameFrom = []grid.Cell{start}, make([]int, board.Len())
	for n := 0; n < len(reached); n++ {
		for cell := range board.Neighbours(reached[n]) {
			if i := board.Index(cell); cameFrom[i] == 0 && board.Pieces()[i].Gem == nil && cell != start {
				cameFrom[i], reached = board.Index(reached[n])+1, append(reached, cell)
			}
		}
	}
	return reached, cameFrom
}

// Reachable returns the cells that the ball in a cell can roll to.
func Reachable(board *c.BoardData, ball grid.Cell) []grid.Cell {
	reached, _ := explore(board, ball)
	return reached[1:]
}

// Path returns a shortest way for a ball to an empty cell, both ends included,
// or nil if there is none.
func Path(board *c.BoardData, ball, to grid.Cell) []grid.Cell {
	_, cameFrom := explore(board, ball)
	if cameFrom[board.Index(to)] == 0 {
		return nil
	}
	path := []grid.Cell{to}
	for to != ball {
		to = board.Cell(cameFrom[board.Index(to)] - 1)
		path = append(path, to)
	}
	slices.Reverse(path)
	return path
}

// areas is the board's stretches of empty cells. Balls that touch the same one
// share one walk of it.
type areas struct {
	board *c.BoardData
	// cells is by area, and of by cell. Area 0 has no cell.
	cells [][]grid.Cell
	of    []int
}

func newAreas(board *c.BoardData) *areas {
	return &areas{board, [][]grid.Cell{nil}, make([]int, board.Len())}
}

// rolls yields each ball, with each area that it can roll into.
func (a *areas) rolls(yield func(ball grid.Cell, area int) bool) {
	for _, slot := range a.board.Pieces() {
		if slot.Gem == nil {
			continue
		}
		touched := make([]int, 0, len(grid.Sides))
		for door := range a.board.Neighbours(slot.Gem.Cell) {
			if area := a.at(door); area != 0 && !slices.Contains(touched, area) {
				if touched = append(touched, area); !yield(slot.Gem.Cell, area) {
					return
				}
			}
		}
	}
}

func (a *areas) at(cell grid.Cell) int {
	area := &a.of[a.board.Index(cell)]
	if *area == 0 && a.board.At(cell).Gem == nil {
		cells, _ := explore(a.board, cell)
		for _, cell := range cells {
			a.of[a.board.Index(cell)] = len(a.cells)
		}
		a.cells = append(a.cells, cells)
	}
	return *area
}

// Moves appends every roll of every ball.
func Moves(ctx *systems.Context, moves []c.Command) []c.Command {
	empty := newAreas(ctx.Board)
	for ball, area := range empty.rolls {
		for _, to := range empty.cells[area] {
			moves = append(moves, c.Command{Verb: c.VerbMove, Cell: ball, To: to})
		}
	}
	return moves
}
