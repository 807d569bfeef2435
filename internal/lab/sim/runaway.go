package sim

import (
	"cmp"
	"context"
	"fmt"

	"gemfall/internal/engine/gamefile"
)

// Runaway is a game that the rules ended because a move did not come to rest.
// No more games of that tuning are played: such a move is slow, and a win rate
// would tell of the bound on its work, not of the level.
type Runaway struct {
	Seed int64 `json:"seed"`
	Move int   `json:"move"`
}

func (r *Runaway) Error() string {
	return fmt.Sprintf("move %d of the game with seed %d ran away: it set off more than one move may, so there is no win rate; make the pieces that fire rarer or weaker", r.Move, r.Seed)
}

// runSound is Run, with the first game that runs away as its error.
func (p Plan) runSound(ctx context.Context, setup *gamefile.Setup, each func(Game) bool) error {
	var runaway error
	err := p.Run(ctx, setup, func(g Game) bool {
		if g.Runaway != nil {
			runaway = g.Runaway
		}
		return runaway == nil && each(g)
	})
	return cmp.Or(runaway, err)
}
