package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/write"
	"gemfall/internal/games/classic"
	"gemfall/internal/games/game"
	"gemfall/internal/lab/sim"
)

type calibrateCommand struct {
	botFlags
	Key     string   `placeholder:"TABLE.KEY" help:"The number to search for, such as score.target or turns.limit."`
	WinRate *float64 `placeholder:"0.6" help:"How often the bot should win, from 0 to 1."`
	Stars   bool     `help:"Set goal.stars, so that about half of the wins earn a second star and a fifth a third, and raise turns.spare_points if a quick win would not score more. It needs no --key."`
	Write   bool     `help:"Write the keys that were set into the last --tuning file, and print nothing. The rest of the file stays as it is."`
	Games   *int     `placeholder:"N" help:"How many games to play of each value that comes close; 2000 by default."`
}

func (cmd *calibrateCommand) check() error {
	if strings.EqualFold(cmd.Key, "goal.stars") {
		cmd.Key, cmd.Stars, cmd.WinRate = "", true, nil
	}
	switch {
	case cmd.Key == "" && (!cmd.Stars || cmd.WinRate != nil):
		return errors.New("name the number to search for, as in --key turns.limit --win-rate 0.6; or give only --stars")
	case cmd.Key != "" && cmd.WinRate == nil:
		return errors.New("--key needs a --win-rate, such as 0.6")
	case cmd.WinRate != nil && !(*cmd.WinRate >= 0 && *cmd.WinRate <= 1): // written so, to refuse NaN
		return fmt.Errorf("--win-rate is %v, but must be from 0 to 1; 60%% is 0.6", *cmd.WinRate)
	case cmd.Write && len(cmd.Tuning) == 0:
		return errors.New("--write needs a --tuning file to write into")
	}
	return nil
}

func (cmd *calibrateCommand) Run(env *Env) error {
	if err := cmd.check(); err != nil {
		return err
	}
	plan, setup, err := cmd.open(*cmp.Or(cmd.Games, new(sim.CalibrationPlan().Games)))
	if err != nil {
		return err
	}
	if _, err := schema.FindKey(setup.Game, "goal.stars"); cmd.Stars && err != nil {
		return fmt.Errorf("--stars: %s has no stars", setup.Game.Name)
	}
	if t := &setup.Tuning; setup.Game == classic.Game && cmd.Game == "" && !setup.NamesGame() && (t.Turns.Limit > 0 || game.HasPieceGoal(t)) {
		env.notef("No file names its game, so this is Classic, with its clock. A pack would play it as Journey; for that, add game = \"journey\".\n")
	}
	run := env.startRun()
	defer run.done()
	best, err := cmd.search(run, env, plan, setup)
	if whole, err := run.outcome(err); err != nil || !whole {
		return cmp.Or(err, errors.New("interrupted before the search had ended"))
	}
	claim := cmd.claim(plan, best)
	env.notef("Chosen: %s\n", claim)
	if cmd.WinRate != nil && math.Abs(best.Rate()-*cmd.WinRate) > sim.Tolerance {
		env.notef("No value comes nearer to %.4g%%.\n", 100**cmd.WinRate)
	}
	if cmd.Write {
		if err = writeChanges("", cmd.Tuning, best); err == nil {
			env.notef("Wrote %s.\n", cmd.Tuning[len(cmd.Tuning)-1])
		}
		return err
	}
	env.printf("# Calibrated %s.\n", claim)
	if setup.HasSeed {
		env.printf("seed = %d\n", setup.Seed)
	}
	env.printf("%s", write.Tuning(best.Setup.Rules))
	return nil
}

func (cmd *calibrateCommand) search(ctx context.Context, env *Env, plan sim.Plan, setup *gamefile.Setup) (best sim.Probe, err error) {
	if cmd.Key == "" {
		best, err = plan.Measure(ctx, setup)
	} else {
		best, err = plan.Calibrate(ctx, setup, cmd.Key, *cmd.WinRate, func(p sim.Probe) { env.notef("%s\n", describeProbe(plan, p)) })
	}
	if err == nil && cmd.Stars {
		return best.WithStars()
	}
	return best, err
}

func describeProbe(plan sim.Plan, p sim.Probe) string {
	var keys []string
	for _, change := range p.Changes {
		keys = append(keys, change.Key+" = "+change.Literal)
	}
	return fmt.Sprintf("%s: the %s bot wins %.1f%% of %d games", strings.Join(keys, ", "), plan.Bot.Name, 100*p.Rate(), p.Games)
}

// claim adds to a probe's figure all that it depends on, and that the file does not say.
func (cmd *calibrateCommand) claim(plan sim.Plan, p sim.Probe) string {
	text := describeProbe(plan, p) + fmt.Sprintf(" (95%% CI %.1f-%.1f)", 100*p.Interval()[0], 100*p.Interval()[1])
	if timed := p.Setup.Game.Timed; timed != nil && timed(&p.Setup.Tuning) {
		text += fmt.Sprintf(", thinking for %d ms", plan.Think)
	}
	if p.Setup.HasSeed {
		text += fmt.Sprintf(", all on the deal of seed %d (simulate --same-deal)", p.Setup.Seed)
	}
	return text
}
