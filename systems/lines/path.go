// Package lines is the rules of Lines. Its balls are the shared gems.
package lines

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/grid"
	"gemfall/systems"
)

// explore walks out from a ball through empty cells. It returns the cells
// reached, nearest first, and for each cell the one that it was reached from,
// counted from 1.
func explore(board *c.BoardData, ball grid.Cell) (reached []grid.Cell, cameFrom []int) {
	reached, cameFrom = []grid.Cell{ball}, make([]int, board.Len())
	for n := 0; n < len(reached); n++ {
		for cell := range board.Neighbours(reached[n]) {
			if i := board.Index(cell); cameFrom[i] == 0 && board.Slots[i].Gem == nil {
				cameFrom[i], reached = board.Index(reached[n])+1, append(reached, cell)
			}
		}
	}
	return reached[1:], cameFrom
}

// Reachable returns the cells that the ball in a cell can roll to.
func Reachable(board *c.BoardData, ball grid.Cell) []grid.Cell {
	reached, _ := explore(board, ball)
	return reached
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

// Moves appends every roll of every ball.
func Moves(ctx *systems.Context, moves []c.Command) []c.Command {
	for _, slot := range ctx.Board.Slots {
		if slot.Gem != nil {
			for _, to := range Reachable(ctx.Board, slot.Gem.Cell) {
				moves = append(moves, c.Command{Verb: c.VerbMove, Cell: slot.Gem.Cell, To: to})
			}
		}
	}
	return moves
}
