package systems

import (
	"slices"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// Bonus leaves a piece where each group was whose shape is in a MadeBy.
func Bonus() System {
	return System{"bonus", func(ctx *Context) {
		for _, match := range ctx.Tick.Matches {
			piece := earnedBy(ctx, match)
			if piece == nil {
				continue
			}
			if piece.Upright != nil && standsUpright(ctx, match) {
				piece = piece.Upright
			}
			ctx.MakeBonus(match.Anchor, piece.In(match.Color))
		}
	}}
}

// earnedBy returns the piece that a group leaves, or nil.
func earnedBy(ctx *Context, match c.Match) *archetypes.Piece {
	shape := match.Shape()
	if shape == "" {
		return nil
	}
	for _, recipe := range ctx.madeBy.all(ctx) {
		made, piece := c.MadeBy.Get(recipe), ctx.Pieces.Of(c.Recipe.Get(recipe).Token)
		if slices.Contains(made.Shapes, shape) && made.Active() && (match.Color != c.AnyColor || !piece.Colored) {
			return piece
		}
	}
	return nil
}

// LeftByClick returns the piece that a click on a large group leaves, or nil.
func LeftByClick(ctx *Context) *archetypes.Piece {
	if recipes := ctx.leftByClick.all(ctx); len(recipes) > 0 {
		return ctx.Pieces.Of(c.Recipe.Get(recipes[0]).Token)
	}
	return nil
}

func standsUpright(ctx *Context, match c.Match) bool {
	switch tuning.LineTable.Get(ctx.Tables).Direction {
	case tuning.Across:
		return !match.Vertical
	case tuning.Random:
		return ctx.Random.Below(2) == 1
	default:
		return match.Vertical
	}
}

// MakeBonus puts a bonus in a cell, in place of whatever the hits left there.
func (ctx *Context) MakeBonus(cell grid.Cell, token c.Token) {
	if ctx.Board.At(cell).Gem != nil {
		ctx.Remove(cell)
	}
	ctx.Grow(cell, token, tuning.ClearTable.Get(ctx.Tables).Time.Ticks())
	ctx.emitPiece(c.EventBonus, cell, token)
	if ctx.entry(ctx.Board.At(cell)).HasComponent(c.Cargo) { // it may be at the exit already
		ctx.Board.Altered = true
	}
}
