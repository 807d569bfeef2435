package survey

import (
	"fmt"
	"slices"

	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

// Flag is a reason to look at a level.
type Flag struct {
	Kind Kind   `json:"kind"`
	Text string `json:"text"`
	// Cell is the one to look at, if any.
	Cell string `json:"cell,omitempty"`
}

// Kind sorts the flags.
type Kind string

// The kinds of flag.
const (
	Spike        Kind = "spike"
	OffTarget    Kind = "off_target"
	StubbornCell Kind = "stubborn_cell"
	Forced       Kind = "forced"
	Long         Kind = "long"
	Luck         Kind = "luck"
	UnmetGoal    Kind = "unmet_goal"
	NeverWon     Kind = "never_won"
	NoGoal       Kind = "no_goal"
	Runaway      Kind = "runaway"
)

const (
	// spikeDepth is how far a spike's win rate lies below those of the levels round it.
	spikeDepth = 0.25
	// skillGain is the least that skill should add to the random bot's win rate.
	skillGain = 0.10
)

func (s *Survey) flag() {
	for n := range s.Levels {
		level := &s.Levels[n]
		if run := level.ranAway(); run != nil {
			level.add(Runaway, "With the %s bot, %v.", run.Bot, run.Runaway)
			continue
		}
		if level.Runs[0].WinRate == nil {
			level.add(NoGoal, "It has no goal, so it cannot be won.")
			continue
		}
		if level.Tuning.Level.WinRate == 0 { // otherwise it may be meant to be hard
			s.flagSpike(n)
		} else if s.Plans[s.Lead].Bot == sim.LevelBot {
			level.flagOffTarget(&level.Runs[s.Lead])
		}
		s.flagLuck(level)
		level.flagUnmet()
		level.flagStubbornCells(&level.Runs[s.Lead])
		level.flagPace(&level.Runs[s.Lead])
	}
}

func (l *Level) add(kind Kind, format string, args ...any) {
	l.Flags = append(l.Flags, Flag{Kind: kind, Text: fmt.Sprintf(format, args...)})
}

// flagSpike compares a level with the median of two on either side, so that one
// hard neighbour does not hide it.
func (s *Survey) flagSpike(n int) {
	var near []float64
	for i := max(n-2, 0); i <= n+2 && i < len(s.Levels); i++ {
		if rate := s.Levels[i].Runs[s.Lead].WinRate; i != n && rate != nil {
			near = append(near, *rate)
		}
	}
	if len(near) == 0 {
		return
	}
	slices.Sort(near)
	usual, run := (near[len(near)/2]+near[(len(near)-1)/2])/2, s.Levels[n].Runs[s.Lead]
	if *run.WinRate <= usual-spikeDepth && run.WinCI[1] < usual-spikeDepth/2 {
		s.Levels[n].add(Spike, "The %s bot wins %.0f%% here, and %.0f%% on the levels round it.", run.Bot, 100**run.WinRate, 100*usual)
	}
}

// JudgesLuck reports whether the survey has the bots that tell luck from skill.
func (s *Survey) JudgesLuck() bool {
	return s.planOf(bot.Random) >= 0 && (s.planOf(bot.Greedy) >= 0 || s.planOf(bot.Planner) >= 0)
}

// flagLuck finds a level that is often won and often lost, whoever plays it.
func (s *Survey) flagLuck(level *Level) {
	const fewestGames = 20
	if !s.JudgesLuck() {
		return
	}
	random := level.Runs[s.planOf(bot.Random)]
	best, sure := 0.0, false
	for _, run := range level.Runs {
		if run.Bot != random.Bot {
			run.Compare(&random)
			best, sure = max(best, *run.WinRate), sure || run.Games >= fewestGames && run.Versus.WinRate.CI[1] < 2*skillGain
		}
	}
	if rate := *random.WinRate; sure && best < rate+skillGain && rate >= skillGain/2 && rate <= 1-2*skillGain {
		level.add(Luck, "Luck alone decides it: the random bot wins %.0f%%, and the best of the others %.0f%%.", 100*rate, 100*best)
	}
}

func (l *Level) flagUnmet() {
	games, flags := 0, len(l.Flags)
	for _, run := range l.Runs {
		games += run.Games
	}
	for i, goal := range l.Runs[0].Goals {
		if !slices.ContainsFunc(l.Runs, func(run sim.Summary) bool { return run.Goals[i].Met > 0 }) {
			l.add(UnmetGoal, "No bot met the goal of %d %s in %d games.", goal.Wanted, goal.Name, games)
		}
	}
	if len(l.Flags) == flags && !slices.ContainsFunc(l.Runs, func(run sim.Summary) bool { return *run.WinRate > 0 }) {
		l.add(NeverWon, "No bot won it in %d games.", games)
	}
}
