package systems

import c "gemfall/components"

// hitFloor passes a hit on to the floor under a piece that has become nothing.
func hitFloor(ctx *Context, above *Hit) {
	if floor := ctx.Board.In(c.FloorLayer, above.Cell); floor.Has(c.Floor) {
		ctx.strike(floor, &Hit{Cell: above.Cell, By: above.By, Wave: above.Wave, From: above.From, Radius: above.Radius})
	}
}
