package systems

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// paintsAbsorbs keeps every hit from a floor that paints.
func paintsAbsorbs(*Context, *Hit) bool { return true }

// paintUnder returns the first floor that paints among some cells, or the empty token.
func paintUnder(ctx *Context, cells ...int) c.Token {
	floors := ctx.Board.Layers[c.FloorLayer]
	for _, i := range cells {
		if floors[i].Has(c.Paints) {
			return floors[i].Gem.Token
		}
	}
	return c.Token{}
}

// layPaint puts a hit's paint in a cell, if that is bare.
func layPaint(ctx *Context, cell grid.Cell, hit *Hit) {
	if !hit.Paint.IsEmpty() && ctx.Board.In(c.FloorLayer, cell).Gem == nil {
		floor := ctx.Grow(cell, ctx.Pieces.Declared(hit.Paint), hit.Paint.Color, tuning.ClearTable.Get(ctx.Tables).Time.Ticks())
		ctx.Emit(c.EventAbout(c.EventPaint, floor))
	}
}
