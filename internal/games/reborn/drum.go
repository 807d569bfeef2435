package reborn

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// Setup adds the drum, the bars and their timers to a new world.
func Setup(ctx *systems.Context) {
	ctx.Board.Window.Width = min(tuning.DrumTable.Get(ctx.Tables).Visible, ctx.Board.Columns)
	ctx.GameState = ctx.Start(drumArchetype, c.Never)
	if ticks := columnTicks(ctx); ticks > 0 {
		c.Timer.Get(ctx.GameState).Due = ticks
	}
	drumComponent.SetValue(ctx.GameState, DrumData{Direction: 1, SinkEnds: -1})
	setupBars(ctx)
}

// columnTicks returns the time of a turn by one column, or 0 if the drum is still.
func columnTicks(ctx *systems.Context) int { return tuning.DrumTable.Get(ctx.Tables).Column.Ticks() }

// Turn moves the window on by a column when that is due, and reverses the drum
// as the score grows.
func Turn() systems.System {
	return systems.System{Name: "drum", SkipInTrial: true, Run: func(ctx *systems.Context) {
		drum, timer, ticks := drumComponent.Get(ctx.GameState), c.Timer.Get(ctx.GameState), columnTicks(ctx)
		if ticks == 0 {
			return
		}
		if timer.Due <= ctx.Now() {
			ctx.Board.Window.First = ctx.Board.Column(ctx.Board.Window.First + drum.Direction)
			timer.Due = ctx.Now() + ticks
		}
		if every := tuning.DrumTable.Get(ctx.Tables).FlipEvery; every > 0 && ctx.Round.Score/every > drum.Flips {
			passed := ctx.Round.Score/every - drum.Flips
			drum.Flips += passed
			if passed%2 == 1 {
				// The way back to the last column takes as long as the way from it.
				drum.Direction = -drum.Direction
				timer.Due = ctx.Now() + max(ticks-(timer.Due-ctx.Now()), 1)
				ctx.Emit(c.Event{Type: c.EventReverse})
			}
		}
	}}
}

// Turning returns the way that the drum turns, 1 or -1, and the tick on which its window next moves.
func Turning(ctx *systems.Context) (direction, due int) {
	return drumComponent.Get(ctx.GameState).Direction, c.Timer.Get(ctx.GameState).Due
}
