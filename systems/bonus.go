package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// Bonus leaves a piece where each group was whose shape is in a MadeBy.
func Bonus() System {
	return System{Name: "bonus", keepsField: true, Run: leaveBonuses}
}

func leaveBonuses(ctx *Context) {
	for _, match := range ctx.Tick.Matches {
		piece := earnedBy(ctx, match)
		if piece == nil {
			continue
		}
		if piece.Upright != nil && standsUpright(ctx, match) {
			piece = piece.Upright
		}
		ctx.makeBonus(match.Anchor, piece, match.Color)
	}
}

// earnedBy returns the piece that a group leaves, or nil.
func earnedBy(ctx *Context, match c.Match) *c.Form {
	shape := match.Shape()
	if shape == "" || match.Covered {
		return nil
	}
	for _, recipe := range ctx.madeBy.all(ctx) {
		made, piece := c.MadeBy.Get(recipe), c.Recipe.Get(recipe).Piece
		if slices.Contains(made.Shapes, shape) && made.Active() && piece.CanTake(match.Color) {
			return piece
		}
	}
	return nil
}

// squaresMatch reports whether a piece claims the square, which makes it a match.
func squaresMatch(ctx *Context) bool {
	for _, recipe := range ctx.madeBy.all(ctx) {
		if made := c.MadeBy.Get(recipe); slices.Contains(made.Shapes, c.Square) && made.Active() {
			return true
		}
	}
	return false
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

// makeBonus puts a bonus in a cell, in place of whatever the hits left there.
// An appraisal only reports it, so that it is valued for itself and not for what may hit it.
func (ctx *Context) makeBonus(cell grid.Cell, piece *c.Form, color c.Color) {
	ctx.Emit(c.Event{Type: c.EventBonus, Cells: 1, Cell: cell, Token: piece.In(color), Piece: piece})
	if ctx.inTrial && ctx.depth == appraised {
		return
	}
	if ctx.Board.At(cell).Gem != nil {
		ctx.Remove(cell)
	}
	if ctx.Grow(cell, piece, color, tuning.ClearTable.Get(ctx.Tables).Time.Ticks()).Has(c.Cargo) { // it may be at the exit already
		ctx.Board.ChangedInPlace = true
	}
}
