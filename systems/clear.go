package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// Clear keeps the board busy until the latest destroyed gems have vanished.
func Clear() System {
	return System{Name: "clear", keepsField: true, SkipInTrial: true, Run: timeClearing}
}

func timeClearing(ctx *Context) {
	clearing := ctx.clearing.first(ctx) // there is at most one
	if anyHit(ctx.Tick.Events) {
		if clearing == donburi.Null {
			clearing = ctx.Start(archetypes.Clearing, 0).Entity()
		}
		ctx.timerOf(clearing).Due = ctx.Now() + tuning.ClearTable.Get(ctx.Tables).Time.Ticks()
	}
	if clearing != donburi.Null && ctx.timerOf(clearing).Due <= ctx.Now() {
		ctx.World.Remove(clearing)
	}
}

func anyHit(events []c.Event) bool {
	for i := range events {
		if events[i].Type.Scores() {
			return true
		}
	}
	return false
}
