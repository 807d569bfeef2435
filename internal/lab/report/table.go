package report

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

var scoreColumns = []column[sim.Summary]{
	{"mean", func(s sim.Summary) string { return decimal(s.Score.Mean) + cutMark(s, math.MaxInt) }},
	{"95%", func(s sim.Summary) string { return margin(s.Score.MeanCI) }},
	{"p10", func(s sim.Summary) string { return strconv.Itoa(s.Score.P10) + cutMark(s, s.Score.P10) }},
	{"p50", func(s sim.Summary) string { return strconv.Itoa(s.Score.P50) + cutMark(s, s.Score.P50) }},
	{"p90", func(s sim.Summary) string { return strconv.Itoa(s.Score.P90) + cutMark(s, s.Score.P90) }},
	{"moves", func(s sim.Summary) string { return decimal(float64(s.Moves) / float64(s.Games)) }},
	{"seconds", func(s sim.Summary) string { return decimal(s.Seconds) }},
	{"choices", func(s sim.Summary) string { return unlessZero(s.PerMove.Choices, 2) }},
	{"gems", func(s sim.Summary) string { return unlessZero(s.PerMove.Gems, 2) }},
	{"waves", func(s sim.Summary) string { return unlessZero(s.PerMove.Waves, 2) }},
	{"bonuses", func(s sim.Summary) string { return unlessZero(s.PerMove.Bonuses, 2) }},
}

// cutMark marks a score that would be higher had the target not ended its games.
func cutMark(s sim.Summary, score int) string {
	if s.Score.CutShort > 0 && score >= s.Variant.Setup.Tuning.Score.Target {
		return "*"
	}
	return ""
}

func varyColumns(values sim.Values) (columns []column[sim.Summary]) {
	for n, value := range values {
		columns = append(columns, column[sim.Summary]{value.Key, func(s sim.Summary) string { return s.Vary[n].Text }})
	}
	return columns
}

func figures(all []sim.Summary) [][]string {
	columns := append(varyColumns(all[0].Vary), column[sim.Summary]{"games", func(s sim.Summary) string { return strconv.Itoa(s.Games) }})
	if columns = append(columns, winColumns...); isLevel(all) {
		columns = append(columns, goalColumns...)
	}
	return tabulate(all, append(columns, scoreColumns...))
}

func isLevel(all []sim.Summary) bool {
	return slices.ContainsFunc(all, func(s sim.Summary) bool { return goalFigures(s) != nil || s.Stars != nil })
}

// differences sets each later variant against the first.
func differences(all []sim.Summary) [][]string {
	if len(all) < 2 {
		return nil
	}
	describe := func(d *sim.Difference, scale float64) string {
		if d == nil {
			return ""
		}
		text := strings.TrimSpace(fmt.Sprintf("%+.1f %s", scale*d.Mean, margin([2]float64{scale * d.CI[0], scale * d.CI[1]})))
		switch {
		case d.CI == [2]float64{}:
			return "none"
		case d.Noise && d.CI[0]*d.CI[1] > 0:
			return "too few games: " + text
		case d.Noise:
			return "within the noise: " + text
		}
		return text
	}
	return tabulate(all[1:], append(varyColumns(all[0].Vary),
		column[sim.Summary]{"won, in points", func(s sim.Summary) string { return describe(s.Versus.WinRate, 100) }},
		column[sim.Summary]{"mean " + measure(all[0]), func(s sim.Summary) string {
			return describe(&s.Versus.Score, 1) + cmp.Or(cutMark(s, math.MaxInt), cutMark(all[0], math.MaxInt))
		}},
	))
}

// levelFigures is for a game with levels of its own. It has a row for each that was reached.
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

func measure(s sim.Summary) string {
	if s.Variant.Setup.Game.Penalty {
		return "penalty"
	}
	return "score"
}

// method names what all the variants share.
func method(s sim.Summary) string {
	var parts []string
	if s.Variant.Bot == nil {
		parts = append(parts, s.Bot+" bot")
	}
	if s.Variant.Think == nil {
		parts = append(parts, fmt.Sprintf("thinking for %d ms", s.Think))
	}
	return strings.Join(append(parts, fmt.Sprint("seed ", s.Seed)), ", ")
}

// notes explains the figures, and says what limits them.
func notes(all []sim.Summary) []string {
	first, score := all[0], "score"
	if first.Variant.Setup.Game.Penalty {
		score = "penalty, so less is better"
	}
	lines := []string{"Mean to p90 are the " + score + ". Moves and seconds are per game; the columns after them are per move."}
	if isLevel(all) {
		lines = append(lines, goalNote)
	}
	if slices.ContainsFunc(all, func(s sim.Summary) bool { return s.Score.CutShort > 0 }) {
		lines = append(lines, "* Cut short: a game ends when it reaches the target, so these say little of how well it was played.")
	}
	if setup := first.Variant.Setup; first.Deal != nil {
		lines = append(lines, fmt.Sprintf("Every game has the deal of the tuning's seed, %d, as players do.", *first.Deal))
	} else if setup.HasSeed {
		lines = append(lines, fmt.Sprintf("The tuning's seed gives every player one deal, but these games had many; --same-deal measures that of seed %d.", setup.Seed))
	}
	varies := slices.ContainsFunc(first.Vary, func(v sim.Value) bool { return v.Key == "swap.while_busy" })
	if varies && !slices.ContainsFunc(all, func(s sim.Summary) bool { return bot.Named(s.Bot).Hurries() }) {
		lines = append(lines, "This bot waits for the board to rest, so swap.while_busy is nothing to it; casual and planner move during cascades.")
	}
	for _, s := range all {
		if lines = append(lines, shortfalls(prefix(s), s)...); s.Runaway != nil {
			lines = append(lines, fmt.Sprintf("%sStopped, because %v.", prefix(s), s.Runaway))
		}
	}
	return lines
}

// shortfalls says which games were not played out.
func shortfalls(prefix string, s sim.Summary) (lines []string) {
	if s.Stopped > 0 {
		limit := "at 24 hours"
		if s.MaxMoves > 0 {
			limit = fmt.Sprintf("after %d moves (--max-moves) or %s", s.MaxMoves, limit)
		}
		lines = append(lines, fmt.Sprintf("%s%d of %d games did not end, and were stopped %s.", prefix, s.Stopped, s.Games, limit))
	}
	if s.Interrupted {
		lines = append(lines, fmt.Sprintf("%sInterrupted after %d games.", prefix, s.Games))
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
	if rows := differences(all); rows != nil {
		fmt.Fprintf(&out, "\nAgainst %s, on the same seeds\n", all[0].Vary)
		align(&out, rows)
	}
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
