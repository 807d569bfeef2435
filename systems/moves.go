package systems

import c "gemfall/components"

// Moves appends every move of resting pieces that would be kept: swaps, and then taps.
func Moves(ctx *Context, moves []c.Command) []c.Command {
	if !ctx.Taps() {
		if moves = Swaps(ctx, moves); ctx.onClick.empty(ctx) {
			return moves
		}
	}
	for cells := range tapGroups(ctx, ctx.restingField()) {
		moves = append(moves, c.Command{Verb: c.VerbTap, Cell: ctx.Board.Cell(cells[0])})
	}
	return moves
}

// Swaps appends every swap of resting gems in sight that would be kept.
func Swaps(ctx *Context, moves []c.Command) []c.Command {
	for from, to := range ctx.restingField().Moves(ctx.Board.Window) {
		moves = append(moves, c.Command{})
		swap := &moves[len(moves)-1] // filled in place, which is quicker
		swap.Verb, swap.Cell, swap.To = c.VerbSwap, from, to
	}
	return moves
}

// Appraiser returns a function that values moves on the board as it stands,
// for a bot or a hint. That function holds until the next Appraiser or tick.
//
// With wins, it looks for a move that is sure to win, and adds SureWin to it.
type Appraiser func(ctx *Context, wins bool) func(c.Command) int
