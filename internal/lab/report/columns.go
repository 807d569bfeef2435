// Package report writes the bots' results: as a table, CSV or a web page.
package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"gemfall/internal/games/game"
	"gemfall/internal/lab/sim"
)

// column is one figure of each row, for a table and a page alike.
type column[Row any] struct {
	title string
	// text is empty where the figure means nothing. A column with no text is left out.
	text func(Row) string
}

// tabulate returns a line of titles, and a line for each row.
func tabulate[Row any](rows []Row, columns []column[Row]) [][]string {
	lines := make([][]string, len(rows)+1)
	for _, col := range columns {
		if !slices.ContainsFunc(rows, func(row Row) bool { return col.text(row) != "" }) {
			continue
		}
		lines[0] = append(lines[0], col.title)
		for i, row := range rows {
			lines[i+1] = append(lines[i+1], cmp.Or(col.text(row), "-"))
		}
	}
	return lines
}

func align(out *strings.Builder, rows [][]string) {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		_, _ = fmt.Fprintln(w, strings.Join(row, "\t")+"\t") // a Builder cannot fail
	}
	_ = w.Flush()
}

var (
	winColumns = []column[sim.Summary]{{"won", won}, {"95% CI", interval}}
	// goalColumns say how a level was won and lost.
	goalColumns = []column[sim.Summary]{{"spare", spare}, {"near", near}, {"held back by", heldBack}, {"1/2/3 stars", stars}}
)

const goalNote = "Spare is the moves left at a win. Near is how far a loss got with the goal that it was furthest from. Stars are in percent of the wins."

func won(s sim.Summary) string {
	if s.WinRate == nil {
		return ""
	}
	return percent(*s.WinRate)
}

func interval(s sim.Summary) string {
	if s.WinCI == nil {
		return ""
	}
	return fmt.Sprintf("%.1f-%.1f", 100*s.WinCI[0], 100*s.WinCI[1])
}

func spare(s sim.Summary) string {
	if s.SpareMoves == nil {
		return ""
	}
	return decimal(*s.SpareMoves)
}

func near(s sim.Summary) string {
	if s.LossProgress == nil {
		return ""
	}
	return roughPercent(*s.LossProgress)
}

func heldBack(s sim.Summary) string {
	if goal := s.Hardest(); goal != nil {
		return goal.Name
	}
	return ""
}

func stars(s sim.Summary) string {
	if s.Stars == nil || s.Stars[0] == s.Games {
		return ""
	}
	share := func(n int) float64 { return 100 * float64(s.Stars[n]) / float64(s.Games-s.Stars[0]) }
	return fmt.Sprintf("%.0f/%.0f/%.0f", share(1), share(2), share(3))
}

// goalFigures has a row for each goal of a level, if it has more than a target.
func goalFigures(s sim.Summary) [][]string {
	if !game.HasPieceGoal(&s.Variant.Setup.Tuning) {
		return nil
	}
	return tabulate(s.Goals, []column[sim.GoalFigures]{
		{"goal", func(g sim.GoalFigures) string { return fmt.Sprint(g.Wanted, " ", g.Name) }},
		{"met", func(g sim.GoalFigures) string { return roughPercent(float64(g.Met) / float64(s.Games)) }},
		{"else short by", func(g sim.GoalFigures) string { return unlessZero(g.Left, 1) }},
	})
}

// margin is half the width of an interval. A single game gives none.
func margin(ci [2]float64) string {
	if half := (ci[1] - ci[0]) / 2; half > 0 {
		return "±" + decimal(half)
	}
	return ""
}

func percent(rate float64) string { return fmt.Sprintf("%.1f%%", 100*rate) }

// roughPercent never rounds to all or nothing.
func roughPercent(rate float64) string {
	switch whole := math.Round(100 * rate); {
	case whole == 0 && rate > 0:
		return "<1%"
	case whole == 100 && rate < 1:
		return ">99%"
	default:
		return fmt.Sprint(whole, "%")
	}
}

func decimal(x float64) string { return fmt.Sprintf("%.1f", x) }

func unlessZero(x float64, digits int) string {
	if x == 0 {
		return ""
	}
	return strconv.FormatFloat(x, 'f', digits, 64)
}
