package systems

import c "gemfall/components"

func fallingPiece(ctx *Context) c.Token { return FallingPieceAt(ctx, 1) }

// FallingPieceAt draws a gem, or a piece that FallsIn at a level.
func FallingPieceAt(ctx *Context, level int) c.Token {
	if ctx.fallsIn.empty(ctx) {
		return PlainGem(ctx)
	}
	roll := ctx.Random.Below(100)
	for _, recipe := range ctx.fallsIn.all(ctx) {
		rate, token := c.FallsIn.Get(recipe), c.Recipe.Get(recipe).Token
		if rate.Percent == nil || rate.FromLevel != nil && level < *rate.FromLevel {
			continue
		}
		if roll -= *rate.Percent; roll >= 0 {
			continue
		}
		if rate.Max != nil && countOnBoard(ctx, token.Kind) >= *rate.Max {
			roll += 100 // its share goes to any piece that the hundred had no room for
			continue
		}
		if ctx.Pieces.Of(token).Colored {
			token.Color = PlainGem(ctx).Color
		}
		return token
	}
	return PlainGem(ctx)
}

// countOnBoard goes by tokens, so that it also counts what this refill has drawn.
func countOnBoard(ctx *Context, kind c.Kind) (n int) {
	for i := range ctx.Board.Slots {
		if gem := ctx.Board.Slots[i].Gem; gem != nil && gem.Token.Kind == kind {
			n++
		}
	}
	return n
}
