package editor

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/sim"
	"gemfall/internal/lab/survey"
)

// Why is the lab's account of a level, from the casual bot's games.
type Why struct {
	sim.Summary
	Flags []survey.Flag
	// Random is how often the random bot wins, once it has played.
	Random *float64
}

// The flags that only the editor raises.
const (
	// StaleStars is stars that far too many wins earn, or far too few.
	StaleStars survey.Kind = "stale_stars"
	// NoFirstMove is a level.show that some deal does not allow.
	NoFirstMove survey.Kind = "no_first_move"
)

// whyOf flags what a run shows.
func whyOf(plan sim.Plan, run sim.Summary) Why {
	why := Why{Summary: run, Flags: survey.FlagsOf(run)}
	if why.starsAreStale() {
		why.Flags = append(why.Flags, survey.Flag{Kind: StaleStars})
	}
	if move, ok := Preview(run.Variant.Setup).FirstMove(); ok && !alwaysLegal(plan, run.Variant.Setup, move) {
		why.Flags = append(why.Flags, survey.Flag{Kind: NoFirstMove, Cell: move.Cell.String()})
	}
	return why
}

// Has reports whether there is a flag of a kind.
func (w *Why) Has(kind survey.Kind) bool {
	return slices.ContainsFunc(w.Flags, func(flag survey.Flag) bool { return flag.Kind == kind })
}

// StarShares returns the shares of the wins that earn at least two stars, and three.
func (w *Why) StarShares() (two, three float64) {
	if len(w.Stars) == 0 {
		return 0, 0
	}
	wins := float64(max(w.Stars[1]+w.Stars[2]+w.Stars[3], 1))
	return float64(w.Stars[2]+w.Stars[3]) / wins, float64(w.Stars[3]) / wins
}

// starsAreStale judges by the games, and not by the strokes since the stars were
// set, so it holds after a reload too. A fit gives a half and a fifth.
func (w *Why) starsAreStale() bool {
	const fewestWins = 40
	two, three := w.StarShares()
	return len(w.Stars) > 0 && w.Games-w.Stars[0] >= fewestWins && (two < 0.3 || two > 0.7 || three < 0.06 || three > 0.38)
}

// alwaysLegal reports whether a move can be made in each of a few deals.
func alwaysLegal(plan sim.Plan, setup *gamefile.Setup, move c.Command) bool {
	const deals = 12
	for n := range deals {
		seed := plan.SeedOf(n)
		if setup.HasSeed {
			seed = setup.Seed
		}
		if r, err := setup.Deal(seed); err != nil || !r.Allows(move) {
			return false
		}
	}
	return true
}
