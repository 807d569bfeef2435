package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"gemfall/internal/lab/sim"
)

// chart is a bar chart. Every place in it is a percent of its width or height.
type chart struct {
	Bars  []bar
	Marks []mark // along the bottom
	Pins  []mark // lines through the bars
	Notes []string
}

type bar struct {
	Height     float64
	Tip, Label string
	Value      string
	// Class is "over" for a bar that overflows, and "cut" for one that the target cut short.
	Class string
}

type mark struct {
	At   float64
	Text string
	// Minor says that a narrow chart has no room for it.
	Minor bool
}

// markSteps returns how many places apart labels of some length can stand: on a
// phone, and on a wide screen. The second divides the first.
func markSteps(places, length int) (narrow, wide int) {
	const narrowChars, gap = 34, 2
	for power := 1; ; power *= 10 {
		for _, steps := range [...][2]int{{power, max(power/2, 1)}, {2 * power, power}, {5 * power, 5 * power}} {
			if places*(length+gap) <= steps[0]*narrowChars {
				return steps[0], steps[1]
			}
		}
	}
}

// axis is the scale of scores, which all the variants share so that their
// charts can be compared. It has bins of a round width, from a round number.
type axis struct{ from, width, bins int }

// newAxis covers the scores, except the few lucky ones that would squeeze the
// rest. Those go in the last bin.
func newAxis(all []sim.Summary) axis {
	const mostBins, tail = 48, 200
	low, high := math.MaxInt, 0
	for _, s := range all {
		low, high = min(low, s.Score.Min), max(high, s.Scores[s.Games-1-s.Games/tail])
	}
	for power := 1; ; power *= 10 {
		for _, width := range [...]int{power, 2 * power, 5 * power} {
			if bins := high/width - low/width + 1; bins <= mostBins {
				return axis{low / width * width, width, bins}
			}
		}
	}
}

func (a axis) at(score int) float64 {
	return min(100*float64(score-a.from)/float64(a.width*a.bins), 100)
}

func (a axis) histogram(s sim.Summary) chart {
	counts := make([]int, a.bins)
	for _, score := range s.Scores {
		counts[min((score-a.from)/a.width, a.bins-1)]++
	}
	var ch chart
	every, often := markSteps(a.bins, utf8.RuneCountInString(grouped(a.from+a.bins*a.width)))
	for i, n := range counts {
		from, to := a.from+i*a.width, a.from+(i+1)*a.width-1
		if from/a.width%often == 0 {
			ch.Marks = append(ch.Marks, mark{a.at(from), grouped(from), from/a.width%every != 0})
		}
		one := bar{Height: share(n, counts)}
		if cutMark(s, from) != "" {
			one.Class = "cut"
		}
		if i == a.bins-1 && s.Score.Max > to {
			to, one.Class, one.Value = s.Score.Max, "over", "and over"
			ch.Notes = append(ch.Notes, fmt.Sprintf("The striped bar holds every game from %s up: %d, the highest at %s.", grouped(from), n, grouped(to)))
		}
		one.Tip = fmt.Sprintf("%s to %s: %d games", grouped(from), grouped(to), n)
		ch.Bars = append(ch.Bars, one)
	}
	if s.Score.CutShort > 0 {
		ch.Notes = append(ch.Notes, fmt.Sprintf("* The target of %s cut %d games short. Bars beyond it are green.", grouped(s.Variant.Setup.Tuning.Score.Target), s.Score.CutShort))
	}
	ch.Pins = []mark{{At: a.at(s.Score.P50), Text: "median " + grouped(s.Score.P50) + cutMark(s, s.Score.P50)}}
	return ch
}

// cascades charts the moves by their waves. It is empty for a game without cascades.
func cascades(s sim.Summary) (ch chart) {
	if slices.Max(s.Cascades[2:]) == 0 {
		return ch
	}
	for waves, n := range s.Cascades {
		label := strconv.Itoa(waves)
		if waves == sim.LongCascade {
			label += "+"
		}
		if waves > 0 || n > 0 {
			ch.Bars = append(ch.Bars, bar{Height: share(n, s.Cascades), Tip: grouped(n) + " moves", Label: label, Value: roughPercent(float64(n) / float64(s.Moves))})
		}
	}
	return ch
}

func share(n int, counts []int) float64 { return 100 * float64(n) / float64(slices.Max(counts)) }

// grouped writes a number that is not negative, with thin spaces between thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s\u202f%03d", grouped(n/1000), n%1000)
}
