// Package classic is sixty seconds of match-3, with Lines and Bombs.
package classic

import (
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:        "classic",
	Components:  game.SwapComponents(),
	TakesLevels: true,
	MaxSide:     64,
	Handlers:    game.SwapHandlers,
	Check:       game.CheckRoomForMove,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		r.Lay(ctx)
		systems.StartClock(ctx)
		systems.StartLevel(ctx)
		return systems.Dealer(systems.PlainGem).Deal(ctx)
	},
	Schedule: func() []systems.System { return systems.Schedule(systems.Swapping()) },
	Token:    game.PieceText,
	Moves:    systems.Swaps,
	Appraise: systems.SwapWorth,
	Standing: systems.Standing,
	Timed:    func(t *tuning.Set) bool { return t.Clock.Seconds > 0 },
	Pauses:   func(t *tuning.Set) bool { return t.Clock.Seconds > 0 || t.Turns.Limit == 0 },
	Winnable: game.HasGoal,
	Finite:   func(t *tuning.Set) bool { return t.Clock.Seconds > 0 || t.Turns.Limit > 0 },
}
