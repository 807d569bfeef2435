package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// wantedCargo returns the cells of the cargo that some goal names.
func wantedCargo(ctx *Context, goals []c.GoalData) (cells []int) {
	for _, entry := range ctx.cargo.all(ctx) {
		gem := c.Gem.Get(entry)
		if slices.ContainsFunc(goals, func(goal c.GoalData) bool { return goal.Piece.Token.Kind == gem.Token.Kind }) {
			cells = append(cells, ctx.Board.Index(gem.Cell))
		}
	}
	return cells
}

// stepsToExit returns how far cargo in cell i has yet to go.
func (ctx *Context) stepsToExit(i int) int {
	const stepsPerSwap = 3 // a swap in a chosen place is harder to come by than a fall
	if ctx.toExit == nil {
		ctx.toExit = ctx.Board.Flow.StepsToExit(stepsPerSwap)
	}
	return ctx.toExit[i]
}

// swapped returns where a move takes the piece in a cell, which is also where it brings one from.
func swapped(move c.Command, cell grid.Cell) grid.Cell {
	switch {
	case move.Verb != c.VerbSwap:
	case cell == move.Cell:
		return move.To
	case cell == move.To:
		return move.Cell
	}
	return cell
}

// descent returns about how many steps nearer an exit a move brings the cargo in a cell.
func descent(ctx *Context, from int, move c.Command, destroyed []c.Event) int {
	board, graph := ctx.Board, ctx.Board.Flow
	to := board.Index(swapped(move, board.Cell(from)))
	steps := ctx.stepsToExit(from) - ctx.stepsToExit(to)
	if graph.Abreast(board.Cell(from), board.Cell(to)) { // one such stream is as good as the next
		steps = graph.Depth(to) - graph.Depth(from)
	}
	if !graph.Streams[graph.StreamOf(to)].Drains || holds(&board.Layers[c.CoverLayer][from]) {
		return steps
	}
	halt := haltAhead(ctx, to, destroyed)
	for n := range destroyed {
		e := &destroyed[n]
		if i := board.Index(e.Cell); e.Leaves == nil && e.Piece.Layer == c.PieceLayer && graph.LeadsTo(to, i) && (halt < 0 || graph.LeadsTo(i, halt)) {
			steps++
		}
	}
	return steps
}

// haltAhead returns the first cell after one whose blocker outlasts a move and stops a fall, or -1.
func haltAhead(ctx *Context, from int, destroyed []c.Event) int {
	if !ctx.blockersHalt() {
		return -1
	}
	for _, i := range ctx.Board.Flow.Ahead(from) {
		top := ctx.Board.Top(i)
		goes := func(e c.Event) bool {
			return e.Cell == top.Gem.Cell && e.Piece.Layer == top.Gem.Layer && e.Leaves == nil
		}
		if blocks(ctx.Board, i) && !slices.ContainsFunc(destroyed, goes) {
			return i
		}
	}
	return -1
}
