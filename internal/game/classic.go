package game

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// Classic is sixty seconds of match-3, with Lines and Bombs.
var Classic = &Game{
	Name:     "classic",
	Alphabet: c.Alphabet{c.Plain, c.LineAcross, c.LineDown, c.Bomb},
	MaxSide:  64,
	Handlers: swapHandlers,
	Check:    checkRoomForMove,
	Setup: func(ctx *systems.Context, r *Rules) error {
		r.lay(ctx)
		systems.StartClock(ctx)
		return plainDealer.Deal(ctx)
	},
	Schedule: func() []systems.System {
		return []systems.System{
			systems.Land(),
			systems.Swap(),
			systems.Match(),
			systems.Bonus(),
			systems.Destroyer(),
			systems.Fuse(),
			systems.Clear(),
			systems.Gravity(plainDealer.Refill),
			systems.Score(),
			systems.Target(),
			systems.Clock(),
			systems.Unstick(plainDealer),
			systems.Selection(),
		}
	},
	Token: gemToken,
	Moves: systems.Swaps,
	Best: bestBy(systems.SwapAppraiser(func(_ *systems.Context, hit []c.Token, bonuses int) int {
		const bonusWorth = 4 // about the gems that a bonus adds when it fires
		return len(hit) + bonusWorth*bonuses
	})),
	Winnable: hasTarget,
	Finite:   func(t *tuning.Set) bool { return t.Clock.Seconds > 0 },
}

var (
	plainDealer  = systems.Dealer(systems.PlainGem)
	swapHandlers = systems.Handlers{c.VerbClick: systems.ClickToSwap, c.VerbSwap: systems.StartSwap}
)

// checkRoomForMove refuses a board on which no swap could make a run: that
// takes three cells in a line, and a fourth for the gem to come from.
func checkRoomForMove(r *Rules) *tuning.Error {
	if g := r.Grid; max(g.Columns, g.Rows) < 3 || g.Len() < 4 {
		return tuning.Errorf(sizeKeys, "%d columns and %d rows leave no room for a move; the least is 3×2 or 4×1", g.Columns, g.Rows)
	}
	return nil
}
