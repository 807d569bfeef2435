package game

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
	"gemfall/systems/blast"
)

// Blast is popping groups of tiles, to reach a score in so many moves.
var Blast = &Game{
	Name:     "blast",
	Alphabet: c.Alphabet{c.Plain, c.Super},
	MaxSide:  64,
	Handlers: blast.Handlers,
	Check: func(r *Rules) *tuning.Error {
		if least := r.Tuning.Group.Min; least > r.Grid.Len() {
			return tuning.Errorf("group.min "+sizeKeys, "a group of %d does not fit on %d×%d cells", least, r.Grid.Columns, r.Grid.Rows)
		}
		return nil
	},
	Setup: func(ctx *systems.Context, r *Rules) error {
		r.lay(ctx)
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
	Token:    gemToken,
	Moves:    blast.Moves,
	Best:     bestBy(blast.Appraiser),
	Winnable: hasTarget,
	Finite:   func(t *tuning.Set) bool { return t.Turns.Limit > 0 },
}
