package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// flightTicks returns how long a Destroyer takes to fly that many cells. The
// whole time is rounded, so that the error does not add up along a row.
func flightTicks(ctx *Context, cells int) int {
	return (ctx.Tuning.Destroyer.Cell * tuning.Millis(cells)).Ticks()
}

func launch(ctx *Context, shot c.DestroyerData) {
	c.Destroyer.SetValue(ctx.Start(archetypes.Destroyer, flightTicks(ctx, 1)), shot)
}

// Destroyer flies each Destroyer on, through gems and over holes, until it
// leaves the board.
func Destroyer() System {
	return OnDue("destroyer", c.Destroyer, func(ctx *Context, entry *donburi.Entry) {
		shot, timer := c.Destroyer.Get(entry), c.Timer.Get(entry)
		shot.Reached++
		cell := shot.Origin.Plus(shot.Direction, shot.Reached)
		if !ctx.Board.Contains(cell) {
			entry.Remove()
			return
		}
		timer.Due = timer.Start + flightTicks(ctx, shot.Reached+1)
		ctx.Destroy(cell, c.ByDestroyer, shot.Wave)
	})
}
