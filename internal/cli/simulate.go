package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"gemfall/internal/lab/report"
	"gemfall/internal/lab/sim"
	"gemfall/internal/safefile"
)

type simulateCommand struct {
	botFlags
	Games    int      `default:"1000" placeholder:"N" help:"How many games to play of each tuning; 1000 by default."`
	Vary     []string `sep:"none" placeholder:"TABLE.KEY=A,B,C" help:"Try each of these values, on the same seeds. A key may be a piece's, bot or think_ms, and a value a range such as 15..25 or 10..50:10. With several, every combination."`
	SameDeal bool     `help:"Give every game the deal of the tuning's seed, as players get. In Journey that is always so."`
	JSON     bool     `help:"Print one JSON object a tuning, not the table."`
	CSV      string   `stdout:"" placeholder:"FILE" help:"Also write a row for each game. With -, the rows go to standard output and the table to standard error."`
	Report   string   `placeholder:"FILE.html" help:"Also write a page with charts, and the best and worst games as replays."`
	Replays  string   `placeholder:"DIR" help:"Also write each game's replay into this folder."`
}

// simulation is one run of simulate, and the files that it was asked for.
type simulation struct {
	plan     sim.Plan
	variants []sim.Variant
	files    outputs
	sheet    *output
	rows     *report.CSV
	page     *output
	replays  *replayFolder
}

func (cmd *simulateCommand) Run(env *Env) error {
	plan, setup, err := cmd.open(cmd.Games)
	if err != nil {
		return err
	}
	if cmd.SameDeal && !setup.HasSeed {
		return errors.New("--same-deal needs a tuning with a seed")
	}
	if cmd.CSV == standardOutput && cmd.JSON {
		return errors.New("--csv - and --json would both write to standard output; give --csv a file")
	}
	// In the games of the first format, a tuning's seed has always been just the first game's.
	plan.AnyDeal, plan.Replays = setup.Game.Format < 2 && !cmd.SameDeal, cmd.Replays != ""
	s := simulation{plan: plan, files: outputs{inputs: cmd.Tuning}}
	if s.variants, err = sim.Vary(setup, cmd.Vary); err != nil {
		return err
	}
	defer s.discard()
	if err := cmd.openFiles(env, &s); err != nil {
		return err
	}
	run := env.startRun()
	defer run.done()
	all, err := s.play(run, env, cmd.JSON)
	whole, err := run.outcome(err)
	if err != nil || len(all) == 0 {
		return err
	}
	if cmd.CSV == standardOutput {
		s.rows.Flush()
		err = report.Table(env.Err, all)
	} else if !cmd.JSON {
		err = report.Table(env.Out, all)
	}
	if err == nil && s.page != nil {
		if err = report.HTML(s.page, plan, setup, all, gameLooks); s.page.err != nil {
			err = safefile.Unwritable(s.page.name, err)
		}
	}
	if err != nil {
		return err
	}
	return s.finish(env, whole)
}

func (cmd *simulateCommand) openFiles(env *Env, s *simulation) (err error) {
	if cmd.CSV == standardOutput {
		s.sheet = &output{checked: checked{Writer: env.Out}, name: "standard output"}
	} else if cmd.CSV != "" {
		if s.sheet, err = s.files.create(cmd.CSV, report.CSVStart); err != nil {
			return err
		}
	}
	if s.sheet != nil {
		s.rows = report.NewCSV(s.sheet, s.plan, s.variants[0])
	}
	if cmd.Report != "" {
		if s.page, err = s.files.create(cmd.Report, report.PageStart); err != nil {
			return err
		}
	}
	if cmd.Replays != "" {
		s.replays, err = s.files.replayFolder(cmd.Replays, s.plan, s.variants)
	}
	return err
}

// play sums up the variants, or as much of them as is played before an error.
func (s *simulation) play(ctx context.Context, env *Env, printJSON bool) (all []sim.Summary, err error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var unkept error
	meter := newProgress(env.Err, s.plan.Games*len(s.variants))
	for n, variant := range s.variants {
		summary, err := s.plan.Summarize(ctx, variant, func(g sim.Game) {
			if unkept = s.keep(n, g); unkept != nil {
				stop()
			}
			meter.advance()
		})
		meter.erase()
		if unkept != nil || err != nil && !errors.Is(err, context.Canceled) {
			return nil, cmp.Or(unkept, err)
		}
		if summary.Runaway != nil && printJSON {
			env.notef("gemfall: %v\n", summary.Runaway)
		}
		if summary.Games > 0 {
			if len(all) > 0 {
				summary.Compare(&all[0])
			}
			if all = append(all, summary); printJSON {
				if err := json.NewEncoder(env.Out).Encode(summary); err != nil {
					return nil, err
				}
			}
		}
		if err != nil {
			meter.interrupted(env)
			return all, err
		}
	}
	return all, nil
}

func (s *simulation) keep(variant int, g sim.Game) error {
	if s.rows != nil {
		if s.rows.Add(s.variants[variant], g); s.sheet.err != nil {
			return safefile.Unwritable(s.sheet.name, s.sheet.err)
		}
	}
	if s.replays != nil {
		return s.replays.add(variant, g)
	}
	return nil
}

func (s *simulation) finish(env *Env, whole bool) error {
	if s.rows != nil {
		s.rows.Flush()
	}
	if err := s.files.finish(env, whole); err != nil || s.replays == nil {
		return err
	}
	return s.replays.finish(env, whole)
}

func (s *simulation) discard() {
	if s.files.discard(); s.replays != nil {
		s.replays.discard()
	}
}
