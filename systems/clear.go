package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Destroy hits the gem in a cell, if there is one, and fires it if it is a
// bonus. The gem leaves the board at once, so nothing can hit it twice.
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

// Clear keeps the board busy until the latest destroyed gems have vanished.
func Clear() System {
	timers := &watch{component: c.Clearing}
	return System{"clear", func(ctx *Context) {
		var clearing *donburi.Entry // there is at most one
		timers.each(ctx.World, func(entry *donburi.Entry) { clearing = entry })
		if slices.ContainsFunc(ctx.Tick.Events, func(e c.Event) bool { return e.Type == c.EventDestroy }) {
			if clearing == nil {
				clearing = ctx.Start(archetypes.Clearing, 0)
			}
			c.Timer.Get(clearing).Due = ctx.Now() + ctx.Tuning.Clear.Time.Ticks()
		}
		if clearing != nil && c.Timer.Get(clearing).Due <= ctx.Now() {
			clearing.Remove()
		}
	}}
}
