package systems

import (
	c "gemfall/components"
	"gemfall/components/tuning"
)

// give adds to the score, and to the limits that the level has.
func give(ctx *Context, firing *Firing) {
	gives := c.DataOf(firing.Piece, c.Gives)
	if ctx.Progress.MovesLeft != c.Unlimited {
		ctx.Progress.MovesLeft += gives.Moves
	}
	for _, clock := range ctx.clocks.all(ctx) {
		if ctx.Now() < ctx.Round.Closes && !ctx.inTrial {
			ctx.Round.Closes = min(ctx.Round.Closes, c.Never/2) + gives.Seconds*tuning.TicksPerSecond
			c.Timer.Get(clock).Due = ctx.Round.Closes
		}
	}
	ctx.Round.Score += gives.Points
	ctx.Emit(c.Event{Type: c.EventGive, Cells: 1, Cell: firing.Cell, Token: firing.Token, Piece: firing.Piece, Points: gives.Points})
}
