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
	Name:     "classic",
	Alphabet: c.Alphabet{c.Plain, c.LineAcross, c.LineDown, c.Bomb},
	MaxSide:  64,
	Handlers: game.SwapHandlers,
	Check:    game.CheckRoomForMove,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		r.Lay(ctx)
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
	Token: game.PieceText,
	Moves: systems.Swaps,
	Best: game.BestBy(systems.SwapAppraiser(func(_ *systems.Context, hit []c.Token, bonuses int) int {
		const bonusWorth = 4 // about the gems that a bonus adds when it fires
		return len(hit) + bonusWorth*bonuses
	})),
	Winnable: game.HasTarget,
	Finite:   func(t *tuning.Set) bool { return t.Clock.Seconds > 0 },
}

var plainDealer = systems.Dealer(systems.PlainGem)
