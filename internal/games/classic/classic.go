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
	Name:        "classic",
	Components:  systems.Except("left_by_click"),
	TakesLevels: true,
	MaxSide:     64,
	Handlers: systems.Handlers{
		c.VerbClick: systems.Click,
		c.VerbSwap:  systems.StartSwap,
		c.VerbTap:   systems.Tap,
		c.VerbUse:   systems.AtRest(systems.UseTool),
	},
	Check: game.CheckRoomForMove,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		r.Lay(ctx)
		systems.StartClock(ctx)
		systems.StartLevel(ctx)
		return systems.Dealer(systems.PlainGem).Deal(ctx, r.Layout() != nil)
	},
	Schedule: func() []systems.System { return systems.Schedule(systems.Standard()) },
	Token:    game.PieceText,
	Moves:    systems.Moves,
	Appraise: systems.SwapWorth,
	Standing: systems.Standing,
	Timed:    func(t *tuning.Set) bool { return t.Clock.Seconds > 0 },
	Pauses:   func(t *tuning.Set) bool { return t.Clock.Seconds > 0 || t.Turns.Limit == 0 },
	Winnable: game.HasGoal,
	Finite:   func(t *tuning.Set) bool { return t.Clock.Seconds > 0 || t.Turns.Limit > 0 },
	Options:  []game.Option{{Name: "clock", Values: []string{"timed", "relaxed"}, Standard: "timed", OmitStandard: true}},
	Tune:     func(chosen game.Picks) string { return forms[chosen["clock"]] },
}

// forms are what New game offers. A relaxed move waits for the cascade, so that quick hands gain nothing.
var forms = map[string]string{"timed": "", "relaxed": "clock.seconds = 0\nturns.limit = 30\nswap.while_busy = false"}
