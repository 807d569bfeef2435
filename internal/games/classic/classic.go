// Package classic is sixty seconds of match-3, with Lines and Bombs.
package classic

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:       "classic",
	Components: game.CommonComponents(),
	Shaped:     true,
	MaxSide:    64,
	Handlers:   game.SwapHandlers,
	Check:      game.CheckRoomForMove,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		r.Lay(ctx)
		systems.StartClock(ctx)
		systems.StartLevel(ctx)
		return systems.Dealer(systems.PlainGem).Deal(ctx)
	},
	Schedule: systems.Schedule,
	Token:    game.PieceText,
	Moves:    systems.Swaps,
	Best: game.BestBy(systems.SwapAppraiser(func(_ *systems.Context, hit []c.Token, bonuses int) int {
		const bonusWorth = 4 // about the gems that a bonus adds when it fires
		return len(hit) + bonusWorth*bonuses
	})),
	Winnable: game.HasGoal,
	Finite:   func(t *tuning.Set) bool { return t.Clock.Seconds > 0 || t.Turns.Limit > 0 },
}
