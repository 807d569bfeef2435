package systems

import (
	"slices"

	c "gemfall/components"
)

// dooms reports whether to fire a piece loses the level, at once or through its seekers.
func dooms(ctx *Context, piece *c.Form) bool {
	for piece != nil && !piece.Has(c.Loses) { // a circle of seekers is refused
		seeks := c.DataOf(piece, c.Seeks)
		if seeks == nil {
			return false
		}
		piece = ctx.Pieces.Named(seeks.Fires)
	}
	return piece != nil
}

// movesToDoom returns in how many moves a piece's timer loses the level, through
// all that it becomes on the way, or Never.
func movesToDoom(ctx *Context, piece *c.Form) (moves int) {
	var seen []*c.Form // timers may become each other in a circle
	for piece != nil && !slices.Contains(seen, piece) {
		timer := c.DataOf(piece, c.Countdown)
		if timer == nil {
			break
		}
		if moves += timer.Left(); dooms(ctx, ctx.Pieces.Named(timer.Fires)) {
			return moves
		}
		seen, piece = append(seen, piece), ctx.Pieces.Named(timer.Becomes)
	}
	return c.Never
}

// danger returns what it is worth to be rid of a piece that takes so many more
// hits. It grows steeply as the moves to spare run out.
func danger(ctx *Context, piece *c.Form, hits int) int {
	const lastChance, farOff = 2000, 20 // the worth with no move to spare, and the moves at which it is spent
	moves := movesToDoom(ctx, piece)
	if left := ctx.Progress.MovesLeft; moves == c.Never || left != c.Unlimited && moves > left {
		return 0
	}
	chances := min(max(moves-hits+1, 1), farOff)
	return layerWorth*hits + lastChance/(chances*chances*chances)
}

// defusing returns how much of a piece's danger a hit takes away.
func defusing(ctx *Context, e *c.Event) int {
	if e.Type == c.EventYield || !e.Piece.Has(c.Countdown) && e.Leaves == nil {
		return 0
	}
	if hits := hitsLeft(e.Piece); e.Type == c.EventWear {
		return max(danger(ctx, e.Piece, hits+1)-danger(ctx, e.Piece, hits), 0)
	}
	if e.Leaves != nil {
		return danger(ctx, e.Piece, 1) - danger(ctx, e.Leaves, hitsLeft(e.Leaves))
	}
	return danger(ctx, e.Piece, 1)
}

// dangers returns the danger of all the timers that run.
func dangers(ctx *Context) (sum int) {
	for _, gem := range countdowns(ctx) {
		piece := ctx.Board.In(gem.Layer, gem.Cell).Form()
		sum += danger(ctx, piece, hitsLeft(piece))
	}
	return sum
}
