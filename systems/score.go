package systems

import (
	c "gemfall/components"
	"gemfall/components/tuning"
)

// Score prices each gem destroyed on this tick, by its wave.
func Score() System {
	return System{"score", func(ctx *Context) {
		for i := range ctx.Tick.Events {
			if event := &ctx.Tick.Events[i]; event.Type == c.EventDestroy {
				event.Points = tuning.ScoreTable.Get(ctx.Tables).PerGem + tuning.ScoreTable.Get(ctx.Tables).PerWave*(event.Wave-1)
				ctx.Round.Score += event.Points
			}
		}
	}}
}
