package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/grid"
)

// Destroy hits the gem in a cell, if there is one, and fires it if it is a
// bonus. The gem leaves the world at once, so nothing can hit it twice.
func (ctx *Context) Destroy(cell grid.Cell, by c.Cause, wave int) {
	token := ctx.Board.Token(cell)
	if token.Kind == c.Empty {
		return
	}
	ctx.Remove(cell)
	ctx.Board.At(cell).HoleWave = wave
	event := c.EventAt(c.EventDestroy, cell)
	event.Token, event.By, event.Wave = token, by, wave
	ctx.Emit(event)
	if token.Kind.Bonus() {
		fire(ctx, cell, token, wave)
	}
}

// Clear keeps the board busy while the gems destroyed on a tick vanish.
func Clear() System {
	expire := OnDue("", c.Clearing, func(_ *Context, entry *donburi.Entry) { entry.Remove() })
	return System{"clear", func(ctx *Context) {
		if slices.ContainsFunc(ctx.Tick.Events, func(e c.Event) bool { return e.Type == c.EventDestroy }) {
			ctx.Start(archetypes.Clearing, ctx.Tuning.Clear.Time.Ticks())
		}
		expire.Run(ctx)
	}}
}
