package game

import (
	"slices"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/runs"
	"gemfall/internal/wording"
	"gemfall/systems"
)

// keysOf returns the full names of a piece's keys, and then of its table.
func keysOf(piece *c.Form, keys ...string) string {
	table := "piece." + piece.Name
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = table + "." + key
	}
	return strings.Join(append(names, table), " ") + " "
}

// checkPieces finds the declarations that can have no meaning.
func checkPieces(r *Rules) *tuning.Error {
	marked, registry := map[string]*c.Form{}, r.Game.Components
	suits := 0
	for _, piece := range r.Pieces.All[1:] {
		if matches := c.DataOf(piece, c.Matches); matches != nil && !matches.Any {
			suits++
		}
		for form := piece; form != nil && form.Mark != ""; form = form.Upright {
			mark := strings.ToUpper(form.Mark)
			if other := marked[mark]; other != nil {
				return tuning.Errorf(keysOf(piece, "mark", "upright")+keysOf(other, "mark", "upright"), "%s and %s both have the mark %q", other.Name, piece.Name, form.Mark)
			}
			marked[mark] = piece
		}
		if err := checkMix(piece, registry); err != nil {
			return err
		}
		for _, check := range []func(*c.Form) *tuning.Error{r.checkBecomes, r.checkCombines, r.checkMarked, r.checkNames, r.checkTimer, r.checkSeeks, r.checkPlaces, checkHits} {
			if err := check(piece); err != nil {
				return err
			}
		}
	}
	if suits > runs.KindSuits {
		return tuning.Errorf("piece", "at most %d pieces can match their own kind", runs.KindSuits)
	}
	return nil
}

func checkMix(piece *c.Form, registry []systems.Component) *tuning.Error {
	for _, component := range registry {
		if !piece.Has(component.Type) {
			continue
		}
		for _, other := range registry {
			if component.Needs == other.Key && !piece.Has(other.Type) {
				return tuning.Errorf(keysOf(piece, component.Key, other.Key), "%s has %s, so it needs %s = true", piece.Name, component.Key, other.Key)
			}
			if slices.Contains(component.Excludes, other.Key) && piece.Has(other.Type) {
				return tuning.Errorf(keysOf(piece, other.Key, component.Key), "%s cannot have both %s and %s", piece.Name, component.Key, other.Key)
			}
		}
	}
	if rate := c.DataOf(piece, c.FallsIn); rate != nil && rate.Percent == nil {
		return tuning.Errorf(keysOf(piece, "falls_in"), "it needs a percent, as in falls_in = { percent = 5, max = 2 }")
	}
	return nil
}

// NoSuchPiece explains a name that is not declared. Others are names that would also do.
func (r *Rules) NoSuchPiece(name string, others ...string) error {
	for _, piece := range r.Pieces.All {
		others = append(others, piece.Name)
	}
	return wording.Errorf("there is no piece %.40q; %s", name, wording.Suggest(name, others))
}

func (r *Rules) checkBecomes(piece *c.Form) *tuning.Error {
	declared := c.DataOf(piece, c.Becomes)
	if declared == nil {
		return nil
	}
	for _, name := range declared.Pieces {
		if r.Pieces.Named(name) == nil {
			return tuning.Errorf(keysOf(piece, "becomes"), "%s", r.NoSuchPiece(name))
		}
	}
	keys, circle := keysOf(piece, "becomes"), wording.Errorf("%s", piece.Name)
	for step, n := piece.Toward(piece), 0; step != nil; step, n = step.Toward(piece), n+1 {
		if keys, circle = keys+keysOf(step, "becomes"), wording.Errorf("%s becomes %s", circle, step.Name); step == piece || n == len(r.Pieces.All) {
			return tuning.Errorf(keys, "it goes round in a circle: %.300s", circle)
		}
	}
	for _, next := range piece.MayBecome {
		if err := checkSuccessor(piece, next, "becomes"); err != nil {
			return err
		}
	}
	return nil
}

// checkSuccessor refuses a piece that cannot take the place of the one whose key names it.
func checkSuccessor(piece, next *c.Form, key string) *tuning.Error {
	switch keys := keysOf(piece, key, "colored", "floor", "cover", "size") + keysOf(next, "colored", "floor", "cover", "size", "mark"); {
	case next.Has(c.Floor) != piece.Has(c.Floor):
		return tuning.Errorf(keys, "%s becomes %s, but only one of the two is a floor", piece.Name, next.Name)
	case next.Layer != piece.Layer:
		return tuning.Errorf(keys, "%s becomes %s, but only one of the two is a cover", piece.Name, next.Name)
	case next.HasColor && !piece.HasColor:
		return tuning.Errorf(keys, "%s has no colour to give to %s, which it becomes", piece.Name, next.Name)
	case next.Block() != piece.Block() || piece.Upright != nil && next.Block() != piece.Upright.Block():
		return tuning.Errorf(keys, "%s becomes %s, which is of another size", piece.Name, next.Name)
	case next.IsEffect() && !piece.IsEffect():
		return tuning.Errorf(keys, "%s needs a mark, as %s becomes it", next.Name, piece.Name)
	}
	return nil
}

func (r *Rules) checkCombines(piece *c.Form) *tuning.Error {
	combines := c.DataOf(piece, c.Combines)
	for n := 0; combines != nil && n < len(combines.Pairs); n++ {
		for _, name := range combines.Pairs[n] {
			switch other := r.Pieces.Named(name); {
			case other == nil:
				return tuning.Errorf(keysOf(piece, "combines"), "%s", r.NoSuchPiece(name))
			case other.Fixed && (!other.OnClick || !r.Taps()) || other.Layer != c.PieceLayer || other.IsEffect():
				return tuning.Errorf(keysOf(piece, "combines")+keysOf(other, "fixed", "floor", "mark"),
					"%s combines %s, which cannot be swapped: it is fixed, a floor or a cover, or has no mark", piece.Name, name)
			}
		}
	}
	return nil
}

func (r *Rules) checkMarked(piece *c.Form) *tuning.Error {
	if piece.Mark == "" && (piece.Upright != nil || piece.Has(c.MadeBy) || piece.Has(c.MadeByTap) || piece.Has(c.FallsIn) || piece.Has(c.LeftByClick)) {
		return tuning.Errorf(keysOf(piece, "mark", "upright", "made_by", "falls_in"), "%s needs a mark, as it can come to lie on the board", piece.Name)
	}
	return nil
}
