package systems

import c "gemfall/components"

// hitFloor passes a hit on to the floor under a piece that has become nothing.
func hitFloor(ctx *Context, above Hit) {
	if floor := &ctx.Board.Floors[ctx.Board.Index(above.Cell)]; floor.Gem != nil && ctx.entry(floor).HasComponent(c.Floor) {
		ctx.destroy(floor, Hit{Cell: above.Cell, By: above.By, Wave: above.Wave}, ctx.observers)
	}
}
