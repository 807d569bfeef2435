package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// setOffByTap hits the piece in a cell that is OnClick. Where groups are tapped,
// it combines with a neighbour instead, if it can.
func setOffByTap(ctx *Context, cell grid.Cell) {
	other, combines := tapPartner(ctx, cell)
	if !combines {
		StrikeAsMove(ctx, []int{ctx.Board.Index(cell)}, Hit{By: c.ByMatch, Own: true})
		return
	}
	startMoveAtOnce(ctx)
	combine(ctx, other, cell)
}

// tapPartner returns the first neighbour in reading order that a tapped piece combines with.
func tapPartner(ctx *Context, cell grid.Cell) (grid.Cell, bool) {
	board := ctx.Board
	if !ctx.Taps() || board.Covered(board.Index(cell)) {
		return cell, false
	}
	for _, side := range [...]grid.Cell{grid.Up, grid.Left, grid.Right, grid.Down} {
		other, inside := board.Step(cell, side)
		if inside && !board.Flow.Walled(cell, other) && !board.Covered(board.Index(other)) && ctx.Rests(other) &&
			board.At(other).Gem != board.At(cell).Gem && combination(ctx, board.Index(other), board.Index(cell)) != nil {
			return other, true
		}
	}
	return cell, false
}
