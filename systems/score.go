package systems

import "gemfall/components/tuning"

// Score prices each hit that scores on this tick, by its wave.
func Score() System {
	return System{Name: "score", Run: func(ctx *Context) {
		if len(ctx.Tick.Events) == 0 {
			return
		}
		prices := tuning.ScoreTable.Get(ctx.Tables)
		for i := range ctx.Tick.Events {
			if event := &ctx.Tick.Events[i]; event.Type.Scores() {
				event.Points = prices.PerGem + prices.PerWave*(event.Wave-1)
				ctx.Round.Score += event.Points
			}
		}
	}}
}
