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
		clearing := donburi.Null // there is at most one
		for _, entity := range timers.entities(ctx) {
			clearing = entity
		}
		if anyHit(ctx.Tick.Events) {
			if clearing == donburi.Null {
				clearing = ctx.Start(archetypes.Clearing, 0).Entity()
			}
			ctx.timerOf(clearing).Due = ctx.Now() + tuning.ClearTable.Get(ctx.Tables).Time.Ticks()
		}
		if clearing != donburi.Null && ctx.timerOf(clearing).Due <= ctx.Now() {
			ctx.World.Remove(clearing)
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
