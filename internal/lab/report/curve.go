package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/lab/survey"
)

// curve is the win rates along a pack. Every place in it is a percent of its width or height.
type curve struct {
	Lines []line
	// Band is the outline of the lead bot's intervals.
	Band, Lead string
	Stops      []stop
	Marks      []mark
}

type line struct {
	Bot, Points, Mean string
	// Dots is a path with a dot for each level.
	Dots string
}

// stop is a level's own strip of the chart.
type stop struct {
	Number         int
	Tip            string
	Flagged, First bool
}

func newCurve(s *survey.Survey) curve {
	ch := curve{Lead: s.Plans[s.Lead].Bot.Name}
	at := func(level int) float64 { return 100 * (float64(level) + 0.5) / float64(len(s.Levels)) }
	point := func(level int, rate float64) string { return fmt.Sprintf("%.2f,%.1f", at(level), 100-100*rate) }
	var upper, lower []string
	for i, plan := range s.Plans {
		var points []string
		sum := 0.0
		for n, level := range s.Levels {
			if run := level.Runs[i]; run.WinRate != nil {
				if points, sum = append(points, point(n, *run.WinRate)), sum+*run.WinRate; i == s.Lead {
					lower, upper = append(lower, point(n, run.WinCI[0])), append(upper, point(n, run.WinCI[1]))
				}
			}
		}
		if len(points) > 0 {
			ch.Lines = append(ch.Lines, line{plan.Bot.Name, strings.Join(points, " "), roughPercent(sum / float64(len(points))), "M" + strings.Join(points, "h0M") + "h0"})
		}
	}
	slices.Reverse(lower)
	ch.Band = strings.Join(append(upper, lower...), " ")

	every, often := markSteps(len(s.Levels), len(strconv.Itoa(len(s.Levels))))
	for n, level := range s.Levels {
		tip := level.File
		for _, run := range level.Runs {
			tip += "\n" + run.Bot + " " + won(run)
		}
		ch.Stops = append(ch.Stops, stop{n + 1, tip, len(level.Flags) > 0, n > 0 && level.Chapter != s.Levels[n-1].Chapter})
		if (n+1)%often == 0 {
			ch.Marks = append(ch.Marks, mark{At: at(n), Text: strconv.Itoa(n + 1), Minor: (n+1)%every != 0})
		}
	}
	return ch
}
