package systems

import c "gemfall/components"

// FallingPiece is the Dealer that brings the pieces that FallsIn.
func FallingPiece(ctx *Context) (*c.Form, c.Color) { return FallingPieceAt(ctx, 1) }

// FallingPieceAt draws a gem, or a piece that FallsIn at a level.
func FallingPieceAt(ctx *Context, level int) (*c.Form, c.Color) {
	if ctx.fallsIn.empty(ctx) {
		return PlainGem(ctx)
	}
	roll := ctx.Random.Below(100)
	for _, recipe := range ctx.fallsIn.all(ctx) {
		rate, piece := c.FallsIn.Get(recipe), c.Recipe.Get(recipe).Piece
		if rate.Percent == nil || rate.FromLevel != nil && level < *rate.FromLevel {
			continue
		}
		if roll -= *rate.Percent; roll >= 0 {
			continue
		}
		if rate.Max != nil && *rate.Max <= ctx.Board.Len() && countOnBoard(ctx, piece.Token.Kind) >= *rate.Max {
			roll += 100 // its share goes to any piece that the hundred had no room for
			continue
		}
		if piece.Colored {
			return piece, RandomColor(ctx)
		}
		return piece, 0
	}
	return PlainGem(ctx)
}

// countOnBoard also counts what this refill has drawn.
func countOnBoard(ctx *Context, kind c.Kind) (n int) {
	slots := ctx.Board.Pieces()
	for i := range slots {
		if drafted, gem := ctx.draft[i].piece, slots[i].Gem; drafted != nil && drafted.Token.Kind == kind || drafted == nil && gem != nil && gem.Token.Kind == kind {
			n++
		}
	}
	return n
}
