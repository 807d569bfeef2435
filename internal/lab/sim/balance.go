package sim

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/tomledit"
)

const limitKey = "turns.limit"

// Balance finds the turns.limit with which the bot wins a level about as often
// as asked, and the spare points and stars that go with it. The probe's Value is the limit, and
// its Changes write them all into the level's file. watch is shown each limit tried.
func (p Plan) Balance(ctx context.Context, setup *gamefile.Setup, winRate float64, watch func(Probe)) (Probe, error) {
	best, err := p.Calibrate(ctx, setup, limitKey, winRate, watch)
	if err != nil {
		return best, err
	}
	return best.WithStars()
}

// FitGames is how many games a fit plays for each limit that it tries.
const FitGames = 400

// Fit is Balance for the win rate that the level itself states.
func (p Plan) Fit(ctx context.Context, level *gamefile.Setup) (Probe, error) {
	return p.Balance(ctx, level, float64(level.Tuning.Level.WinRate), func(Probe) {})
}

// Measure plays a tuning as it is.
func (p Plan) Measure(ctx context.Context, setup *gamefile.Setup) (Probe, error) {
	if !setup.Game.Winnable(&setup.Tuning) {
		return Probe{}, unwinnable(setup)
	}
	s := search{plan: p, setup: setup}
	err := s.fileMoveCap()
	probe := Probe{Setup: s.setup, Changes: s.changes}
	if err == nil {
		err = s.plan.runSound(ctx, s.setup, func(g Game) bool { probe.add(g); return true })
	}
	return probe, err
}

// fileMoveCap moves the plan's cap into the tuning, where the game has a key
// for it, so that the file delivers what was measured.
func (s *search) fileMoveCap() (err error) {
	most, limit := s.plan.MaxMoves, s.setup.Tuning.Turns.Limit
	if most == 0 || !hasKey(s.setup, limitKey) {
		return nil
	}
	if s.key == limitKey {
		return errors.New("--max-moves would be a " + limitKey + ", which is the key to be found; leave it out")
	}
	if s.plan.MaxMoves = 0; limit == 0 || most < limit {
		s.changes = []tomledit.Change{{Key: limitKey, Literal: strconv.Itoa(most)}}
		s.setup, err = with(s.setup, "--max-moves", Value{limitKey, strconv.Itoa(most)})
	}
	return err
}

// runLimit is run for turns.limit. The games of one limit also show how those near it
// would do, so a few long games and one or two full runs find the nearest, or one that is as good.
func (s *search) runLimit() (best Probe, err error) {
	most := min(max(200, 2*s.setup.Tuning.Turns.Limit), s.max)
	limit, err := s.guessLimit(most)
	s.plan.Explains = true
	for played := map[int]bool{}; err == nil && !played[limit]; {
		var probe Probe
		if probe, err = s.play(limit, false); len(played) == 0 || s.miss(probe) < s.miss(best) {
			best = probe
		}
		if played[limit] = true; err != nil || s.onTarget(best) {
			break
		}
		rates := probe.why.summary().WinsByMoves
		for other := 1; other < min(len(rates), most+1); other++ {
			if math.Abs(rates[other]-s.goal) < math.Abs(rates[limit]-s.goal) {
				limit = other
			}
			s.straddled = s.straddled || rates[other-1] < s.goal && s.goal <= rates[other]
		}
	}
	return best, err
}

// onTarget reports whether a probe is within the tolerance, and too near the goal for its games to tell the two apart.
func (s *search) onTarget(p Probe) bool {
	bounds := p.Interval()
	return s.miss(p) <= Tolerance && bounds[0] <= s.goal && s.goal <= bounds[1]
}

// guessLimit plays games of the most moves, and returns how many the wins take.
// It plays only a few, unless they leave the goal in doubt.
func (s *search) guessLimit(most int) (int, error) {
	const few = 100
	long, err := with(s.setup, "--key", Value{limitKey, strconv.Itoa(most)})
	if err != nil {
		return 0, err
	}
	if !long.Game.Winnable(&long.Tuning) {
		return 0, unwinnable(long)
	}
	var needed []int
	games := 0
	err = s.plan.runSound(s.ctx, long, func(g Game) bool {
		if games++; g.Outcome == c.Won {
			needed = append(needed, most-g.Spare)
		}
		return (games < few || ratio(len(needed), games) < s.goal) && wilson(len(needed), games, sure)[1] >= s.goal-Tolerance
	})
	if err != nil {
		return 0, err
	}
	if rate := ratio(len(needed), games); len(needed) == 0 || rate < s.goal-Tolerance {
		return 0, fmt.Errorf("a win rate of %.4g%% cannot be reached by %s alone; with %d moves the %s bot wins %.1f%% of %d games",
			100*s.goal, limitKey, most, s.plan.Bot.Name, 100*rate, games)
	}
	slices.Sort(needed)
	wanted := max(int(math.Ceil(s.goal*float64(games))), 1)
	return max(needed[min(wanted, len(needed))-1], 1), nil
}
