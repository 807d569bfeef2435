// Package blast is the rules of Blast, on the shared gravity and Destroyers.
package blast

import (
	"iter"
	"slices"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// group returns the tiles joined to a cell that seen has not marked, and marks
// them. A tile that is OnClick is a group of its own. It builds the list in room.
func group(ctx *systems.Context, start grid.Cell, seen []bool, room []grid.Cell) []grid.Cell {
	board, color, cells := ctx.Board, ctx.Board.Token(start).Color, append(room[:0], start)
	joins := func(cell grid.Cell) bool {
		token := board.Token(cell)
		return token.Color == color && (token.IsGem() || !token.IsEmpty() && !ctx.Has(cell, c.OnClick))
	}
	if seen[board.Index(start)] = true; !joins(start) {
		return cells
	}
	for n := 0; n < len(cells); n++ {
		for _, side := range grid.Sides {
			if cell := cells[n].Plus(side, 1); board.Contains(cell) && !seen[board.Index(cell)] && joins(cell) {
				seen[board.Index(cell)], cells = true, append(cells, cell)
			}
		}
	}
	return cells
}

// clickable reports whether a click destroys the group.
func clickable(ctx *systems.Context, cells []grid.Cell) bool {
	first := ctx.Board.Token(cells[0])
	return !first.IsEmpty() && (len(cells) >= tuning.GroupTable.Get(ctx.Tables).Min || !first.IsGem() && ctx.Has(cells[0], c.OnClick))
}

// Groups yields the moves that the board offers: each group that is large
// enough, and each super tile.
func Groups(ctx *systems.Context) iter.Seq[[]grid.Cell] {
	return func(yield func([]grid.Cell) bool) {
		seen, room := make([]bool, ctx.Board.Len()), make([]grid.Cell, 0, ctx.Board.Len())
		for i := range seen {
			if seen[i] {
				continue
			}
			cells := group(ctx, ctx.Board.Cell(i), seen, room)
			if room = cells[len(cells):]; clickable(ctx, cells) && !yield(slices.Clip(cells)) {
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
func struck(ctx *systems.Context, move c.Command) []grid.Cell {
	const usual = 12
	cells := make([]grid.Cell, 0, usual)
	switch move.Verb {
	case c.VerbClick:
		if cells = group(ctx, move.Cell, make([]bool, ctx.Board.Len()), cells); !clickable(ctx, cells) {
			return nil
		}
	case c.VerbBooster:
		for cell := range ctx.Board.Square(move.Cell, tuning.BoosterTable.Get(ctx.Tables).Radius) {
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

// leftBy returns the piece that a move which strikes n tiles leaves, or nil.
func leftBy(ctx *systems.Context, move c.Command, n int) *archetypes.Piece {
	if least := tuning.SuperTable.Get(ctx.Tables).Group; move.Verb != c.VerbClick || least == 0 || n < least || ctx.Has(move.Cell, c.OnClick) {
		return nil
	}
	return systems.LeftByClick(ctx)
}

// Appraiser values a move by its points, and a super tile that it leaves by
// half of what that will give.
func Appraiser(ctx *systems.Context) func(c.Command) int {
	return func(move c.Command) int {
		cells, points := Preview(ctx, move)
		if leftBy(ctx, move, len(cells)) != nil {
			points += superWorth(ctx)
		}
		return points
	}
}

func superWorth(ctx *systems.Context) int { return worth(ctx.Board.Columns+ctx.Board.Rows-1) / 2 }

// Standing values a resting board by the score and by its super tiles.
func Standing(ctx *systems.Context) int {
	points := ctx.Round.Score
	for i := range ctx.Board.Slots {
		if !ctx.Ended() && !ctx.Board.Token(ctx.Board.Cell(i)).IsGem() {
			points += superWorth(ctx)
		}
	}
	return points
}
