package lines

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Appraiser values a move by its points and, among equals, by how much nearer
// to a line it brings the ball. A board has a thousand moves, so it
// remembers what they share.
func Appraiser(ctx *systems.Context) func(c.Command) int {
	// Both hold a value plus 1, so that 0 is one not yet known.
	leaving := make([]int, ctx.Board.Len())
	arriving := make([][len(c.ColorLetters)]int, ctx.Board.Len())
	return func(move c.Command) int {
		from := &leaving[ctx.Board.Index(move.Cell)]
		if *from == 0 {
			*from = 1 + nearness(ctx, move.Cell)
		}
		if inLine(move.Cell, move.To) { // the ball's old cell may be part of what it gains
			return 1 + arrival(ctx, move) - *from
		}
		to := &arriving[ctx.Board.Index(move.To)][ctx.Board.Token(move.Cell).Color]
		if *to == 0 {
			*to = 1 + arrival(ctx, move)
		}
		return *to - *from
	}
}

func inLine(a, b grid.Cell) bool {
	dx, dy := a.X-b.X, a.Y-b.Y
	return dx == 0 || dy == 0 || dx == dy || dx == -dy
}

// arrival values the ball at the end of a move.
func arrival(ctx *systems.Context, move c.Command) int {
	const perPoint = 1 << 20 // more than any nearness
	ctx.Exchange(move.Cell, move.To)
	defer ctx.Exchange(move.Cell, move.To)
	worth := nearness(ctx, move.To)
	if n := othersInLines(ctx, move.To); n > 0 {
		worth += perPoint * points(ctx, n+1)
	}
	return worth
}

// nearness says how near a ball is to a line: on each axis, it takes the best
// place for one that no other colour blocks.
func nearness(ctx *systems.Context, cell grid.Cell) (sum int) {
	board, length, token := ctx.Board, tuning.RunTable.Get(ctx.Tables).Length, ctx.Board.Token(cell)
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
