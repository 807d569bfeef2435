package cli

import (
	"encoding/json"
	"runtime/debug"

	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/sim"
)

type levelsCommand struct {
	Pack  string `arg:"" optional:"" help:"A folder or a zip of level files; Journey's own if left out."`
	Bot   string `default:"casual"`
	Games int    `default:"200"`
	Seed  *int64
	Jobs  *int
	JSON  bool
}

func (cmd *levelsCommand) Run(env *Env) error {
	plan, _, err := botFlags{Bot: cmd.Bot, Seed: cmd.Seed, ThinkMs: 1000, Jobs: cmd.Jobs}.plan(cmd.Games)
	if err != nil {
		return err
	}
	var p *pack.Pack
	if cmd.Pack == "" {
		p = pack.Journey()
	} else if p, err = pack.Open(cmd.Pack); err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	defer debug.SetGCPercent(debug.SetGCPercent(sim.GCPercent))
	for _, level := range p.Levels {
		summary, err := plan.Summarize(ctx, sim.Variant{Setup: level.Setup}, func(sim.Game) {})
		if err != nil {
			return err
		}
		summary.Level = level.File
		if err := json.NewEncoder(env.Out).Encode(summary); err != nil {
			return err
		}
	}
	return nil
}
