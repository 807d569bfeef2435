package systems

import "gemfall/components/tuning"

// EndOfMove runs what follows a move once the board rests: the belts, the timers
// and the spreading. Each waits until the board has settled from the one before.
func EndOfMove() System {
	stages := [...]func(*Context){turnBelts, countDown}
	return System{Name: "end of move", keepsField: true, When: WhenResting, Run: func(ctx *Context) {
		progress := ctx.Progress
		if progress.MovesSinceRest == 0 || ctx.inTrial && ctx.depth != playedOut {
			return
		}
		for ctx.Resting() {
			ctx.Board.FallsSinceChange = 0
			if progress.Ending == len(stages) || ctx.Now() >= ctx.Round.Closes {
				if !ctx.inTrial { // it draws on chance
					spread(ctx, progress.MovesSinceRest)
				}
				progress.Ending, progress.MovesSinceRest = 0, 0
				return
			}
			stages[progress.Ending](ctx)
			progress.Ending++
		}
	}}
}

// MustWait reports whether a move must wait for the board to rest.
func (ctx *Context) MustWait() bool {
	return !ctx.Resting() && (!tuning.SwapTable.Get(ctx.Tables).WhileBusy || len(ctx.Board.Flow.Belts) > 0 || !ctx.countdowns.empty(ctx) || ctx.Progress.Ending > 0)
}
