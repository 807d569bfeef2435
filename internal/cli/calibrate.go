package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/sim"
)

type calibrateCommand struct {
	botFlags
	Key     string  `required:"" placeholder:"TABLE.KEY" help:"The number to search for, such as score.target."`
	WinRate float64 `required:"" placeholder:"0.6" help:"How often the bot should win, from 0 to 1."`
	Games   *int    `placeholder:"N" help:"How many games to play of each value that comes close; 2000 by default."`
}

func (cmd *calibrateCommand) Run(env *Env) error {
	if !(cmd.WinRate >= 0 && cmd.WinRate <= 1) { // written so, to refuse NaN
		return fmt.Errorf("--win-rate is %v, but must be from 0 to 1; 60%% is 0.6", cmd.WinRate)
	}
	if cmd.Games == nil {
		cmd.Games = new(sim.CalibrationPlan().Games)
	}
	plan, setup, err := cmd.plan(*cmd.Games)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	defer debug.SetGCPercent(debug.SetGCPercent(sim.GCPercent))
	describe := func(p sim.Probe) string {
		return fmt.Sprintf("%s = %d: the %s bot wins %.1f%% of %d games", cmd.Key, p.Value, plan.Bot.Name, 100*p.Rate(), p.Games)
	}
	best, err := plan.Calibrate(ctx, setup, cmd.Key, cmd.WinRate, func(p sim.Probe) { env.notef("%s\n", describe(p)) })
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted before the search had ended")
	}
	if err != nil {
		return err
	}
	env.notef("Chosen: %s\n", describe(best))
	env.printf("# Calibrated %s.\n", describe(best))
	if setup.HasSeed {
		env.printf("seed = %d\n", setup.Seed)
	}
	env.printf("%s", gamefile.Tuning(best.Setup.Rules))
	return nil
}
