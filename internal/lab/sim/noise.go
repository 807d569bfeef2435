package sim

import "math"

// z95 is how many standard deviations a 95% interval reaches either way.
const z95 = 1.959964

// wilson returns the Wilson interval of a rate, z standard deviations wide.
// Unlike the usual formula, it stays honest near 0 and 1.
func wilson(wins, games int, z float64) [2]float64 {
	n, p := float64(games), ratio(wins, games)
	centre, scale := p+z*z/(2*n), 1+z*z/n
	half := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return [2]float64{min(max((centre-half)/scale, 0), p), max(min((centre+half)/scale, 1), p)}
}

// Estimate is a mean, and its 95% confidence interval.
type Estimate struct {
	Mean float64    `json:"mean"`
	CI   [2]float64 `json:"ci95"`
}

func estimate(n int, value func(i int) int) Estimate {
	total, squares := 0.0, 0.0
	for i := range n {
		total += float64(value(i))
	}
	mean := total / float64(n)
	for i := range n {
		squares += math.Pow(float64(value(i))-mean, 2)
	}
	freedom := float64(max(n-1, 1))
	half := student(freedom) * math.Sqrt(squares/freedom/float64(n))
	return Estimate{mean, [2]float64{mean - half, mean + half}}
}

// student widens z95 for a small sample. The fit is within 1% of Student's t.
func student(freedom float64) float64 {
	return z95 + 2.372/freedom + 2.823/(freedom*freedom) + 5.55/math.Pow(freedom, 4)
}

// result is what a comparison needs of a game.
type result struct {
	score int
	moves int32
	won   bool
}

// Difference is by how much one variant exceeds another.
type Difference struct {
	Estimate
	// Noise says that the games are too few to tell it from no difference.
	Noise bool `json:"within_noise"`
}

// Comparison sets a variant against another, game by game on the same seeds.
type Comparison struct {
	Score   Difference  `json:"score"`
	WinRate *Difference `json:"win_rate,omitempty"`
}

// Compare sets a summary against an earlier one of the same plan.
func (s *Summary) Compare(first *Summary) {
	score, ups, downs := s.difference(first, func(r result) int { return r.score })
	// Sizes count in a score, so its test asks only for enough games that differ.
	score.Noise = score.Noise || byLuck(ups+downs, 0)
	s.Versus = &Comparison{Score: score}
	if s.WinRate != nil && first.WinRate != nil {
		wins, ups, downs := s.difference(first, func(r result) int { return count(r.won) })
		wins.Noise = wins.Noise || byLuck(ups, downs)
		s.Versus.WinRate = &wins
	}
}

// difference compares one figure game by game, and counts the games in which it rose and fell.
func (s *Summary) difference(first *Summary, of func(result) int) (d Difference, ups, downs int) {
	games := min(s.Games, first.Games)
	change := func(i int) int { return of(s.results[i]) - of(first.results[i]) }
	for i := range games {
		ups, downs = ups+count(change(i) > 0), downs+count(change(i) < 0)
	}
	e := estimate(games, change)
	return Difference{e, e.CI[0] <= 0 && 0 <= e.CI[1]}, ups, downs
}

// byLuck is the exact paired test, McNemar's. It reports whether a fair coin
// would split so unevenly, either way, more than 5% of the time.
func byLuck(ups, downs int) bool {
	n, tail := ups+downs, 0.0
	logChance := -float64(n) * math.Ln2 // of exactly k heads; a logarithm, since 2ⁿ overflows
	for k := range min(ups, downs) + 1 {
		tail += math.Exp(logChance)
		logChance += math.Log(float64(n-k) / float64(k+1))
	}
	return 2*tail > 0.05
}
