package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// hitFloor passes a hit on to the floor of a cell whose piece has become nothing.
func hitFloor(ctx *Context, cell grid.Cell, above *Hit) {
	if floor := ctx.Board.In(c.FloorLayer, cell); floor.Has(c.Floor) {
		ctx.strike(floor, &Hit{Cell: cell, By: above.By, Color: above.Color, Own: above.Own, Wave: above.Wave, From: above.From, Radius: above.Radius})
	}
}
