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
	return (tuning.DestroyerTable.Get(ctx.Tables).Cell * tuning.Millis(cells)).Ticks()
}

// shoot launches the Destroyers of a piece.
func shoot(ctx *Context, firing *Firing) {
	shoots := c.DataOf(firing.Piece, c.Shoots)
	for _, step := range shoots.Steps(firing.Piece.Has(c.Upright)) {
		for lane := -shoots.Width / 2; lane <= shoots.Width/2; lane++ {
			if origin := firing.Cell.Plus(step.Turned(), lane); ctx.Board.Contains(origin) {
				shot := c.DestroyerData{Origin: origin, Direction: step, Color: firing.Color, Wave: firing.Wave, Paint: firing.Paint}
				c.Destroyer.SetValue(ctx.Start(archetypes.Destroyer, flightTicks(ctx, 1)), shot)
			}
		}
	}
}

// Destroyer flies each Destroyer on, through gems and over holes and voids,
// until it leaves the board or meets a piece that StopsShots.
func Destroyer() System {
	return keepingField(OnDue("destroyer", c.Destroyer, flyOn))
}

func flyOn(ctx *Context, entry *donburi.Entry) {
	shot, timer := c.Destroyer.Get(entry), c.Timer.Get(entry)
	shot.Reached++
	cell := shot.Origin.Plus(shot.Direction, shot.Reached)
	if !ctx.Board.Contains(cell) {
		ctx.Despawn(entry)
		return
	}
	timer.Due = timer.Start + flightTicks(ctx, shot.Reached+1)
	top := ctx.Board.Top(ctx.Board.Index(cell))
	stops := top.Gem != nil && !top.IsPlain() && top.Has(c.StopsShots)
	if ctx.strike(top, &Hit{Cell: cell, By: c.ByDestroyer, Wave: shot.Wave, Paint: shot.Paint}); stops {
		ctx.Despawn(entry)
	}
}
