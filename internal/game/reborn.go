package game

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
	"gemfall/systems/drum"
)

// Reborn is match-3 on a turning drum, against two draining bars.
var Reborn = &Game{
	Name:     "reborn",
	Alphabet: c.Alphabet{c.Plain, c.Stone, c.Wild, c.Butterfly},
	MaxSide:  64,
	Wrap:     true,
	Handlers: swapHandlers,
	Check:    checkDrum,
	Setup: func(ctx *systems.Context, r *Rules) error {
		r.lay(ctx)
		drum.Setup(ctx)
		return drumDealer.Deal(ctx)
	},
	Schedule: func() []systems.System {
		return []systems.System{
			systems.Land(),
			systems.Swap(),
			systems.Match(),
			systems.Clear(),
			systems.Gravity(drumDealer.Refill),
			systems.Score(),
			systems.Target(),
			drum.Bars(),
			drum.Recolor(),
			drum.Turn(),
			systems.Unstick(drumDealer),
			drum.Sink(),
			systems.Selection(),
		}
	},
	Token:    gemToken,
	Moves:    systems.Swaps,
	Best:     bestBy(systems.SwapAppraiser(drum.Worth)),
	Winnable: always,
	Finite:   never, // a player can hold the bars between empty and the mark
	Levels:   func(t *tuning.Set) int { return t.Bars.Levels },
}

var drumDealer = systems.Dealer(drum.Piece)

func checkDrum(r *Rules) *tuning.Error {
	if r.Grid.Columns < 3 {
		return tuning.Errorf(sizeKeys, "a drum needs at least 3 columns, not %d", r.Grid.Columns)
	}
	if r.Tuning.Drum.Visible < 2 && r.Grid.Rows < 2 {
		return tuning.Errorf("drum.visible "+sizeKeys, "one visible cell leaves no room for a move")
	}
	return checkRoomForMove(r)
}
