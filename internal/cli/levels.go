package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/report"
	"gemfall/internal/lab/sim"
	"gemfall/internal/lab/survey"
	"gemfall/internal/safefile"
)

type levelsCommand struct {
	Pack  string   `arg:"" optional:"" help:"A folder or a zip of level files, or one level; Journey's own if left out."`
	Bot   []string `placeholder:"NAME" help:"random, casual, greedy or planner; several with commas, or all. By default casual, and for a report all."`
	Games *int     `placeholder:"N" help:"How many games a bot plays of each level. By default 200, and 50 for the slow planner among others."`
	planFlags
	JSON   bool   `help:"Print one JSON object a level, for each bot that --bot names, not the table."`
	Report string `placeholder:"FILE.html" help:"Also write a page with the difficulty curve, and each level's board and figures."`
	Fit    bool   `help:"Write the moves, spare points and stars of each level that has a level.win_rate, so that the casual bot wins that often. The rest of each file stays as it is."`
	Check  bool   `help:"Exit with 1 if a level is off its level.win_rate by more than chance, five points and one move."`
}

func (cmd *levelsCommand) Run(env *Env) error {
	plans, err := cmd.plans()
	if err != nil {
		return err
	}
	levels, err := cmd.open()
	if err != nil {
		return err
	}
	if len(levels.Unread) > 0 {
		env.notef("gemfall: a pack is one folder, so the files in %.60q are not measured\n", levels.Unread)
	}
	if cmd.Check && !slices.ContainsFunc(plans, func(plan sim.Plan) bool { return plan.Bot == sim.LevelBot }) {
		return errors.New("--check judges by the casual bot, so --bot must include it")
	}
	if !cmd.Fit {
		return cmd.measure(env, levels, plans)
	}
	if err := cmd.fit(env, levels); err != nil || !cmd.JSON && !cmd.Check && cmd.Report == "" {
		return err
	}
	if levels, err = cmd.open(); err != nil {
		return err
	}
	return cmd.measure(env, levels, plans)
}

func (cmd *levelsCommand) measure(env *Env, levels *pack.Pack, plans []sim.Plan) (err error) {
	var files outputs
	var page *output
	defer files.discard()
	if cmd.Report != "" {
		if page, err = files.create(cmd.Report, report.PageStart); err != nil {
			return err
		}
	}
	run := env.startRun()
	defer run.done()
	meter := newProgress(env.Err, 0)
	for _, plan := range plans {
		meter.total += plan.Games * len(levels.Levels)
	}
	s, err := survey.Measure(run, levels, plans, func(sim.Game) { meter.advance() })
	meter.erase()
	whole, err := run.outcome(err)
	if !whole {
		meter.interrupted(env)
	}
	if err != nil || len(s.Levels) == 0 {
		return err
	}
	if err = cmd.print(env, s); err == nil && page != nil {
		if err = report.LevelsHTML(page, s, gameLooks); page.err != nil {
			err = safefile.Unwritable(page.name, err)
		}
	}
	if err != nil {
		return err
	}
	if err = files.finish(env, whole); err != nil || !cmd.Check {
		return err
	}
	return check(env, s)
}

// check names the levels that are off their rates.
func check(env *Env, s *survey.Survey) (err error) {
	stated := 0
	for _, level := range s.Levels {
		if level.Tuning.Level.WinRate == 0 {
			continue
		}
		if stated++; level.Has(survey.OffTarget) || level.Runs[s.Lead].WinRate == nil {
			env.notef("%s is off its win_rate\n", level.File)
			err = exitCode(exitMissed)
		}
	}
	if stated == 0 {
		return errNoRates
	}
	return err
}

func (cmd *levelsCommand) open() (*pack.Pack, error) {
	if cmd.Pack == "" {
		return pack.Journey(), nil
	}
	if info, err := os.Stat(cmd.Pack); err == nil && !info.IsDir() && strings.EqualFold(filepath.Ext(cmd.Pack), ".toml") {
		return pack.OpenLevel(cmd.Pack)
	}
	return pack.Open(cmd.Pack)
}

// plans has one for each bot, the weakest first.
func (cmd *levelsCommand) plans() (plans []sim.Plan, err error) {
	const usualGames, plannerGames = 200, 50
	names := cmd.Bot
	if len(names) == 0 && cmd.Report != "" || len(names) == 1 && strings.EqualFold(names[0], "all") {
		names = bot.Names()
	} else if len(names) == 0 {
		names = []string{sim.LevelBot.Name}
	}
	for _, name := range names {
		plan, err := cmd.plan(strings.TrimSpace(name), *cmp.Or(cmd.Games, new(usualGames)))
		if err != nil {
			return nil, err
		}
		if cmd.Games == nil && plan.Bot == bot.Planner && len(names) > 1 {
			plan.Games = plannerGames
		}
		plans = append(plans, plan)
	}
	slices.SortFunc(plans, func(a, b sim.Plan) int { return slices.Index(bot.All, a.Bot) - slices.Index(bot.All, b.Bot) })
	return slices.Compact(plans), nil
}

func (cmd *levelsCommand) print(env *Env, s *survey.Survey) error {
	if !cmd.JSON {
		return report.LevelsTable(env.Out, s)
	}
	type line struct {
		sim.Summary
		Flags    []survey.Flag `json:"flags,omitempty"`
		SkillGap *float64      `json:"skill_gap,omitempty"`
	}
	for _, level := range s.Levels {
		for n, run := range level.Runs {
			if len(cmd.Bot) == 0 && n != s.Lead { // the others were played for the report
				continue
			}
			if err := json.NewEncoder(env.Out).Encode(line{run, level.Flags, level.SkillGap}); err != nil {
				return err
			}
		}
	}
	return nil
}
