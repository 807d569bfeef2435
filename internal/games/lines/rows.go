package lines

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// axes are the ways that a line can lie.
var axes = [...]grid.Cell{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}

// countAlike counts the balls like a token that follow a cell unbroken.
func countAlike(board *c.BoardData, cell, step grid.Cell, token c.Token) (n int) {
	for cell = cell.Plus(step, 1); board.Contains(cell) && board.Token(cell) == token; cell = cell.Plus(step, 1) {
		n++
	}
	return n
}

// othersInLines counts the other balls in the full lines through a ball in a cell.
func othersInLines(ctx *systems.Context, cell grid.Cell, ball c.Token) (n int) {
	for _, axis := range axes {
		if others := countAlike(ctx.Board, cell, axis, ball) + countAlike(ctx.Board, cell, grid.Cell{}.Plus(axis, -1), ball); others+1 >= tuning.RunTable.Get(ctx.Tables).Length {
			n += others
		}
	}
	return n
}

// points returns the score for n balls cleared at once.
func points(ctx *systems.Context, n int) int {
	length := tuning.RunTable.Get(ctx.Tables).Length
	return 2*length + 2*(n-length)*(n-length)
}

// clearLines destroys every ball that is in a line, and reports whether any was.
func clearLines(ctx *systems.Context) bool {
	var cells []grid.Cell
	for _, slot := range ctx.Board.Pieces() {
		if slot.Gem != nil && othersInLines(ctx, slot.Gem.Cell, slot.Gem.Token) > 0 {
			cells = append(cells, slot.Gem.Cell)
		}
	}
	total := points(ctx, len(cells))
	for n, cell := range cells {
		remember(ctx, cell)
		ctx.Strike(systems.Hit{Cell: cell, By: c.ByMatch, Wave: 1})
		share := total*(n+1)/len(cells) - total*n/len(cells)
		ctx.Tick.Events[len(ctx.Tick.Events)-1].Points = share
		ctx.Round.Score += share
	}
	return len(cells) > 0
}
