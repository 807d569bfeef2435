package systems

import (
	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// combination returns the piece that a swap of two cells fires, or nil.
func combination(ctx *Context, i, j int) *c.Form {
	first, second := ctx.formAt(i).Name, ctx.formAt(j).Name
	for _, recipe := range ctx.combines.all(ctx) {
		for _, pair := range c.Combines.Get(recipe).Pairs {
			if pair[0] == first && pair[1] == second || pair[0] == second && pair[1] == first {
				return c.Recipe.Get(recipe).Piece
			}
		}
	}
	return nil
}

// pairedGrips returns Paired for the plain gem, and for other pieces, if a swap of one could combine.
func pairedGrips(ctx *Context) (gem, others runs.Grip) {
	for _, recipe := range ctx.combines.all(ctx) {
		others = runs.Paired
		for _, pair := range c.Combines.Get(recipe).Pairs {
			if pair[0] == archetypes.GemName || pair[1] == archetypes.GemName {
				gem = runs.Paired
			}
		}
	}
	return gem, others
}

// combine destroys two pieces, and fires their combination from the second one's cell.
func combine(ctx *Context, a, b grid.Cell) {
	piece := combination(ctx, ctx.Board.Index(a), ctx.Board.Index(b))
	firing := Firing{Cell: b, Piece: piece, Token: piece.Token, Color: c.AnyColor, Wave: 1, Conjured: true}
	for _, cell := range [...]grid.Cell{a, b} { // it takes the dragged piece's colour, or else the other's
		if color := partnerAt(ctx, cell).Color; color != c.AnyColor && piece.Colored {
			firing.Token, firing.Color = piece.In(color), color
		}
	}
	ctx.Emit(c.Event{Type: c.EventCombine, Cells: 2, Cell: a, To: b, Token: firing.Token, Piece: piece})
	for _, cell := range [...]grid.Cell{a, b} {
		ctx.strikeBySwap(Hit{Cell: cell, From: b, Merged: true})
	}
	ctx.Fire(firing)
}
