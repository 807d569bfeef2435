package lines

import (
	c "gemfall/components"
	"gemfall/internal/grid"
	"gemfall/systems"
)

// axes are the ways that a line can lie.
var axes = [...]grid.Cell{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: 1, Y: -1}}

// stretch counts the balls like the one in a cell that follow it unbroken.
func stretch(board *c.BoardData, cell, step grid.Cell) (n int) {
	token := board.Token(cell)
	for cell = cell.Plus(step, 1); board.Contains(cell) && board.Token(cell) == token; cell = cell.Plus(step, 1) {
		n++
	}
	return n
}

// companions counts the other balls in the full lines through a ball.
func companions(ctx *systems.Context, cell grid.Cell) (n int) {
	for _, axis := range axes {
		if others := stretch(ctx.Board, cell, axis) + stretch(ctx.Board, cell, grid.Cell{}.Plus(axis, -1)); others+1 >= ctx.Tuning.Run.Length {
			n += others
		}
	}
	return n
}

// points returns the score for n balls cleared at once.
func points(ctx *systems.Context, n int) int {
	length := ctx.Tuning.Run.Length
	return 2*length + 2*(n-length)*(n-length)
}

// clearLines destroys every ball that is in a line, and reports whether any was.
func clearLines(ctx *systems.Context) bool {
	var cells []grid.Cell
	for _, slot := range ctx.Board.Slots {
		if slot.Gem != nil && companions(ctx, slot.Gem.Cell) > 0 {
			cells = append(cells, slot.Gem.Cell)
		}
	}
	total := points(ctx, len(cells))
	for n, cell := range cells {
		remember(ctx, cell)
		ctx.Destroy(cell, c.ByMatch, 1)
		share := total*(n+1)/len(cells) - total*n/len(cells)
		ctx.Tick.Events[len(ctx.Tick.Events)-1].Points = share
		ctx.Round.Score += share
	}
	return len(cells) > 0
}

// Worth values a move by its points and, among equals, by how much nearer to
// a line it brings the ball.
func Worth(ctx *systems.Context, move c.Command) int {
	const perPoint = 1 << 20 // more than any promise
	worth := -promise(ctx, move.Cell)
	ctx.Exchange(move.Cell, move.To)
	defer ctx.Exchange(move.Cell, move.To)
	if n := companions(ctx, move.To); n > 0 {
		worth += perPoint * points(ctx, n+1)
	}
	return worth + promise(ctx, move.To)
}

// promise says how near a ball is to a line: on each axis, it takes the best
// place for one that no other colour blocks.
func promise(ctx *systems.Context, cell grid.Cell) (sum int) {
	board, length, token := ctx.Board, ctx.Tuning.Run.Length, ctx.Board.Token(cell)
	for _, axis := range axes {
		best, room, alike := 0, 0, 0
		for n := 1 - length; n < length; n++ {
			at := cell.Plus(axis, n)
			if !board.Contains(at) || board.At(at).Gem != nil && board.Token(at) != token {
				room, alike = 0, 0
				continue
			}
			if room++; board.Token(at) == token {
				alike++
			}
			if room > length && board.Token(at.Plus(axis, -length)) == token {
				alike--
			}
			if room >= length {
				best = max(best, alike-1)
			}
		}
		sum += best * best * best
	}
	return sum
}
