// Package blast is popping groups of tiles, to reach a score in so many moves.
package blast

import (
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/systems"
	"gemfall/systems/blast"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:       "blast",
	Components: []string{"colored", "left_by_click", "shoots", "on_click", "look"},
	MaxSide:    64,
	Handlers:   blast.Handlers,
	Check: func(r *game.Rules) *tuning.Error {
		if least := r.Tuning.Group.Min; least > r.Grid.Len() {
			return tuning.Errorf("group.min "+game.SizeKeys, "a group of %d does not fit on %d×%d cells", least, r.Grid.Columns, r.Grid.Rows)
		}
		for _, piece := range r.Pieces.All {
			if !piece.Colored {
				return tuning.Errorf("piece."+piece.Name, "every tile of Blast must be colored")
			}
		}
		return nil
	},
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		r.Lay(ctx)
		blast.Setup(ctx)
		return nil
	},
	Schedule: func() []systems.System {
		return []systems.System{
			systems.Land(),
			systems.Destroyer(),
			systems.Clear(),
			systems.Gravity(blast.Refill),
			blast.Score(),
			blast.Settle(),
			systems.Target(),
			blast.Exhaust(),
		}
	},
	Token:     game.PieceText,
	Moves:     blast.Moves,
	Appraise:  blast.Appraiser,
	Standing:  blast.Standing,
	MovesLeft: blast.MovesLeft,
	Winnable:  game.HasGoal,
	Finite:    func(t *tuning.Set) bool { return t.Turns.Limit > 0 },
}
