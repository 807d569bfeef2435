package systems

import (
	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// turnBelts moves what is on each belt to its next cell.
func turnBelts(ctx *Context) {
	board := ctx.Board
	if len(board.Flow.Belts) == 0 {
		return
	}
	var trips []trip
	for _, belt := range board.Flow.Belts {
		for n, i := range belt {
			trips = append(trips, trip{from: i, to: belt[(n+1)%len(belt)]})
			ctx.unsettle(board.Cell(i))
		}
	}
	ctx.Deselect()
	ctx.relocate(trips)
	ticks := tuning.GravityTable.Get(ctx.Tables).Belt.Ticks()
	turn := ctx.Start(archetypes.Turn, max(ticks, 1))
	c.Fall.Get(turn).Wave, board.Playable = 1, false
	for _, t := range trips {
		if slot := &board.Pieces()[t.to]; slot.Gem != nil {
			ctx.Carry(turn, slot, c.Riding, board.Cell(t.from), ticks)
		}
	}
	ctx.Emit(c.Event{Type: c.EventBelt})
}
