package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// flightTicks returns how long a Destroyer takes to fly that many cells. The
// whole time is rounded, so that the error does not add up along a row.
func flightTicks(ctx *Context, cells int) int {
	return (tuning.DestroyerTable.Get(ctx.Tables).Cell * tuning.Millis(cells)).Ticks()
}

func shootOnHit(ctx *Context, hit *Hit) {
	shoot(ctx, c.Shoots.Get(hit.Piece), hit.Piece.HasComponent(c.Upright), hit.Cell, shotColor(hit), hit.Wave)
}

// shotColor returns the colour that what a piece fires is seen in.
func shotColor(hit *Hit) c.Color {
	if hit.Piece.HasComponent(c.Colored) {
		return hit.Token.Color
	}
	return c.AnyColor
}

// shoot launches the Destroyers of a piece in a cell.
func shoot(ctx *Context, shoots *c.ShootsData, upright bool, cell grid.Cell, color c.Color, wave int) {
	for _, step := range shoots.Steps(upright) {
		for lane := -shoots.Width / 2; lane <= shoots.Width/2; lane++ {
			if origin := cell.Plus(step.Turned(), lane); ctx.Board.Contains(origin) {
				shot := c.DestroyerData{Origin: origin, Direction: step, Color: color, Wave: wave}
				c.Destroyer.SetValue(ctx.Start(archetypes.Destroyer, flightTicks(ctx, 1)), shot)
			}
		}
	}
}

// Destroyer flies each Destroyer on, through gems and over holes and voids,
// until it leaves the board.
func Destroyer() System {
	return OnDue("destroyer", c.Destroyer, func(ctx *Context, entry *donburi.Entry) {
		shot, timer := c.Destroyer.Get(entry), c.Timer.Get(entry)
		shot.Reached++
		cell := shot.Origin.Plus(shot.Direction, shot.Reached)
		if !ctx.Board.Contains(cell) {
			ctx.Despawn(entry)
			return
		}
		timer.Due = timer.Start + flightTicks(ctx, shot.Reached+1)
		ctx.Destroy(cell, c.ByDestroyer, shot.Wave)
	})
}
