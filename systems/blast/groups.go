// Package blast is the rules of Blast, on the shared gravity and Destroyers.
package blast

import (
	"iter"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// group returns the tiles joined to a cell that seen has not marked, and marks
// them. A super tile is a group of its own.
func group(board *c.BoardData, start grid.Cell, seen []bool) []grid.Cell {
	token, cells := board.Token(start), []grid.Cell{start}
	seen[board.Index(start)] = true
	for n := 0; n < len(cells) && token.Kind == c.Plain; n++ {
		for cell := range board.Neighbours(cells[n]) {
			if i := board.Index(cell); !seen[i] && board.Token(cell) == token {
				seen[i], cells = true, append(cells, cell)
			}
		}
	}
	return cells
}

// clickable reports whether a click destroys the group.
func clickable(ctx *systems.Context, cells []grid.Cell) bool {
	kind := ctx.Board.Token(cells[0]).Kind
	return kind == c.Super || kind == c.Plain && len(cells) >= ctx.Tuning.Group.Min
}

// Groups yields the moves that the board offers: each group that is large
// enough, and each super tile.
func Groups(ctx *systems.Context) iter.Seq[[]grid.Cell] {
	return func(yield func([]grid.Cell) bool) {
		seen := make([]bool, ctx.Board.Len())
		for i := range seen {
			if seen[i] {
				continue
			}
			if cells := group(ctx.Board, ctx.Board.Cell(i), seen); clickable(ctx, cells) && !yield(cells) {
				return
			}
		}
	}
}

// Clicks appends one click for each of the Groups.
func Clicks(ctx *systems.Context, moves []c.Command) []c.Command {
	for cells := range Groups(ctx) {
		moves = append(moves, c.Command{Verb: c.VerbClick, Cell: cells[0]})
	}
	return moves
}

func hasMove(ctx *systems.Context) bool {
	for range Groups(ctx) {
		return true
	}
	return false
}

// Moves appends every legal move: the clicks, and the tools that are left.
func Moves(ctx *systems.Context, moves []c.Command) []c.Command {
	moves = Clicks(ctx, moves)
	if Supplies(ctx).Shuffles > 0 {
		moves = append(moves, c.Command{Verb: c.VerbShuffle})
	}
	for i := 0; Supplies(ctx).Boosters > 0 && i < ctx.Board.Len(); i++ {
		moves = append(moves, c.Command{Verb: c.VerbBooster, Cell: ctx.Board.Cell(i)})
	}
	return moves
}

// struck returns the tiles that a move itself destroys; none if it is refused.
func struck(ctx *systems.Context, move c.Command) (cells []grid.Cell) {
	switch move.Verb {
	case c.VerbClick:
		if cells = group(ctx.Board, move.Cell, make([]bool, ctx.Board.Len())); !clickable(ctx, cells) {
			return nil
		}
	case c.VerbBooster:
		for cell := range ctx.Board.Square(move.Cell, ctx.Tuning.Booster.Radius) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Preview returns all the tiles that a move would destroy, and its points.
func Preview(ctx *systems.Context, move c.Command) (cells []grid.Cell, points int) {
	cells = systems.Reach(ctx, struck(ctx, move))
	return cells, worth(len(cells))
}

// worth returns the points of an action that destroys n tiles.
func worth(n int) int { return n * n }

// leavesSuper reports whether a move that strikes n tiles leaves a super tile.
func leavesSuper(ctx *systems.Context, move c.Command, n int) bool {
	least := ctx.Tuning.Super.Group
	return move.Verb == c.VerbClick && ctx.Board.Token(move.Cell).Kind == c.Plain && least > 0 && n >= least
}

// Appraiser values a move by its points, and a super tile that it leaves by
// half of what that will give.
func Appraiser(ctx *systems.Context) func(c.Command) int {
	return func(move c.Command) int {
		cells, points := Preview(ctx, move)
		if leavesSuper(ctx, move, len(cells)) {
			points += worth(ctx.Board.Columns+ctx.Board.Rows-1) / 2
		}
		return points
	}
}
