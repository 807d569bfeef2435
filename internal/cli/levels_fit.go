package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/sim"
)

var errNoRates = errors.New("no level says how often it is meant to be won; add win_rate = 0.6 under its [level]")

// fit balances each level that has a win_rate, and writes it. One that cannot
// reach its rate is left as it was, and does not hold up the rest.
func (cmd *levelsCommand) fit(env *Env, levels *pack.Pack) error {
	info, err := os.Stat(cmd.Pack)
	if err != nil || !info.IsDir() && !strings.EqualFold(filepath.Ext(cmd.Pack), ".toml") {
		return errors.New("--fit writes into level files, so name a folder or one level; unpack a zip first")
	}
	plan, err := cmd.plan(sim.LevelBot.Name, *cmp.Or(cmd.Games, new(sim.FitGames)))
	if err != nil {
		return err
	}
	stated := slices.DeleteFunc(slices.Clone(levels.Levels), func(level *pack.Level) bool { return level.Tuning.Level.WinRate == 0 })
	if len(stated) == 0 {
		return errNoRates
	}
	run := env.startRun()
	defer run.done()
	var unfit []string
	for n, level := range stated {
		path, want := cmd.Pack, float64(level.Tuning.Level.WinRate)
		if info.IsDir() {
			path = filepath.Join(cmd.Pack, level.File)
		}
		best, err := plan.Fit(run, level.Setup)
		if run.Err() != nil {
			_, err = run.outcome(run.Err())
			return cmp.Or(err, fmt.Errorf("interrupted after %d of %d levels", n, len(stated)))
		}
		if err == nil {
			err = writeChanges(level.Game.Name, []string{path}, best)
		}
		if err != nil {
			unfit = append(unfit, level.File)
			env.notef("%d/%d %s is left as it was: %v\n", n+1, len(stated), level.File, err)
		} else {
			env.notef("%d/%d %s, meant for %.4g%%: %s\n", n+1, len(stated), level.File, 100*want, describeProbe(plan, best))
		}
	}
	if len(unfit) > 0 {
		return fmt.Errorf("%d of %d levels could not be fitted: %.300s", len(unfit), len(stated), strings.Join(unfit, ", "))
	}
	return nil
}
