package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// setOffBySwap hits the pieces of an arrived swap that are OnSwap.
func setOffBySwap(ctx *Context, swap c.SwapData) {
	hits := make([]Hit, 0, 2) // both learn their partner before either is hit
	for _, pair := range [...][2]grid.Cell{{swap.B, swap.A}, {swap.A, swap.B}} {
		if ctx.Board.Top(ctx.Board.Index(pair[0])).Has(c.OnSwap) {
			hits = append(hits, Hit{Cell: pair[0], Partner: partnerAt(ctx, pair[1])})
		}
	}
	for _, hit := range hits {
		ctx.strikeBySwap(hit)
	}
}

// strikeBySwap notes the cell, so that the swap's own runs still clear though
// they now stand over a hole.
func (ctx *Context) strikeBySwap(hit Hit) {
	hit.By, hit.Wave, hit.Own = c.BySwap, 1, true
	ctx.Strike(hit)
	ctx.vacated = append(ctx.vacated, ctx.Board.Index(hit.Cell))
}

func partnerAt(ctx *Context, cell grid.Cell) c.Partner {
	slot := ctx.Board.At(cell)
	partner := c.Partner{Piece: slot.Form(), Color: colorOf(slot.Form(), slot.Gem.Token)}
	if i := ctx.Board.Index(cell); ctx.Board.Covered(i) { // it lends its colour, if that shows, and nothing else
		if partner.Piece = ctx.Pieces.Gem(); Hidden(ctx.Board, i) {
			partner.Color = c.AnyColor
		}
	}
	return partner
}
