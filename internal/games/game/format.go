package game

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// NeedsFormat3 reports whether the pieces, the boards or the goals use something
// that format 2 lacks, apart from a table's key.
func (r *Rules) NeedsFormat3() bool {
	return slices.ContainsFunc(r.Pieces.All, r.pieceNeedsFormat3) ||
		slices.ContainsFunc(slices.Concat(r.Refill...), func(token c.Token) bool { return token.Color == c.AnyColor }) ||
		slices.Contains(strings.Fields(string(r.Tuning.Board.Layout)), gap) && r.Game.TakesLevels ||
		slices.ContainsFunc(r.Tuning.Goal.Collect, func(amount tuning.Amount) bool {
			piece := r.Pieces.Named(amount.Name)
			return piece != nil && piece.IsEffect()
		})
}

func (r *Rules) pieceNeedsFormat3(piece *c.Form) bool {
	made, rate, zap, look := c.DataOf(piece, c.MadeBy), c.DataOf(piece, c.FallsIn), c.DataOf(piece, c.Zap), c.DataOf(piece, c.Look)
	return slices.ContainsFunc(r.Game.Components, func(component systems.Component) bool { return component.Format == 3 && piece.Has(component.Type) }) ||
		piece.OnClick && r.Game.TakesLevels || len(piece.MayBecome) > 1 ||
		made != nil && slices.Contains(made.Shapes, c.Square) || rate != nil && len(rate.At) > 0 ||
		zap != nil && zap.Piece != "" || look != nil && len(look.Worn) > 0
}
