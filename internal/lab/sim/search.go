package sim

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/tomledit"
)

// search is one calibration under way.
type search struct {
	plan  Plan
	ctx   context.Context
	setup *gamefile.Setup
	dial
	goal  float64
	watch func(Probe)
	// changes are those made before the search. straddled says that neighbouring
	// limits were found on either side of the goal.
	changes   []tomledit.Change
	straddled bool
}

// errUnfit marks a value with which the game cannot be played or cannot be won.
var errUnfit = errors.New("the value does not fit the game")

// sure is how many standard deviations make a miss clear.
const sure = 4.0

// play tries a value. If hasty, it stops once the goal is clearly missed.
func (s *search) play(value int, hasty bool) (Probe, error) {
	const batch = 50
	setup, err := with(s.setup, "--key", Value{s.key, strconv.Itoa(value)})
	probe := Probe{Value: value, Setup: setup, Changes: append(slices.Clip(s.changes), tomledit.Change{Key: s.key, Literal: strconv.Itoa(value)})}
	if err != nil || !setup.Game.Winnable(&setup.Tuning) {
		return probe, errUnfit
	}
	probe.why = newWhyTally(setup)
	err = s.plan.runSound(s.ctx, setup, func(g Game) bool {
		probe.add(g)
		probe.why.add(g)
		bounds := wilson(probe.Wins, probe.Games, sure)
		return !hasty || probe.Games%batch != 0 || bounds[0] <= s.goal && s.goal <= bounds[1]
	})
	if _, undealt := errors.AsType[*syntax.Error](err); undealt {
		return probe, errUnfit
	}
	if err == nil {
		s.watch(probe)
	}
	return probe, err
}

func (s *search) miss(p Probe) float64 { return math.Abs(p.Rate() - s.goal) }

func (s *search) enough(p Probe) bool { return p.Rate() >= s.goal }

// front is one way out from the starting value: the furthest probe so far, and
// the last value that may be tried.
type front struct {
	Probe
	end int
}

// next doubles or halves the value, but goes at most halfway to an end that
// an unfit value has brought near.
func (f front) next() int {
	if f.end > f.Value {
		return f.Value + min(max(f.Value, 1), (f.end-f.Value+1)/2)
	}
	return f.Value - (f.Value-f.end+1)/2
}

// run spreads out from the tuning's own value, on the more promising side
// first, until two probes lie on either side of the goal.
func (s *search) run() (Probe, error) {
	// 0 often switches a rule off, so it is no neighbour of 1 and is tried last.
	least := max(s.min, 1)
	best, err := s.play(max(s.value, least), true)
	if errors.Is(err, errUnfit) {
		err = unwinnable(s.setup)
	}
	fronts := []front{{best, s.max}, {best, least}}
	for err == nil && s.miss(best) > 0 {
		if fronts[0].Value == fronts[0].end || fronts[1].Value != fronts[1].end && s.miss(fronts[1].Probe) <= s.miss(fronts[0].Probe) {
			fronts[0], fronts[1] = fronts[1], fronts[0]
		}
		f := &fronts[0]
		if f.Value == f.end {
			return s.orZero(best)
		}
		var probe Probe
		switch probe, err = s.play(f.next(), true); {
		case errors.Is(err, errUnfit):
			f.end, err = probe.Value+count(probe.Value < f.Value)-count(probe.Value > f.Value), nil
		case err == nil && s.enough(probe) != s.enough(f.Probe):
			return s.bisect(f.Probe, probe)
		default:
			f.Probe, best = probe, s.nearer(best, probe)
		}
	}
	return best, err
}

func (s *search) orZero(best Probe) (Probe, error) {
	zero, err := s.play(0, true)
	if errors.Is(err, errUnfit) {
		return best, nil
	}
	return s.nearer(best, zero), err
}

// nearer returns the probe that is nearer the goal; the first if neither is.
func (s *search) nearer(a, b Probe) Probe {
	if s.miss(b) < s.miss(a) {
		return b
	}
	return a
}

// bisect narrows two probes on either side of the goal to neighbouring values.
func (s *search) bisect(easy, hard Probe) (Probe, error) {
	if s.enough(hard) {
		easy, hard = hard, easy
	}
	for max(easy.Value-hard.Value, hard.Value-easy.Value) > 1 {
		probe, err := s.play((easy.Value+hard.Value)/2, true)
		if errors.Is(err, errUnfit) {
			break
		}
		if err != nil {
			return probe, err
		}
		if s.enough(probe) {
			easy = probe
		} else {
			hard = probe
		}
	}
	return s.nearer(easy, hard), nil
}
