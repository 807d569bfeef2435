package systems

import (
	"cmp"

	c "gemfall/components"
)

// FallingPiece is the Dealer that brings the pieces that FallsIn.
func FallingPiece(ctx *Context) (*c.Form, c.Color) { return FallingPieceAt(ctx, 1) }

// FallingPieceAt draws a gem, or a piece that FallsIn at a level.
func FallingPieceAt(ctx *Context, level int) (*c.Form, c.Color) {
	if ctx.fallsIn.empty(ctx) {
		return PlainGem(ctx)
	}
	switch piece := rolled(ctx, ctx.Random.Below(100), level, func(piece *c.Form, most int) bool { return countOnBoard(ctx, piece.Token.Kind) >= most }); {
	case piece == nil:
		return PlainGem(ctx)
	case piece.Colored:
		return piece, RandomColor(ctx)
	default:
		return piece, 0
	}
}

// rolled returns the piece that a roll from 0 to 99 brings, or nil for a gem.
// Full says whether the board has the most that it may of a piece.
func rolled(ctx *Context, roll, level int, full func(piece *c.Form, most int) bool) *c.Form {
	for _, recipe := range ctx.fallsIn.all(ctx) {
		rate, piece := c.FallsIn.Get(recipe), c.Recipe.Get(recipe).Piece
		if rate.Percent == nil || rate.FromLevel != nil && level < *rate.FromLevel {
			continue
		}
		if roll -= *rate.Percent; roll >= 0 {
			continue
		}
		if rate.Max == nil || !full(piece, *rate.Max) {
			return piece
		}
		roll += 100 // its share goes to any piece that the hundred had no room for
	}
	return nil
}

// CrowdedOut reports whether no roll can ever bring a piece, as others take the whole hundred.
func CrowdedOut(ctx *Context, piece *c.Form) bool {
	level := *cmp.Or(c.DataOf(piece, c.FallsIn).FromLevel, new(1))
	for roll := range 100 {
		for _, othersFull := range []bool{false, true} {
			if rolled(ctx, roll, level, func(other *c.Form, _ int) bool { return othersFull && other != piece }) == piece {
				return false
			}
		}
	}
	return true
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
