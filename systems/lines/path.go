// Package lines is the rules of Lines. Its balls are the shared gems.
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
			if i := board.Index(cell); cameFrom[i] == 0 && board.Slots[i].Gem == nil && cell != start {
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

// Moves appends every roll of every ball. Balls that touch the same empty area
// share one walk of it.
func Moves(ctx *systems.Context, moves []c.Command) []c.Command {
	board := ctx.Board
	areaOf, areas := make([]int, board.Len()), [][]grid.Cell{nil}
	for _, slot := range board.Slots {
		if slot.Gem == nil {
			continue
		}
		touched := make([]int, 0, len(grid.Sides))
		for door := range board.Neighbours(slot.Gem.Cell) {
			area := &areaOf[board.Index(door)]
			if *area == 0 && board.At(door).Gem == nil {
				cells, _ := explore(board, door)
				for _, cell := range cells {
					areaOf[board.Index(cell)] = len(areas)
				}
				areas = append(areas, cells)
			}
			if !slices.Contains(touched, *area) {
				touched = append(touched, *area)
			}
		}
		for _, area := range touched {
			for _, to := range areas[area] {
				moves = append(moves, c.Command{Verb: c.VerbMove, Cell: slot.Gem.Cell, To: to})
			}
		}
	}
	return moves
}
