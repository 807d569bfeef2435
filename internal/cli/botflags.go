package cli

import (
	"cmp"
	"fmt"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/sim"
)

// planFlags say how any bot plays.
type planFlags struct {
	Seed     *int64 `placeholder:"N" help:"The first game's seed, from which the others follow. By default the tuning's, or 1."`
	ThinkMs  int    `default:"1000" placeholder:"N" help:"How long a bot thinks before a move; 1000 by default."`
	MaxMoves *int   `placeholder:"N" help:"Stop every game after this many moves. By default only games that may never end are stopped, at 1000."`
	Jobs     *int   `placeholder:"N" help:"How many games to play at once; by default one a core. The result is the same."`
}

// plan checks the flags.
func (f planFlags) plan(bot string, games int) (plan sim.Plan, err error) {
	plan, think := sim.CalibrationPlan(), 0
	for _, flag := range []struct {
		name      string
		given, to *int
		min, max  int
	}{
		{"games", &games, &plan.Games, 1, 100_000_000},
		{"think-ms", &f.ThinkMs, &think, 0, sim.MaxThink},
		{"max-moves", f.MaxMoves, &plan.MaxMoves, 1, 1_000_000},
		{"jobs", f.Jobs, &plan.Jobs, 1, 1024},
	} {
		if flag.given == nil {
			continue
		}
		if *flag.to = *flag.given; *flag.to < flag.min || *flag.to > flag.max {
			return plan, fmt.Errorf("--%s is %d, but must be from %d to %d", flag.name, *flag.to, flag.min, flag.max)
		}
	}
	if plan.Think = tuning.Millis(think); f.Seed != nil {
		plan.Seed = *f.Seed
	}
	plan.Impatient = true
	plan.Bot, err = sim.FindBot(bot)
	return plan, err
}

// botFlags are one bot and one tuning, for simulate and calibrate.
type botFlags struct {
	gameArgs
	Bot string `placeholder:"NAME" help:"random takes any move; casual is a model of an ordinary player; greedy takes the best immediate result; planner looks ahead. By default casual in Journey, and greedy in the other games."`
	planFlags
}

func (f botFlags) open(games int) (sim.Plan, *gamefile.Setup, error) {
	setup, err := f.load()
	if err != nil {
		return sim.Plan{}, nil, err
	}
	plan, err := f.plan(cmp.Or(f.Bot, sim.DefaultBot(setup.Game).Name), games)
	if f.Seed == nil && setup.HasSeed {
		plan.Seed = setup.Seed
	}
	return plan, setup, err
}
