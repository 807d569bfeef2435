package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/report"
	"gemfall/internal/lab/sim"
	"gemfall/internal/wording"
)

// botFlags say how the bots play, for simulate and calibrate.
type botFlags struct {
	gameArgs
	Bot      string `default:"greedy" placeholder:"NAME" help:"greedy (the default) takes the best immediate result; random takes any legal move."`
	Seed     *int64 `placeholder:"N" help:"The first game's seed, from which the others follow. By default the tuning's, or 1."`
	ThinkMs  int    `default:"1000" placeholder:"N" help:"How long the bot thinks once the board rests; 1000 by default."`
	MaxMoves *int   `placeholder:"N" help:"Stop every game after this many moves. By default only games that may never end are stopped, at 1000."`
	Jobs     *int   `placeholder:"N" help:"How many games to play at once; by default one a core. The result is the same."`
}

// plan checks the flags, and loads the tuning.
func (f botFlags) plan(games int) (sim.Plan, *gamefile.Setup, error) {
	plan := sim.CalibrationPlan()
	think := 0
	for _, flag := range []struct {
		name      string
		given, to *int
		min, max  int
	}{
		{"games", &games, &plan.Games, 1, 100_000_000},
		{"think-ms", &f.ThinkMs, &think, 0, 86_400_000},
		{"max-moves", f.MaxMoves, &plan.MaxMoves, 1, 1_000_000},
		{"jobs", f.Jobs, &plan.Jobs, 1, 1024},
	} {
		if flag.given == nil {
			continue
		}
		if *flag.to = *flag.given; *flag.to < flag.min || *flag.to > flag.max {
			return plan, nil, fmt.Errorf("--%s is %d, but must be from %d to %d", flag.name, *flag.to, flag.min, flag.max)
		}
	}
	plan.Think = tuning.Millis(think)
	if plan.Bot = bot.Named(f.Bot); plan.Bot == nil {
		return plan, nil, fmt.Errorf("there is no bot %q; %s", f.Bot, wording.Suggest(f.Bot, bot.Names()))
	}
	setup, err := f.load()
	switch {
	case err != nil:
	case f.Seed != nil:
		plan.Seed = *f.Seed
	case setup.HasSeed:
		plan.Seed = setup.Seed
	}
	return plan, setup, err
}

// interruptible returns a context that the first Ctrl-C cancels. A second one
// ends the program as usual.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

type simulateCommand struct {
	botFlags
	Games  int      `default:"1000" placeholder:"N" help:"How many games to play of each tuning; 1000 by default."`
	Vary   []string `sep:"none" placeholder:"TABLE.KEY=A,B,C" help:"Try each of these values, on the same seeds. With several, every combination."`
	JSON   bool     `help:"Print one JSON object a tuning, not the table."`
	CSV    string   `placeholder:"FILE" help:"Also write a row for each game."`
	Report string   `placeholder:"FILE.html" help:"Also write a page with charts, and the best and worst games as replays."`
}

func (cmd *simulateCommand) Run(env *Env) (err error) {
	plan, setup, err := cmd.plan(cmd.Games)
	if err != nil {
		return err
	}
	plan.AnyDeal = setup.Game.Format < 2
	variants, err := sim.Vary(setup, cmd.Vary)
	if err != nil {
		return err
	}
	// Both files are made first, so that a wrong path does not waste a long run.
	var files [2]*os.File
	for i, path := range [...]string{cmd.CSV, cmd.Report} {
		if path == "" {
			continue
		}
		if files[i], err = os.Create(path); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, files[i].Close()) }()
	}
	watch := func(sim.Variant, sim.Game) {}
	if files[0] != nil {
		rows := report.NewCSV(files[0], plan, variants[0].Values)
		watch = rows.Add
		defer func() { err = errors.Join(err, rows.Flush()) }()
	}

	all, err := cmd.play(env, plan, variants, watch)
	if err == nil && len(all) > 0 && !cmd.JSON {
		err = report.Table(env.Out, all)
	}
	if err == nil && len(all) > 0 && files[1] != nil {
		err = report.HTML(files[1], plan, setup, all)
	}
	return err
}

// play sums up the variants, or as much of them as is played before Ctrl-C.
func (cmd *simulateCommand) play(env *Env, plan sim.Plan, variants []sim.Variant, watch func(sim.Variant, sim.Game)) ([]sim.Summary, error) {
	ctx, stop := interruptible()
	defer stop()
	defer debug.SetGCPercent(debug.SetGCPercent(sim.GCPercent))
	var all []sim.Summary
	meter := newProgress(env.Err, plan.Games*len(variants))
	for _, variant := range variants {
		summary, err := plan.Summarize(ctx, variant, func(g sim.Game) {
			watch(variant, g)
			meter.advance()
		})
		meter.erase()
		if err != nil && !errors.Is(err, context.Canceled) {
			return nil, err
		}
		if summary.Games > 0 {
			all = append(all, summary)
			if cmd.JSON {
				if err := json.NewEncoder(env.Out).Encode(summary); err != nil {
					return nil, err
				}
			}
		}
		if err != nil {
			env.notef("gemfall: interrupted after %d of %d games\n", meter.done, meter.total)
			break
		}
	}
	return all, nil
}
