package report

import (
	"fmt"
	"math"
	"strconv"

	"gemfall/internal/lab/sim"
	"gemfall/internal/lab/survey"
)

// spot is a cell that losses left undone, in Percent of them.
type spot struct{ X, Y, Percent int }

// Strength returns how opaque the cell's mark is.
func (s spot) Strength() float64 { return 0.15 + 0.006*float64(s.Percent) }

// explain adds to a card why its level is hard.
func (one *card) explain(level survey.Level, run sim.Summary) {
	const faintest = 5
	for y, row := range run.LeftAtLoss {
		for x, share := range row {
			if percent := int(math.Round(100 * share)); percent >= faintest {
				one.Board.Heat = append(one.Board.Heat, spot{x, y, percent})
			}
		}
	}
	if want := level.Tuning.Level.WinRate; want > 0 {
		one.Tiles = append(one.Tiles, tile{Name: "meant to be won", Value: fmt.Sprintf("%.0f%%", 100*want)})
	}
	if run.Tries > 0 {
		one.Tiles = append(one.Tiles, tile{Name: "tries for 95%", Value: strconv.Itoa(run.Tries)})
	}
	if level.SkillGap != nil {
		one.Tiles = append(one.Tiles, tile{Name: "points over random", Value: fmt.Sprintf("%+.0f", 100**level.SkillGap)})
	}
	one.ByMoves = byMoves(run.WinsByMoves, level.Tuning.Turns.Limit)
}

// byMoves charts the games won within each number of moves, with a pin at the limit.
func byMoves(rates []float64, limit int) (ch chart) {
	const mostBars = 120
	if len(rates) == 0 || len(rates) > mostBars {
		return ch
	}
	every, _ := markSteps(len(rates), len(strconv.Itoa(len(rates))))
	at := func(moves int) float64 { return 100 * float64(moves) / float64(len(rates)-1) }
	for moves := 1; moves < len(rates); moves++ {
		one := bar{Height: 100 * rates[moves], Tip: fmt.Sprintf("%d moves: %.0f%% won", moves, 100*rates[moves])}
		if moves > limit {
			one.Class = "over"
		}
		if ch.Bars = append(ch.Bars, one); moves%every == 0 {
			ch.Marks = append(ch.Marks, mark{At: at(moves), Text: strconv.Itoa(moves)})
		}
	}
	ch.Pins = []mark{{At: at(limit), Text: fmt.Sprintf("%.0f%% within %d moves", 100*rates[limit], limit)}}
	return ch
}
