package results

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gemfall/internal/quest/table"
)

const monitorShape = "five cells with tabs between them: the level's number, Team (player), в or н, the answer, and a moment"

// verdict is what the engine said of an answer.
type verdict uint8

const (
	unjudged verdict = iota
	accepted
	refused
)

// verdictOf knows the letters of the engine's Russian and English pages.
func verdictOf(v table.Value) verdict {
	switch strings.ToLower(v.Text) {
	case "в", "r":
		return accepted
	case "н", "w":
		return refused
	}
	return unjudged
}

func levelNumber(v table.Value) (int, bool) {
	n, err := strconv.ParseFloat(strings.Replace(v.Text, ",", ".", 1), 64) // a spreadsheet may write 2.0
	return int(n), err == nil && n >= 0 && n == float64(int(n))
}

// momentLike is loose, so that a moment which a spreadsheet has spoilt is a fault in a known row.
var momentLike = regexp.MustCompile(`\d:\d\d|^\d+[-./]\d+[-./]\d+$|^\d{5}[.,]\d+$`)

// monitorRow is a row of the monitoring page. On the tab of bonuses, or after a
// row's own number, it starts with two numbers.
type monitorRow struct {
	answer
	numbers []int
	// who and typed are the cells of the team and of the answer, and rest those after the moment's.
	who, typed table.Value
	rest       []table.Value
}

func isMonitorRow(cells []table.Value) bool {
	_, ok := parseMonitorRow(cells)
	return ok
}

// startsAnswer reports whether cells begin with a verdict, which stands two before a moment.
func startsAnswer(cells []table.Value) bool {
	return len(cells) > 2 && verdictOf(cells[0]) != unjudged && momentLike.MatchString(cells[2].Text)
}

// glued reports whether another answer follows in the row, as when a page is
// pasted at the end of the last one's line.
func (row monitorRow) glued() bool {
	for i := range row.rest {
		if startsAnswer(row.rest[i:]) {
			return true
		}
	}
	return false
}

func parseMonitorRow(cells []table.Value) (row monitorRow, ok bool) {
	for i := 2; i+2 < len(cells); i++ {
		if !startsAnswer(cells[i:]) {
			continue
		}
		row.who, row.verdict, row.typed, row.time, row.rest = cells[i-1], verdictOf(cells[i]), cells[i+1], cells[i+2], cells[i+3:]
		row.text = row.typed.Text
		row.team, row.player = cutPlayer(row.who.Line())
		if i+3 < len(cells) && !strings.Contains(row.time.Text, ":") && strings.Contains(cells[i+3].Text, ":") {
			row.time = table.Value{Text: row.time.Text + " " + cells[i+3].Text} // the date and the time are apart
		}
		for at, cell := range cells[:i-1] {
			if n, isNumber := levelNumber(cell); isNumber {
				row.numbers = append(row.numbers, n)
			} else if at == i-2 && cell.Filled() && len(row.numbers) > 0 { // so are the team and the player
				row.who, row.team, row.player = cell, cell.Line(), row.who.Line()
			}
		}
		return row, len(row.numbers) == 1 || len(row.numbers) == 2
	}
	return row, false
}

// partOfARow finds the traces of an answer in a row that lacks some of its cells.
var partOfARow = regexp.MustCompile(`(?i)\) [внrw](?: |$)|(?:^| )[внrw] .* \d+:\d\d|^\d+ .+ \([^)]*$|^\d+ .+ \(.+\)$|:\d\d[.,]\d{3}\b`)

// monitorAnswers reads the monitoring page. Its header, menus and page numbers
// may have been pasted too.
func (r *reader) monitorAnswers(records []table.Record) []answer {
	var rows []monitorRow
	var skipped []string
	for _, record := range records {
		row, ok := parseMonitorRow(record.Cells)
		switch line := lineOf(record); {
		case ok && row.who.Damage() != "":
			r.Addf(record.Number, "the team %s", row.who.Damage())
		case ok && row.verdict == accepted && row.typed.Damage() != "":
			r.Addf(record.Number, "the answer %s", row.typed.Damage())
		case ok && row.glued():
			r.Addf(record.Number, "it holds more than one answer; start each on a line of its own")
		case ok:
			row.row = record.Number
			rows = append(rows, row)
		case partOfARow.MatchString(line):
			r.Addf(record.Number, "%.80q is only a part of an answer; paste the row again, or delete it. A row has %s", line, monitorShape)
		default:
			skipped = append(skipped, strconv.Itoa(record.Number))
		}
	}
	if len(skipped) > 0 {
		r.Notef("these rows are not answers, and are not read: %s", some(skipped))
	}
	answers, level := make([]answer, len(rows)), levelPlace(rows)
	for i, row := range rows {
		answers[i] = row.answer
		answers[i].level = row.numbers[min(level, len(row.numbers)-1)]
	}
	return answers
}

func lineOf(record table.Record) string {
	var words []string
	for _, cell := range record.Cells {
		words = append(words, strings.Fields(cell.Text)...)
	}
	return strings.Join(words, " ")
}

// levelPlace tells which of two numbers is the level: the one that varies less.
func levelPlace(rows []monitorRow) int {
	var seen [2][]int
	for _, row := range rows {
		if len(row.numbers) == len(seen) {
			seen[0], seen[1] = append(seen[0], row.numbers[0]), append(seen[1], row.numbers[1])
		}
	}
	kinds := func(numbers []int) int {
		slices.Sort(numbers)
		return len(slices.Compact(numbers))
	}
	if kinds(seen[1]) < kinds(seen[0]) {
		return 1
	}
	return 0
}
