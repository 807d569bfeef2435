package systems

import (
	"gemfall/archetypes"
	c "gemfall/components"
)

// Unstick shuffles a board that has come to rest without a move.
func Unstick(dealer Dealer) System {
	return System{"unstick", func(ctx *Context) {
		if ctx.Board.Playable || !ctx.Resting() {
			return
		}
		if _, stuck := ctx.restingField().Stuck(ctx.Board.Window.Width); stuck {
			ctx.Shuffle(func() bool { return untangle(ctx) }, func() { dealer.recolour(ctx) })
		}
		// Set even if the shuffle failed, so that a hopeless board rests.
		ctx.Board.Playable = true
	}}
}

// Shuffle rearranges a full board at random until playable accepts it, and
// calls fallback if it never does. Then it sets every gem moving to its place.
func (ctx *Context) Shuffle(playable func() bool, fallback func()) {
	board := ctx.Board
	fall, ticks := ctx.Start(archetypes.Fall, 1), ctx.Tuning.Shuffle.Time.Ticks()
	c.Fall.Get(fall).Wave = 1
	for i := range board.Slots {
		ctx.Carry(fall, &board.Slots[i], c.Shuffling, board.Cell(i), ticks)
	}
	ctx.Emit(c.Event{Type: c.EventShuffle})
	for range ctx.Tuning.Shuffle.Tries {
		ctx.Random.Shuffle(board.Len(), func(i, j int) { ctx.Exchange(board.Cell(i), board.Cell(j)) })
		if playable() {
			return
		}
	}
	fallback()
}

// untangle trades each gem that is in a run for another, as a large board is
// never free of runs by luck. It reports whether the board is then playable.
func untangle(ctx *Context) bool {
	const partners = 20
	field := ctx.landedField()
	for i := range field.Len() {
		for n := 0; field.InRun(i); n++ {
			if n == partners {
				return false
			}
			j := ctx.Random.Below(field.Len())
			field.Exchange(i, j)
			if field.InRun(i) || field.InRun(j) {
				field.Exchange(i, j)
			} else {
				ctx.Exchange(field.Cell(i), field.Cell(j))
			}
		}
	}
	_, stuck := field.Stuck(ctx.Board.Window.Width)
	return !stuck
}
