package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// Clear keeps the board busy until the latest destroyed gems have vanished.
func Clear() System {
	timers := having(c.Clearing)
	return System{"clear", func(ctx *Context) {
		var clearing *donburi.Entry // there is at most one
		for _, entry := range timers.all(ctx.World) {
			clearing = entry
		}
		if slices.ContainsFunc(ctx.Tick.Events, func(e c.Event) bool { return e.Type == c.EventDestroy }) {
			if clearing == nil {
				clearing = ctx.Start(archetypes.Clearing, 0)
			}
			c.Timer.Get(clearing).Due = ctx.Now() + tuning.ClearTable.Get(ctx.Tables).Time.Ticks()
		}
		if clearing != nil && c.Timer.Get(clearing).Due <= ctx.Now() {
			clearing.Remove()
		}
	}}
}
