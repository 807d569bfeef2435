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
	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/lab/bot"
)

// Tolerance is how far from the rate asked for a calibration may end.
const Tolerance = 0.03 + 1e-9 // so that rounding does not put three points outside it

// widestMiss is how far it may end when no whole number comes nearer.
const widestMiss = 0.15 + 1e-9

// Probe is one value of a key, and how the bot fared with it.
type Probe struct {
	Value       int
	Wins, Games int
	// Stopped counts the games that the plan cut off, which no file would.
	Stopped int
	Setup   *gamefile.Setup
	// Changes is what sets Setup apart from the tuning that the search began with.
	Changes []tomledit.Change

	won []win
	why whyTally
}

// Rate returns the share of the games that were won.
func (p Probe) Rate() float64 { return ratio(p.Wins, p.Games) }

// Interval returns the 95% confidence interval of its Rate.
func (p Probe) Interval() [2]float64 { return wilson(p.Wins, p.Games, z95) }

func (p *Probe) add(g Game) {
	p.Games++
	p.Stopped += count(g.Outcome == c.Playing)
	if g.Outcome == c.Won {
		p.Wins, p.won = p.Wins+1, append(p.won, win{g.Score, g.Moves, max(g.Spare, 0)})
	}
}

// Calibrate searches for the value of a key with which the bot wins as often
// as asked, and shows each probe to watch. Every value is tried on the same
// seeds. It needs no word on whether a higher value makes the game harder.
func (p Plan) Calibrate(ctx context.Context, setup *gamefile.Setup, name string, goal float64, watch func(Probe)) (Probe, error) {
	dial, err := findDial(setup, name)
	if err != nil {
		return Probe{}, fmt.Errorf("--key: %w", err)
	}
	s := search{plan: p, ctx: ctx, setup: setup, dial: dial, goal: goal, watch: watch}
	if err := s.fileMoveCap(); err != nil {
		return Probe{}, err
	}
	run := s.run
	if s.key == limitKey {
		run = s.runLimit
	}
	best, err := run()
	if err == nil && best.Games < p.Games {
		best, err = s.play(best.Value, false)
	}
	if err == nil && s.unit == "points" {
		best, err = s.roundOff(best)
	}
	if err != nil {
		return best, err
	}
	return best, s.doubt(best)
}

// doubt says why a probe is no answer, if so.
func (s *search) doubt(best Probe) error {
	const mostStopped = 0.01
	if ratio(best.Stopped, best.Games) > mostStopped {
		advice := "raise --max-moves"
		if hasKey(s.setup, limitKey) {
			advice = "give the game an end, with " + limitKey
		}
		return fmt.Errorf("with %s = %d, %d of %d games had not ended when they were stopped, so their win rate is not known; %s",
			s.key, best.Value, best.Stopped, best.Games, advice)
	}
	// One move can be worth more than the tolerance, and then the nearest limit is the answer.
	if miss := s.miss(best); miss > widestMiss || !s.straddled && miss > max(Tolerance, 1/float64(best.Games)) {
		err := fmt.Errorf("a win rate of %.4g%% cannot be reached by %s alone; the nearest found is %.1f%%, with %s = %d",
			100*s.goal, s.key, 100*best.Rate(), s.key, best.Value)
		if s.plan.oneDeal(s.setup) && s.plan.Bot.Name != bot.Casual.Name {
			return fmt.Errorf("%w. The tuning's seed gives every game one deal, which a bot plays much the same each time; take the seed out, or try --bot casual", err)
		}
		return err
	}
	return nil
}

func hasKey(setup *gamefile.Setup, name string) bool {
	_, err := schema.FindKey(setup.Game, name)
	return err == nil
}

// roundOff returns the roundest value that is won about as often as the best.
func (s *search) roundOff(best Probe) (Probe, error) {
	const slack = 0.01
	for _, value := range roundings(best.Value) {
		probe, err := s.play(value, true)
		if err != nil && !errors.Is(err, errUnfit) {
			return best, err
		}
		if err == nil && probe.Games == best.Games && s.miss(probe) <= max(s.miss(best), slack) {
			return probe, nil
		}
	}
	return best, nil
}

// roundings lists the round numbers near n, the roundest first: for 3874 they
// are 4000, 3900, 3850, 3870 and 3875.
func roundings(n int) (near []int) {
	for unit := powerOfTen(n); unit >= 10; unit /= 10 {
		near = append(near, roundTo(n, unit), roundTo(n, unit/2))
	}
	if exact := slices.Index(near, n); exact >= 0 {
		near = near[:exact]
	}
	return slices.Compact(near)
}

// roundUnit returns the greatest of 1, 5, 10, 50 and so on that is at most n.
func roundUnit(n int) int {
	unit := powerOfTen(max(n, 1))
	if 5*unit <= n {
		return 5 * unit
	}
	return unit
}

func powerOfTen(n int) int { return int(math.Pow10(len(strconv.Itoa(n)) - 1)) }

func roundTo(n, unit int) int { return (n + unit/2) / unit * unit }

func unwinnable(setup *gamefile.Setup) error {
	err := fmt.Errorf("%s cannot be won with this tuning, so it has no win rate", setup.Game.Name)
	if hasKey(setup, "score.target") {
		return fmt.Errorf("%w; give it a goal, set a score.target, or calibrate that key", err)
	}
	return err
}
