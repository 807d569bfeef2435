package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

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
	plan.Bot, err = sim.FindBot(bot)
	return plan, err
}

// botFlags are one bot and one tuning, for simulate and calibrate.
type botFlags struct {
	gameArgs
	Bot string `default:"greedy" placeholder:"NAME" help:"random takes any move; casual is a model of an ordinary player; greedy (the default) takes the best immediate result; planner looks ahead."`
	planFlags
}

func (f botFlags) open(games int) (sim.Plan, *gamefile.Setup, error) {
	plan, err := f.plan(f.Bot, games)
	if err != nil {
		return plan, nil, err
	}
	setup, err := f.load()
	if err == nil && f.Seed == nil && setup.HasSeed {
		plan.Seed = setup.Seed
	}
	return plan, setup, err
}

// longRun is a run of many games. The first Ctrl-C, SIGTERM or closed pipe
// cancels it, and a second one ends the program as usual.
type longRun struct {
	context.Context
	terminated context.Context
	done       func()
}

func startRun() longRun {
	terminated, stopTerm := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGPIPE)
	ctx, stopInterrupt := signal.NotifyContext(terminated, os.Interrupt)
	context.AfterFunc(terminated, stopTerm)
	context.AfterFunc(ctx, stopInterrupt)
	usual := debug.SetGCPercent(sim.GCPercent)
	return longRun{ctx, terminated, func() { stopTerm(); debug.SetGCPercent(usual) }}
}

// outcome sorts out the error of a run. After Ctrl-C the games so far are worth
// reporting. After the others, only the drafts are left to remove.
func (r longRun) outcome(err error) (whole bool, _ error) {
	switch {
	case r.terminated.Err() != nil:
		return false, exitCode(exitTerminated)
	case errors.Is(err, context.Canceled):
		return false, nil
	}
	return true, err
}
