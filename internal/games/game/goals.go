package game

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// checkGoals finds the goals that name nothing, or that no play could meet.
func checkGoals(r *Rules) *tuning.Error {
	goal := r.Tuning.Goal
	for n, name := range goal.Clear {
		if r.Pieces.Named(name) == nil {
			return &tuning.Error{Keys: []string{"goal.clear"}, Line: n, Cause: r.noSuchPiece(name)}
		}
	}
	for _, amount := range goal.Collect {
		keys := "goal.collect." + amount.Name + " board.layout board.floor board.colors board.weights"
		piece := r.Pieces.Named(amount.Name)
		if color := slices.Index(c.ColorNames[:], amount.Name); color >= 0 {
			if !r.hasColor(c.Color(color)) {
				return tuning.Errorf(keys, "the level has no %s, and none comes at random", amount.Name)
			}
		} else if piece == nil {
			return tuning.Errorf(keys, "%s", r.noSuchPiece(amount.Name, c.ColorNames[:]...))
		} else if held, endless := r.supplyOf(piece); held < amount.Count && !endless {
			return tuning.Errorf(keys, "it asks for %d of %s, but the level holds %d, and no more can come", amount.Count, amount.Name, held)
		}
	}
	if stars := goal.Stars; len(stars) > 0 && (len(stars) != 2 || stars[0] > stars[1]) {
		return tuning.Errorf("goal.stars", "it needs two scores, for the second star and then the third, as in [4000, 7000]")
	}
	return nil
}

func (r *Rules) hasColor(color c.Color) bool {
	return r.Tuning.Board.Deals(int(color)) ||
		slices.ContainsFunc(r.Tokens(), func(token c.Token) bool { return token.Color == color && r.Pieces.Declared(token).Colored })
}

// supplyOf counts the pieces that are or would become one, and says whether
// more can be made, spread or fall in.
func (r *Rules) supplyOf(wanted *c.Form) (held int, endless bool) {
	// A piece that can be on the board brings more if it, or what it becomes on the way, spreads.
	spreads := func(piece *c.Form) bool {
		for ; piece.LeadsTo(wanted); piece = piece.Becomes {
			if piece.Has(c.Spreads) {
				return true
			}
		}
		return false
	}
	for _, token := range r.Tokens() {
		if piece := r.Pieces.Declared(token); piece.LeadsTo(wanted) {
			held, endless = held+1, endless || spreads(piece)
		}
	}
	return held, endless || slices.ContainsFunc(r.Pieces.All, func(piece *c.Form) bool {
		made, rate := c.DataOf(piece, c.MadeBy), c.DataOf(piece, c.FallsIn)
		return piece.LeadsTo(wanted) && (piece.Token.IsGem() || made != nil && made.Active() ||
			rate != nil && *rate.Percent > 0 && (rate.Max == nil || *rate.Max > 0))
	})
}
