package game

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/wording"
)

// checkGoals finds the goals that name nothing, or that no play could meet.
func checkGoals(r *Rules) *tuning.Error {
	goal := r.Tuning.Goal
	for n, name := range goal.Clear {
		switch piece := r.Pieces.Named(name); {
		case piece == nil:
			return &tuning.Error{Keys: []string{"goal.clear"}, Line: n, Cause: r.NoSuchPiece(name)}
		case piece.Has(c.Lasts) || piece.Has(c.Paints):
			return &tuning.Error{Keys: []string{"goal.clear"}, Line: n, Cause: wording.Errorf("%s lasts or paints, so it can never be cleared", name)}
		case r.unbreakable(piece) && !piece.Has(c.Countdown):
			return &tuning.Error{Keys: []string{"goal.clear"}, Line: n, Cause: errUnbreakable(piece)}
		}
	}
	for n, name := range goal.Fill {
		switch piece := r.Pieces.Named(name); {
		case piece == nil:
			return &tuning.Error{Keys: []string{"goal.fill"}, Line: n, Cause: r.NoSuchPiece(name)}
		case !piece.Has(c.Paints):
			return &tuning.Error{Keys: []string{"goal.fill"}, Line: n, Cause: wording.Errorf("%s does not paint, so it can never fill the board", name)}
		case n > 0:
			return &tuning.Error{Keys: []string{"goal.fill"}, Line: n, Cause: wording.Errorf("a cell has one floor, so only one can fill the board")}
		case !r.canHave(piece):
			return &tuning.Error{Keys: []string{"goal.fill"}, Line: n, Cause: wording.Errorf("the level has no %s to paint with; put some in board.floor", name)}
		}
	}
	for _, amount := range goal.Collect {
		keys := "goal.collect." + amount.Name + " board.layout board.floor board.cover board.colors board.weights"
		piece := r.Pieces.Named(amount.Name)
		if color := slices.Index(c.ColorNames[:], amount.Name); color >= 0 {
			if !r.hasColor(c.Color(color)) {
				return tuning.Errorf(keys, "the level has no %s, and none comes at random", amount.Name)
			}
		} else if piece == nil {
			return tuning.Errorf(keys, "%s", r.NoSuchPiece(amount.Name, c.ColorNames[:]...))
		} else if piece.Has(c.Paints) {
			return tuning.Errorf(keys, "%s paints, so it is never hit; ask for it with fill", amount.Name)
		} else if r.unbreakable(piece) && !piece.IsEffect() {
			return tuning.Errorf(keys, "%s", errUnbreakable(piece))
		} else if piece.IsEffect() && !r.brought(piece) {
			return tuning.Errorf(keys, "%s has no mark, so it counts when it fires, but nothing fires it", amount.Name)
		} else if held, endless := r.supplyOf(piece); held < amount.Count && !endless {
			return tuning.Errorf(keys, "it asks for %d of %s, but the level holds %d, and no more can come", amount.Count, amount.Name, held)
		}
	}
	if stars := goal.Stars; len(stars) > 0 && (len(stars) != 2 || stars[0] > stars[1]) {
		return tuning.Errorf("goal.stars", "it needs two scores, for the second star and then the third, as in [4000, 7000]")
	}
	return nil
}

func errUnbreakable(piece *c.Form) error {
	return wording.Errorf("no hit counts on %s, so this goal can never be met", piece.Name)
}

// canHave reports whether the level holds a piece, or can come by one.
func (r *Rules) canHave(piece *c.Form) bool {
	held, endless := r.supplyOf(piece)
	return held > 0 || endless
}

func (r *Rules) hasColor(color c.Color) bool {
	return r.Tuning.Board.Deals(int(color)) ||
		slices.ContainsFunc(r.Tokens(), func(token c.Token) bool { return token.Color == color && r.Pieces.Declared(token).Colored })
}

// supplyOf counts the pieces that are or may become one, and says whether there
// is no end to them: it lasts, or more can be made, spread, be placed or fall in.
func (r *Rules) supplyOf(wanted *c.Form) (held int, endless bool) {
	sources := slices.DeleteFunc(slices.Clone(r.Pieces.All), func(piece *c.Form) bool { return !piece.LeadsTo(wanted) })
	spreading := slices.DeleteFunc(slices.Clone(sources), func(piece *c.Form) bool { return !piece.Has(c.Spreads) })
	for _, token := range r.Tokens() {
		if piece := r.Pieces.Declared(token); piece.LeadsTo(wanted) {
			held, endless = held+1, endless || slices.ContainsFunc(spreading, piece.LeadsTo)
		}
	}
	return held, endless || wanted.Has(c.Lasts) || slices.ContainsFunc(sources, func(piece *c.Form) bool {
		return piece.Token.IsGem() || r.Makes(piece) || r.FallsIn(piece) || r.brought(piece)
	})
}

// Makes reports whether a group can leave a piece.
func (r *Rules) Makes(piece *c.Form) bool {
	if r.Taps() {
		return piece.Has(c.MadeByTap)
	}
	made := c.DataOf(piece, c.MadeBy)
	return made != nil && made.Active()
}

// FallsIn reports whether a random refill can bring a piece.
func (r *Rules) FallsIn(piece *c.Form) bool {
	rate := c.DataOf(piece, c.FallsIn)
	return rate != nil && *rate.Percent > 0 && (rate.Max == nil || *rate.Max > 0)
}
