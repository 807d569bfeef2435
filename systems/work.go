package systems

import c "gemfall/components"

// A legal file can describe a move that never ends, or that ends only after
// millions of shots. These bounds end the round instead.
const (
	// MaxWork is the most that one move may do. A hit on a cell counts 1, and a
	// destroyed piece destroyWork more.
	MaxWork     = 50_000_000
	destroyWork = 8
	// turnWork is what each turn of placings, of seekers, of wear on a run or of a
	// tap's falls counts. Such turns can feed each other and hit little, so this ends
	// them within a thousand.
	turnWork = MaxWork / 1000
	// MaxEffects is how many Destroyers, fuses, zaps, seekers and placings may be under way at once.
	MaxEffects = 20_000
)

// overworked reports whether the move has passed a bound. From then on nothing
// is hit and nothing fires.
func (ctx *Context) overworked() bool { return ctx.Progress.Work > MaxWork }

// checkWork ends a round whose move has passed a bound, and starts the count
// again when the board rests.
func (ctx *Context) checkWork() {
	switch {
	case ctx.overworked():
		ctx.effects.removeAll(ctx)
		endUnwon(ctx, c.ReasonRunaway)
	case ctx.Progress.Work > 0 && ctx.Resting():
		ctx.Progress.Work = 0
	}
}
