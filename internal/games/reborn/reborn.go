// Package reborn is match-3 on a turning drum, against two draining bars.
package reborn

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:       "reborn",
	Components: pieceComponents(),
	MaxSide:    64,
	Wrap:       true,
	Handlers:   systems.Handlers{c.VerbClick: systems.Click, c.VerbSwap: systems.StartSwap},
	Check:      checkDrum,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		r.Lay(ctx)
		Setup(ctx)
		return drumDealer.Deal(ctx, r.Layout() != nil)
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
			Bars(),
			Recolor(),
			Turn(),
			systems.Unstick(drumDealer),
			Sink(),
			systems.Selection(),
		}
	},
	Token:    game.PieceText,
	Moves:    systems.Swaps,
	Appraise: Appraiser,
	Timed:    game.Always,
	Winnable: game.Always,
	Finite:   game.Never, // a player can hold the bars between empty and the mark
	Levels:   func(t *tuning.Set) int { return t.Bars.Levels },
	Options:  []game.Option{{Name: "pieces", Values: []string{"all", "pure"}, Standard: "all"}},
	Tune: func(chosen game.Picks) string {
		if chosen["pieces"] == "pure" {
			return "stone.percent = 0\nwild.percent = 0\nbutterfly.percent = 0"
		}
		return ""
	},
	Pauses: game.Always,
}

var drumDealer = systems.Dealer(Piece)

func checkDrum(r *game.Rules) *tuning.Error {
	if r.Grid.Columns < 3 {
		return tuning.Errorf(game.SizeKeys, "a drum needs at least 3 columns, not %d", r.Grid.Columns)
	}
	if r.Tuning.Drum.Visible < 2 && r.Grid.Rows < 2 {
		return tuning.Errorf("drum.visible "+game.SizeKeys, "one visible cell leaves no room for a move")
	}
	for _, piece := range r.Pieces.All[1:] {
		if !piece.Has(c.Matches) {
			return tuning.Errorf("piece."+piece.Name, "every piece of Reborn needs matches, or it could never leave the drum")
		}
	}
	return game.CheckRoomForMove(r)
}
