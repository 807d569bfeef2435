package systems

import c "gemfall/components"

// Score prices each gem destroyed on this tick, by its wave.
func Score() System {
	return System{"score", func(ctx *Context) {
		for i := range ctx.Tick.Events {
			if event := &ctx.Tick.Events[i]; event.Type == c.EventDestroy {
				event.Points = ctx.Tuning.Score.PerGem + ctx.Tuning.Score.PerWave*(event.Wave-1)
				ctx.Round.Score += event.Points
			}
		}
	}}
}

// Target wins the round once the board rests with the target score.
func Target() System {
	return System{"target", func(ctx *Context) {
		if target := ctx.Tuning.Score.Target; target > 0 && ctx.Round.Score >= target && ctx.Resting() {
			ctx.End(c.Won, c.ReasonTarget)
		}
	}}
}
