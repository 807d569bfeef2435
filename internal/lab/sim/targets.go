package sim

import (
	"context"
	"math"
	"runtime"
	"slices"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/bot"
)

// CalibrationPlan returns how calibration plays unless it is told otherwise.
// With this many games, a rate is known to about a point.
func CalibrationPlan() Plan {
	return Plan{Bot: bot.Greedy, Games: 2000, Seed: 1, Think: 1000, Jobs: runtime.GOMAXPROCS(0)}
}

// Targets returns the score.target, not rounded, for each win
// rate, from a single set of games. A bot plays the same whatever the target,
// so it wins just those games that would have reached it.
func (p Plan) Targets(ctx context.Context, setup *gamefile.Setup, rates []float64) ([]int, error) {
	setup, err := with(setup, "targets", Value{"score.target", "0"})
	if err != nil {
		return nil, err
	}
	var scores []int
	if err := p.Run(ctx, setup, func(g Game) bool { scores = append(scores, g.Score); return true }); err != nil {
		return nil, err
	}
	slices.Sort(scores)
	targets := make([]int, len(rates))
	for i, rate := range rates {
		miss := func(target int) float64 {
			lost, _ := slices.BinarySearch(scores, target)
			return math.Abs(float64(len(scores)-lost)/float64(len(scores)) - rate)
		}
		targets[i] = scores[len(scores)-max(int(math.Ceil(rate*float64(len(scores)))), 1)]
		if miss(targets[i]+1) < miss(targets[i]) { // many games tie on this score
			targets[i]++
		}
	}
	return targets, nil
}
