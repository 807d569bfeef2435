package systems

import "gemfall/components/tuning"

// Score prices each hit that scores on this tick, by its wave.
func Score() System {
	return System{Name: "score", keepsField: true, When: AfterEvents, Run: priceHits}
}

func priceHits(ctx *Context) {
	prices := tuning.ScoreTable.Get(ctx.Tables)
	for i := range ctx.Tick.Events {
		if event := &ctx.Tick.Events[i]; event.Type.Scores() {
			event.Points = prices.PerGem + prices.PerWave*(event.Wave-1)
			ctx.Round.Score += event.Points
		}
	}
}
