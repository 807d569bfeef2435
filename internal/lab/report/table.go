// Package report writes a simulation's results: as a table, CSV or a web page.
package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"gemfall/internal/lab/sim"
)

// column is one figure of a summary, for the table and the page alike.
type column struct {
	title string
	// text is empty where the figure means nothing, and then the column is left out.
	text func(sim.Summary) string
}

var columns = []column{
	{"games", func(s sim.Summary) string { return strconv.Itoa(s.Games) }},
	{"won", func(s sim.Summary) string {
		if s.WinRate == nil {
			return ""
		}
		return percent(*s.WinRate)
	}},
	{"95% CI", func(s sim.Summary) string {
		if s.WinCI == nil {
			return ""
		}
		return fmt.Sprintf("%.1f-%.1f", 100*s.WinCI[0], 100*s.WinCI[1])
	}},
	{"mean", func(s sim.Summary) string { return decimal(s.Score.Mean) }},
	{"p10", func(s sim.Summary) string { return strconv.Itoa(s.Score.P10) }},
	{"p50", func(s sim.Summary) string { return strconv.Itoa(s.Score.P50) }},
	{"p90", func(s sim.Summary) string { return strconv.Itoa(s.Score.P90) }},
	{"moves", func(s sim.Summary) string { return decimal(float64(s.Moves) / float64(s.Games)) }},
	{"seconds", func(s sim.Summary) string { return decimal(s.Seconds) }},
	{"choices", func(s sim.Summary) string { return unlessZero(s.PerMove.Choices) }},
	{"gems", func(s sim.Summary) string { return unlessZero(s.PerMove.Gems) }},
	{"waves", func(s sim.Summary) string { return unlessZero(s.PerMove.Waves) }},
	{"bonuses", func(s sim.Summary) string { return unlessZero(s.PerMove.Bonuses) }},
}

func percent(rate float64) string { return fmt.Sprintf("%.1f%%", 100*rate) }

func decimal(x float64) string { return fmt.Sprintf("%.1f", x) }

func unlessZero(x float64) string {
	if x == 0 {
		return ""
	}
	return fmt.Sprintf("%.2f", x)
}

// figures returns a row of titles, and a row for each summary.
func figures(all []sim.Summary) [][]string {
	rows := make([][]string, len(all)+1)
	add := func(title string, text func(sim.Summary) string) {
		if !slices.ContainsFunc(all, func(s sim.Summary) bool { return text(s) != "" }) {
			return
		}
		rows[0] = append(rows[0], title)
		for i, s := range all {
			cell := text(s)
			if cell == "" {
				cell = "-"
			}
			rows[i+1] = append(rows[i+1], cell)
		}
	}
	for n, value := range all[0].Vary {
		add(value.Key, func(s sim.Summary) string { return s.Vary[n].Text })
	}
	for _, col := range columns {
		add(col.title, col.text)
	}
	return rows
}

// levelFigures returns a row of titles, and a row for each level.
func levelFigures(s sim.Summary) [][]string {
	if len(s.Levels) == 0 {
		return nil
	}
	rows := [][]string{{"level", "reached", "passed", "of those", "of all", "seconds"}}
	for _, level := range s.Levels {
		if level.Reached > 0 {
			passed := float64(level.Passed)
			rows = append(rows, []string{
				strconv.Itoa(level.Number), strconv.Itoa(level.Reached), strconv.Itoa(level.Passed),
				percent(passed / float64(level.Reached)), percent(passed / float64(s.Games)), decimal(level.Seconds),
			})
		}
	}
	return rows
}

func method(s sim.Summary) string {
	return fmt.Sprintf("%s bot, thinking for %d ms, seed %d", s.Bot, s.Think, s.Seed)
}

// notes explains the figures, and says what limits them.
func notes(all []sim.Summary) []string {
	score := "score"
	if all[0].Variant.Setup.Game.Penalty {
		score = "penalty, so less is better"
	}
	lines := []string{"Mean to p90 are the " + score + ". Moves and seconds are per game; the columns after them are per move."}
	for _, s := range all {
		if s.Stopped > 0 {
			limit := "at 24 hours"
			if s.MaxMoves > 0 {
				limit = fmt.Sprintf("after %d moves (--max-moves) or %s", s.MaxMoves, limit)
			}
			lines = append(lines, fmt.Sprintf("%s%d of %d games did not end, and were stopped %s.", prefix(s), s.Stopped, s.Games, limit))
		}
		if s.Interrupted {
			lines = append(lines, fmt.Sprintf("%sInterrupted after %d games.", prefix(s), s.Games))
		}
	}
	return lines
}

func prefix(s sim.Summary) string {
	if len(s.Vary) == 0 {
		return ""
	}
	return s.Vary.String() + ": "
}

// Table writes at least one summary for a person to read.
func Table(w io.Writer, all []sim.Summary) error {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %s\n\n", all[0].Game, method(all[0]))
	align(&out, figures(all))
	for _, s := range all {
		if rows := levelFigures(s); rows != nil {
			fmt.Fprintf(&out, "\n%sLevels\n", prefix(s))
			align(&out, rows)
		}
	}
	fmt.Fprintf(&out, "\n%s\n", strings.Join(notes(all), "\n"))
	_, err := io.WriteString(w, out.String())
	return err
}

func align(out *strings.Builder, rows [][]string) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		_, _ = fmt.Fprintln(w, strings.Join(row, "\t")+"\t") // a Builder cannot fail
	}
	_ = w.Flush()
}
