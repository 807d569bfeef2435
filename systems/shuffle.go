package systems

import (
	c "gemfall/components"
	"gemfall/components/tuning"
)

// Unstick shuffles a board that has come to rest without a move. If pieces or
// voids in the way leave it none, the round ends.
func Unstick(dealer Dealer) System {
	return System{Name: "unstick", keepsField: true, When: WhenResting, SkipInTrial: true, Run: func(ctx *Context) {
		if ctx.Board.Playable {
			return
		}
		if !ctx.matching.hasMove(ctx) {
			unstick(ctx, dealer)
		}
		// Set even if the shuffle failed, so that the board rests.
		ctx.Board.Playable = true
	}}
}

func hasSwap(ctx *Context) bool {
	_, stuck := ctx.restingField().Stuck(ctx.Board.Window.Width)
	return !stuck
}

func (d Dealer) shuffleForSwaps(ctx *Context, cells []int) bool {
	playable := true
	ctx.Shuffle(func() bool { return tradeOutOfRuns(ctx, cells) }, func() { playable = d.recolor(ctx, cells) })
	return playable || len(cells) == ctx.Board.Len() && len(ctx.Board.Flow.Walls) == 0 // with nothing in the way, a round plays on
}

func unstick(ctx *Context, dealer Dealer) {
	events := len(ctx.Tick.Events)
	var before Snapshot
	ctx.Save(&before)
	if !ctx.matching.shuffle(dealer, ctx, LooseCells(ctx)) {
		ctx.Restore(&before)
		ctx.Tick.Events = ctx.Tick.Events[:events]
		endUnwon(ctx, c.ReasonStuck)
	}
}

// LooseCells returns the cells of the pieces that a shuffle moves: those that
// can match, and are neither fixed nor covered.
func LooseCells(ctx *Context) (cells []int) {
	for i := range ctx.Board.Len() {
		if slot := &ctx.Board.Pieces()[i]; (slot.Has(c.Colored) || slot.Has(c.Matches)) && !slot.Has(c.Fixed) && !ctx.Board.Covered(i) {
			cells = append(cells, i)
		}
	}
	return cells
}

// Shuffle rearranges the loose pieces at random until playable accepts the
// board, and calls fallback if it never does. They all move to their places.
func (ctx *Context) Shuffle(playable func() bool, fallback func()) {
	board, cells, shuffle := ctx.Board, LooseCells(ctx), tuning.ShuffleTable.Get(ctx.Tables)
	fall := ctx.StartFall(1)
	for _, i := range cells {
		ctx.Carry(fall, &board.Pieces()[i], c.Shuffling, board.Cell(i), shuffle.Time.Ticks())
	}
	ctx.Emit(c.Event{Type: c.EventShuffle})
	for range shuffle.Tries {
		ctx.Random.Shuffle(len(cells), func(i, j int) { ctx.Exchange(board.Cell(cells[i]), board.Cell(cells[j])) })
		if playable() {
			return
		}
	}
	fallback()
	ctx.place(cells...)
}

// tradeOutOfRuns trades each piece that is in a run for another, as a large
// board is never free of runs by luck. It reports whether the board is then playable.
func tradeOutOfRuns(ctx *Context, cells []int) bool {
	const partners = 20
	field := ctx.landedField()
	for _, i := range cells {
		for n := 0; field.InRun(i); n++ {
			if n == partners {
				return false
			}
			j := cells[ctx.Random.Below(len(cells))]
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
