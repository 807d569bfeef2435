package sim

import (
	"cmp"
	"context"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// Summary is the figures of one variant, as `gemfall simulate --json` has them.
type Summary struct {
	Level    string        `json:"level,omitempty"`
	Game     string        `json:"game"`
	Bot      string        `json:"bot"`
	Seed     int64         `json:"seed"`
	Think    tuning.Millis `json:"think_ms"`
	Games    int           `json:"games"`
	Moves    int           `json:"moves"`
	Vary     Values        `json:"vary"`
	Score    Spread        `json:"score"`
	PerMove  PerMove       `json:"per_move"`
	Seconds  float64       `json:"seconds"` // the mean game's
	WinRate  *float64      `json:"win_rate,omitempty"`
	WinCI    *[2]float64   `json:"win_rate_ci95,omitempty"`
	Levels   []Level       `json:"levels,omitempty"`
	Bonuses  int           `json:"bonuses"`
	Cascades []int         `json:"moves_by_waves"`
	// Stopped counts the games that had not ended at MaxMoves or at 24 hours.
	MaxMoves    int   `json:"max_moves,omitempty"`
	Stopped     int   `json:"stopped"`
	BestSeed    int64 `json:"best_seed"`
	WorstSeed   int64 `json:"worst_seed"`
	Interrupted bool  `json:"interrupted,omitempty"`

	// Runaway is the last game, if it ran away. There is then no win rate.
	Runaway *Runaway `json:"runaway,omitempty"`
	// MovesCI is the interval of the mean game's moves.
	MovesCI [2]float64 `json:"mean_moves_ci95"`
	// Deal is the seed of the deal, if all the games had the same one.
	Deal *int64 `json:"deal,omitempty"`
	Outcomes
	Why
	// Versus compares it with the first variant, if it is a later one.
	Versus *Comparison `json:"versus_first,omitempty"`

	Variant Variant `json:"-"`
	// Scores holds every game's score, lowest first.
	Scores []int `json:"-"`
	// results is in the order of play, so that variants pair up by seed.
	results []result
}

// Spread describes the scores. The percentiles are by nearest rank.
type Spread struct {
	Mean   float64    `json:"mean"`
	Min    int        `json:"min"`
	P10    int        `json:"p10"`
	P50    int        `json:"p50"`
	P90    int        `json:"p90"`
	Max    int        `json:"max"`
	MeanCI [2]float64 `json:"mean_ci95"`
	// CutShort counts the scores that stopped growing because the game was won.
	CutShort int `json:"cut_short,omitempty"`
}

// PerMove is the means over all moves.
type PerMove struct {
	Gems    float64 `json:"gems"`
	Waves   float64 `json:"waves"`
	Choices float64 `json:"choices"`
	Bonuses float64 `json:"bonuses"`
}

// Level is how the games went that reached a level.
type Level struct {
	Number  int `json:"level"`
	Reached int `json:"reached"`
	Passed  int `json:"passed"`
	// Seconds is the mean time of those that passed it.
	Seconds float64 `json:"seconds"`
}

// Summarize plays a variant, and shows each game to watch. If ctx is cancelled
// it returns that error, beside the summary of the games that were finished.
func (p Plan) Summarize(ctx context.Context, v Variant, watch func(Game)) (Summary, error) {
	p = p.For(v)
	t := tally{penalty: v.Setup.Game.Penalty}
	if levels := v.Setup.Game.Levels; levels != nil {
		t.levels = make([]Level, levels(&v.Setup.Tuning))
	}
	var runaway *Runaway
	why := newWhyTally(v.Setup)
	err := p.Run(ctx, v.Setup, func(g Game) bool {
		t.add(g)
		why.add(g)
		watch(g)
		runaway = g.Runaway
		return runaway == nil
	})
	if len(t.results) == 0 {
		return Summary{}, err
	}
	s := t.summary()
	s.Game, s.Bot, s.Seed, s.Think, s.MaxMoves = v.Setup.Game.Name, p.Bot.Name, p.Seed, p.Think, p.moveCap(v.Setup)
	s.Variant, s.Vary, s.Interrupted = v, v.Values, err != nil
	if s.Runaway = runaway; runaway == nil && v.Setup.Game.Winnable(&v.Setup.Tuning) {
		s.WinRate, s.WinCI = new(ratio(t.wins, s.Games)), new(wilson(t.wins, s.Games, z95))
		s.Outcomes = t.outcomes.summary(len(v.Setup.Tuning.Goal.Stars) > 0)
		if p.Explains {
			s.Why = why.summary()
		}
	}
	if v.Setup.Tuning.Score.Target > 0 {
		s.Score.CutShort = t.wins
	}
	if p.oneDeal(v.Setup) {
		s.Deal = &v.Setup.Seed
	}
	return s, err
}

// tally adds games up, keeping nothing of each but its result.
type tally struct {
	penalty          bool
	results          []result
	outcomes         outcomeTally
	sum, best, worst Game
	wins, stopped    int
	levels           []Level // with Seconds as a sum
}

func (t *tally) add(g Game) {
	if len(t.results) == 0 || t.compare(g, t.best) > 0 {
		t.best = g
	}
	if len(t.results) == 0 || t.compare(g, t.worst) < 0 {
		t.worst = g
	}
	t.results = append(t.results, result{g.Score, int32(g.Moves), g.Outcome == c.Won})
	t.outcomes.add(g)
	t.wins += count(g.Outcome == c.Won)
	t.stopped += count(g.Outcome == c.Playing)
	t.sum.Ticks += g.Ticks
	t.sum.Moves += g.Moves
	t.sum.Choices += g.Choices
	t.sum.Gems += g.Gems
	t.sum.Waves += g.Waves
	t.sum.Bonuses += g.Bonuses
	for waves, moves := range g.Cascades {
		t.sum.Cascades[waves] += moves
	}
	began := 0
	for n := range min(len(g.LevelEnds)+1, len(t.levels)) {
		if t.levels[n].Reached++; n < len(g.LevelEnds) {
			t.levels[n].Passed++
			t.levels[n].Seconds += Seconds(g.LevelEnds[n] - began)
			began = g.LevelEnds[n]
		}
	}
}

// compare is positive if a is the better game: won, then by score, then quicker.
func (t *tally) compare(a, b Game) int {
	byScore := cmp.Compare(a.Score, b.Score)
	if t.penalty {
		byScore = -byScore
	}
	return cmp.Or(count(a.Outcome == c.Won)-count(b.Outcome == c.Won), byScore, b.Ticks-a.Ticks)
}

func (t *tally) summary() Summary {
	games, scores := len(t.results), make([]int, len(t.results))
	for i, r := range t.results {
		scores[i] = r.score
	}
	slices.Sort(scores)
	mean := estimate(games, func(i int) int { return scores[i] })
	rank := func(percent int) int { return scores[(games*percent+99)/100-1] }
	for n := range t.levels {
		level := &t.levels[n]
		level.Number, level.Seconds = n+1, level.Seconds/float64(max(level.Passed, 1))
	}
	moves := t.sum.Moves
	return Summary{
		Games: games, Moves: moves, Stopped: t.stopped, Seconds: Seconds(t.sum.Ticks) / float64(games),
		Score:   Spread{Mean: mean.Mean, MeanCI: mean.CI, Min: scores[0], P10: rank(10), P50: rank(50), P90: rank(90), Max: scores[games-1]},
		PerMove: PerMove{ratio(t.sum.Gems, moves), ratio(t.sum.Waves, moves), ratio(t.sum.Choices, moves), ratio(t.sum.Bonuses, moves)},
		Levels:  t.levels, Bonuses: t.sum.Bonuses, Cascades: t.sum.Cascades[:],
		BestSeed: t.best.Seed, WorstSeed: t.worst.Seed, Scores: scores, results: t.results,
		MovesCI: estimate(games, func(i int) int { return int(t.results[i].moves) }).CI,
	}
}

// Seconds turns ticks into seconds.
func Seconds(ticks int) float64 { return float64(ticks) / tuning.TicksPerSecond }

func ratio(a, b int) float64 { return float64(a) / float64(max(b, 1)) }

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
