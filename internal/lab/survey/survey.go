// Package survey measures a pack of levels with several bots, and points out
// the levels that a designer should look at.
package survey

import (
	"context"
	"slices"

	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

// Survey is how some bots fared in a pack.
type Survey struct {
	Pack  *pack.Pack
	Plans []sim.Plan
	// Lead is the plan whose figures stand for a level: the casual bot's, or else the first.
	Lead int
	// Levels is shorter than the pack if the run was interrupted.
	Levels []Level
}

// Level has a summary for each plan.
type Level struct {
	*pack.Level
	Runs  []sim.Summary
	Flags []Flag
	// SkillGap is how much more often the lead bot wins than the random one, if it is another.
	SkillGap *float64
}

// Measure plays every level with every plan, and shows each game to watch. If
// ctx is cancelled it returns that error, beside the levels that were finished.
func Measure(ctx context.Context, p *pack.Pack, plans []sim.Plan, watch func(sim.Game)) (*Survey, error) {
	s := &Survey{Pack: p, Plans: plans, Lead: max(slices.IndexFunc(plans, func(p sim.Plan) bool { return p.Bot == sim.LevelBot }), 0)}
	defer s.flag()
	for _, file := range p.Levels {
		level := Level{Level: file}
		for _, plan := range plans {
			run, err := level.measure(ctx, plan, watch)
			if err != nil {
				return s, err
			}
			run.Level = file.File
			level.Runs = append(level.Runs, run)
		}
		if err := s.measureSkill(ctx, &level); err != nil {
			return s, err
		}
		s.Levels = append(s.Levels, level)
	}
	return s, nil
}

// measure plays the level with one more plan, unless it has run away already:
// the planner would try such a move many times over.
func (l *Level) measure(ctx context.Context, plan sim.Plan, watch func(sim.Game)) (sim.Summary, error) {
	v := sim.Variant{Setup: l.Setup}
	if run := l.ranAway(); run != nil {
		return sim.Summary{Game: l.Game.Name, Bot: plan.Bot.Name, Seed: plan.Seed, Think: plan.Think, Variant: v, Runaway: run.Runaway}, nil
	}
	plan.Explains = true
	return plan.Summarize(ctx, v, watch)
}

// measureSkill sets a level's SkillGap. The random bot plays for that, if it has not yet.
func (s *Survey) measureSkill(ctx context.Context, level *Level) (err error) {
	plan, lead := s.Plans[s.Lead], level.Runs[s.Lead]
	if plan.Bot == bot.Random || lead.WinRate == nil {
		return nil
	}
	var random sim.Summary
	if n := s.planOf(bot.Random); n >= 0 {
		random = level.Runs[n]
	} else {
		plan.Bot = bot.Random
		random, err = plan.Summarize(ctx, sim.Variant{Setup: level.Setup}, func(sim.Game) {})
	}
	if err == nil && random.WinRate != nil {
		level.SkillGap = new(*lead.WinRate - *random.WinRate)
	}
	return err
}

// ranAway returns the first run in which a move ran away, or nil.
func (l *Level) ranAway() *sim.Summary {
	if i := slices.IndexFunc(l.Runs, func(run sim.Summary) bool { return run.Runaway != nil }); i >= 0 {
		return &l.Runs[i]
	}
	return nil
}

func (s *Survey) planOf(b *bot.Bot) int {
	return slices.IndexFunc(s.Plans, func(p sim.Plan) bool { return p.Bot == b })
}
