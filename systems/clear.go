package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// Clear keeps the board busy until the latest destroyed gems have vanished.
func Clear() System {
	timers := having(c.Clearing)
	return System{Name: "clear", SkipInTrial: true, Run: func(ctx *Context) {
		var clearing *donburi.Entry // there is at most one
		for _, entry := range timers.all(ctx) {
			clearing = entry
		}
		if anyHit(ctx.Tick.Events) {
			if clearing == nil {
				clearing = ctx.Start(archetypes.Clearing, 0)
			}
			c.Timer.Get(clearing).Due = ctx.Now() + tuning.ClearTable.Get(ctx.Tables).Time.Ticks()
		}
		if clearing != nil && c.Timer.Get(clearing).Due <= ctx.Now() {
			ctx.Despawn(clearing)
		}
	}}
}

func anyHit(events []c.Event) bool {
	for i := range events {
		if events[i].Type.Scores() {
			return true
		}
	}
	return false
}
