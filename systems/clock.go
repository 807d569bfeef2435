package systems

import (
	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// StartClock starts the countdown, if the tuning has one.
func StartClock(ctx *Context) {
	if seconds := tuning.ClockTable.Get(ctx.Tables).Seconds; seconds > 0 {
		ctx.Round.Closes = c.Timer.Get(ctx.Start(archetypes.Clock, seconds*tuning.TicksPerSecond)).Due
	}
}

// Clock ends the round after 0:00, when the board rests or the grace is spent.
func Clock() System {
	return System{Name: "clock", keepsField: true, SkipInTrial: true, Run: watchClock}
}

func watchClock(ctx *Context) {
	if ctx.Now() < ctx.Round.Closes {
		return
	}
	timer := c.Timer.Get(ctx.clocks.all(ctx)[0])
	timer.Due = ctx.Round.Closes + tuning.ClockTable.Get(ctx.Tables).Grace.Ticks()
	if ctx.Now() >= timer.Due || ctx.Resting() {
		endUnwon(ctx, c.ReasonTime)
	}
}
