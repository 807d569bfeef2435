package systems

import (
	"slices"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// combination returns the piece that a swap of two cells fires, or nil.
func combination(ctx *Context, a, b grid.Cell) *archetypes.Piece {
	first, second := ctx.Pieces.Of(ctx.Board.Token(a)).Name, ctx.Pieces.Of(ctx.Board.Token(b)).Name
	for _, recipe := range ctx.combines.all(ctx) {
		if pairs := c.Combines.Get(recipe).Pairs; slices.Contains(pairs, [2]string{first, second}) || slices.Contains(pairs, [2]string{second, first}) {
			return ctx.Pieces.Of(c.Recipe.Get(recipe).Token)
		}
	}
	return nil
}

// combine destroys the two pieces of an arrived swap and fires their
// combination, if they have one. It reports whether they had.
func combine(ctx *Context, swap c.SwapData) bool {
	piece := combination(ctx, swap.A, swap.B)
	if piece == nil {
		return false
	}
	// It takes the dragged piece's colour, or else the other's.
	color, colored := c.Color(0), false
	for _, cell := range [...]grid.Cell{swap.A, swap.B} {
		if partner := partnerAt(ctx, cell); partner.Colored {
			color, colored = partner.Token.Color, true
		}
	}
	token := piece.In(color)
	ctx.Emit(c.Event{Type: c.EventCombine, Cells: 2, Cell: swap.A, To: swap.B, Token: token})
	for _, cell := range [...]grid.Cell{swap.A, swap.B} {
		hit := Hit{Cell: cell, By: c.BySwap, Wave: 1, Token: ctx.Board.Token(cell)}
		spreadsOnHit(ctx, &hit)
		ctx.destroyBySwap(hit, nil)
	}

	// The combination is an entity for just as long as it takes to fire.
	entry := piece.Spawn(ctx.World)
	if !colored {
		entry.RemoveComponent(c.Colored)
	}
	firing := slices.DeleteFunc(slices.Clone(ctx.observers), func(observer Component) bool { return !observer.Fires })
	ctx.notify(Hit{Cell: swap.B, By: c.BySwap, Wave: 1, Piece: entry, Token: token}, firing)
	ctx.Despawn(entry)
	return true
}
