package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// setOffBySwap hits the pieces of an arrived swap that are OnSwap, and reports
// whether there were any.
func setOffBySwap(ctx *Context, swap c.SwapData) bool {
	if ctx.onSwap.empty(ctx) {
		return false
	}
	var hits []Hit // both learn their partner before either is hit
	for _, pair := range [...][2]grid.Cell{{swap.B, swap.A}, {swap.A, swap.B}} {
		if ctx.entry(ctx.Board.At(pair[0])).HasComponent(c.OnSwap) {
			hits = append(hits, Hit{Cell: pair[0], By: c.BySwap, Wave: 1, Partner: partnerAt(ctx, pair[1])})
		}
	}
	for _, hit := range hits {
		ctx.destroyBySwap(hit, ctx.observers)
	}
	return len(hits) > 0
}

// destroyBySwap notes the cell, so that the swap's own runs still clear though
// they now stand over a hole.
func (ctx *Context) destroyBySwap(hit Hit, observers []Component) {
	ctx.destroy(ctx.Board.At(hit.Cell), hit, observers)
	ctx.vacated = append(ctx.vacated, ctx.Board.Index(hit.Cell))
}

func partnerAt(ctx *Context, cell grid.Cell) c.Partner {
	entry := ctx.entry(ctx.Board.At(cell))
	partner := c.Partner{Token: ctx.Board.Token(cell), Colored: entry.HasComponent(c.Colored), Upright: entry.HasComponent(c.Upright)}
	if entry.HasComponent(c.Shoots) {
		partner.Shoots = new(c.Shoots.GetValue(entry))
	}
	if entry.HasComponent(c.Blast) {
		partner.Blast = new(c.Blast.GetValue(entry))
	}
	return partner
}
