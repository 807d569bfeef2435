package kit

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"gemfall/internal/quest/page"
	"gemfall/internal/quest/sheet"
)

// Bonus is a bonus as the engine's form has it. Its task and hint are HTML.
type Bonus struct {
	Name    string   `json:"name"`
	Task    string   `json:"task"`
	Answers []string `json:"answers"`
	Seconds int      `json:"seconds"`
	Hint    string   `json:"hint"`
}

// Cell is a bonus of the Minefield, and the cell that it opens.
type Cell struct {
	Cell    string   `json:"cell"`
	ID      string   `json:"id"`
	Class   string   `json:"class"`
	Seconds int      `json:"seconds"`
	Answers []string `json:"answers"`
}

// mostAnswers bounds a Minefield. Each cell of a flood lists all of its zeros,
// so the answers grow as the square of the flood.
const mostAnswers = 1_000_000

// CheckSize refuses a field whose bonuses would list too many answers.
func CheckSize(s *sheet.Sheet) error {
	total := 0
	for _, flood := range s.Floods() {
		total += len(flood)
	}
	if total > mostAnswers {
		return fmt.Errorf("the floods are so large that the bonuses would list %d answers, over the limit of %d; use more mines or a smaller field", total, mostAnswers)
	}
	return nil
}

// cells gives each cell every code that would open it.
func cells(s *sheet.Sheet) []Cell {
	list := make([]Cell, s.Len())
	for i := range list {
		list[i] = Cell{s.Cells[i].Name, page.CellID(s, i), page.CellClass(s, i), sheet.SafeSeconds, s.CodeSpellings(i)}
		if s.Mines[i] {
			list[i].Seconds = sheet.MineSeconds
		}
	}
	for i, flood := range s.Floods() {
		codes := s.CodeSpellings(i)
		for _, j := range flood {
			if j != i {
				list[j].Answers = append(list[j].Answers, codes...)
			}
		}
	}
	return list
}

// bonus has a hint that may run twice: a popular browser extension runs hints again.
func (c Cell) bonus() Bonus {
	hint := fmt.Sprintf(`<script type="text/javascript">$('#%s').addClass('%s');</script>`, c.ID, c.Class)
	return Bonus{Name: c.Cell, Answers: c.Answers, Seconds: c.Seconds, Hint: hint}
}

// taskBonus is a task whose answer earns the way to a code.
func taskBonus(lang page.Lang, name string, e sheet.Entry) Bonus {
	b := Bonus{Name: name, Task: toHTML(e.Task), Answers: []string{}, Hint: toHTML(way(lang, e))}
	for _, answer := range e.Answers {
		for _, spelling := range sheet.Spellings(answer) {
			if !slices.Contains(b.Answers, spelling) {
				b.Answers = append(b.Answers, spelling)
			}
		}
	}
	return b
}

// way tells a team where a code is. At a location it keeps the spot back.
func way(lang page.Lang, e sheet.Entry) string {
	detail := e.Spot
	if e.Mark() != "" {
		detail = lang.Say("way_mark", e.Mark())
	}
	if e.Address == "" || detail == "" {
		return e.Address + detail
	}
	return e.Address + " — " + detail
}

// formulaStart finds where a spreadsheet could see a formula: at the start, or
// after a semicolon, at which Russian Excel splits even the uploader's CSV.
var formulaStart = regexp.MustCompile(`(?:^|;)[=+@-]+`)

var formulaSigns = strings.NewReplacer("=", "&#61;", "+", "&#43;", "@", "&#64;", "-", "&#45;")

// toHTML turns an organiser's text into HTML that shows just that text.
func toHTML(text string) string {
	return formulaStart.ReplaceAllStringFunc(strings.ReplaceAll(html.EscapeString(text), "\n", "<br>"), formulaSigns.Replace)
}
