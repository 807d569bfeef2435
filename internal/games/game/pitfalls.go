package game

import (
	"cmp"
	"strings"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// Pitfall returns a fault that leaves the rules playable, but not as their
// author meant. It refuses a tuning, and not a round that was played with it.
func (r *Rules) Pitfall() *tuning.Error { return cmp.Or(r.shadowedMark(), r.crowdedOut()) }

// shadowedMark finds a mark such as ?*, which board text reads as another piece in a random colour.
func (r *Rules) shadowedMark() *tuning.Error {
	for _, piece := range r.Pieces.All {
		for form := piece; form != nil && !piece.HasColor; form = form.Upright {
			rest, random := strings.CutPrefix(strings.ToUpper(form.Mark), "?")
			if token, taken := r.Pieces.Parse(c.ColorLetters[:1] + rest); random && taken {
				return tuning.Errorf(keysOf(piece, "mark", "upright"), "the mark %q of %s already means %s in a random colour", form.Mark, piece.Name, r.Pieces.Declared(token).Name)
			}
		}
	}
	return nil
}

// crowdedOut finds a piece that is meant to fall in, and never can.
func (r *Rules) crowdedOut() *tuning.Error {
	var falling []*c.Form
	total, keys := 0, ""
	for _, piece := range r.Pieces.All {
		if rate := c.DataOf(piece, c.FallsIn); rate != nil && *rate.Percent > 0 {
			falling, total = append(falling, piece), total+*rate.Percent
			keys += "piece." + piece.Name + ".falls_in " + piece.Name + ".percent "
		}
	}
	if total <= 100 {
		return nil
	}
	world := systems.NewContext(r.Plan())
	for _, piece := range falling {
		if systems.CrowdedOut(world, piece) {
			return tuning.Errorf("piece."+piece.Name+".falls_in "+piece.Name+".percent "+keys,
				"%s can never fall in: the percents add up to %d, and other pieces take the whole 100", piece.Name, total)
		}
	}
	return nil
}
