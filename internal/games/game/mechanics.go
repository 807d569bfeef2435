package game

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// IsTool reports whether the level hands a piece out as a tool.
func (r *Rules) IsTool(piece *c.Form) bool {
	return slices.ContainsFunc(r.Tuning.Tools.Stock, func(tool tuning.Amount) bool { return tool.Name == piece.Name })
}

func (r *Rules) checkTimer(piece *c.Form) *tuning.Error {
	timer := c.DataOf(piece, c.Countdown)
	switch {
	case timer == nil:
		return nil
	case timer.Recolor && !piece.HasColor:
		return tuning.Errorf(keysOf(piece, "timer", "colored", "tinted"), "%s has no colour for recolor to change", piece.Name)
	case timer.Becomes == "":
		return nil
	}
	return checkSuccessor(piece, r.Pieces.Named(timer.Becomes), "timer")
}

func (r *Rules) checkSeeks(piece *c.Form) *tuning.Error {
	step := piece
	for range r.Pieces.All {
		seeks := c.DataOf(step, c.Seeks)
		if seeks == nil || r.Pieces.Named(seeks.Fires) == nil {
			break
		}
		if step = r.Pieces.Named(seeks.Fires); step == piece {
			return tuning.Errorf(keysOf(piece, "seeks"), "what the seeker of %s fires leads back to it, so it would never end", piece.Name)
		}
	}
	return nil
}

func (r *Rules) checkPlaces(piece *c.Form) *tuning.Error {
	places := c.DataOf(piece, c.Places)
	if places == nil {
		return nil
	}
	switch placed := r.Pieces.Named(places.Piece); {
	case placed.IsEffect():
		return tuning.Errorf(keysOf(piece, "places")+keysOf(placed, "mark"), "%s needs a mark, as it can come to lie on the board", placed.Name)
	case placed.Large:
		return tuning.Errorf(keysOf(piece, "places")+keysOf(placed, "size"), "%s is large, so only a layout can put it on the board", placed.Name)
	}
	return nil
}

func checkHits(piece *c.Form) *tuning.Error {
	hitBy, cover := c.DataOf(piece, c.HitBy), c.DataOf(piece, c.Cover)
	inRuns := piece.Colored || piece.Matches || cover != nil && !cover.Hides
	switch {
	case piece.Large && (piece.Has(c.MadeBy) || piece.Has(c.MadeByTap) || piece.Has(c.Spreads)):
		return tuning.Errorf(keysOf(piece, "size", "made_by", "made_by_tap", "spreads"), "%s is large, so only a layout can put it on the board", piece.Name)
	case inRuns && piece.Has(c.Lasts):
		return tuning.Errorf(keysOf(piece, "lasts", "colored", "matches", "cover"), "%s lasts, so a run in its cell would stand for ever", piece.Name)
	case hitBy == nil:
	case inRuns && !slices.Contains(hitBy.Kinds, c.AnyGroup):
		return tuning.Errorf(keysOf(piece, "hit_by", "colored", "matches", "cover"), "%s needs group in hit_by, or a run in its cell would stand for ever", piece.Name)
	case !piece.HasColor && slices.Contains(hitBy.Kinds, c.OwnColor):
		return tuning.Errorf(keysOf(piece, "hit_by", "colored", "tinted"), "%s has no colour for own_color; make it tinted", piece.Name)
	}
	return nil
}

func checkTools(r *Rules) *tuning.Error {
	for _, tool := range r.Tuning.Tools.Stock {
		switch piece := r.Pieces.Named(tool.Name); {
		case piece == nil:
			return tuning.Errorf("tools."+tool.Name, "%s", r.NoSuchPiece(tool.Name))
		case !piece.IsEffect() && !r.hasEffect(piece):
			return tuning.Errorf("tools."+tool.Name, "%s does nothing when it fires; give it an effect, such as blast = { radius = 0 }", piece.Name)
		}
	}
	return nil
}

func (r *Rules) hasEffect(piece *c.Form) bool {
	return slices.ContainsFunc(r.Game.Components, func(component systems.Component) bool { return component.Effect != nil && piece.Has(component.Type) })
}

// unbreakable reports whether nothing can destroy a piece.
func (r *Rules) unbreakable(piece *c.Form) bool {
	hitBy := c.DataOf(piece, c.HitBy)
	return hitBy != nil && len(hitBy.Kinds) == 0 && !piece.OnSwap && !piece.OnClick && !slices.ContainsFunc(r.Pieces.All, func(other *c.Form) bool {
		combines := c.DataOf(other, c.Combines)
		return combines != nil && slices.ContainsFunc(combines.Pairs, func(pair [2]string) bool { return slices.Contains(pair[:], piece.Name) })
	})
}

// brought reports whether something other than a hit can fire a piece, or put it on the board.
func (r *Rules) brought(piece *c.Form) bool {
	return piece.IsEffect() && piece.Has(c.Combines) || r.IsTool(piece) ||
		slices.ContainsFunc(r.Pieces.All, func(other *c.Form) bool {
			return slices.ContainsFunc(r.namesIn(other), func(use reference) bool { return use.brings && use.name == piece.Name })
		})
}
