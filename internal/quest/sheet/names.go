package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
)

// Alphabet is how a sheet names its columns.
type Alphabet struct {
	// Latin is A, B, C in place of А, Б, В.
	Latin bool
}

// ColumnName returns a column's name in capitals, or "" if it has none.
func (a Alphabet) ColumnName(x int) string {
	if a.Latin {
		return strings.ToUpper(grid.ColumnName(x))
	}
	name, _ := minefield.QuestColumn(x)
	return name
}

// CellName returns a name such as В1.
func (a Alphabet) CellName(c grid.Cell) string { return a.ColumnName(c.X) + strconv.Itoa(c.Y+1) }

// cyrillicColumns returns every Cyrillic column's name.
func cyrillicColumns() (names []string) {
	for name, ok := minefield.QuestColumn(0); ok; name, ok = minefield.QuestColumn(len(names)) {
		names = append(names, name)
	}
	return names
}

var cellName = regexp.MustCompile(`^(\pL{1,2}) ?0*([1-9]\d{0,5})$`)

// parseCell reads a cell's name. Among Cyrillic names, a Latin look-alike
// stands for the Cyrillic letter.
func (a Alphabet) parseCell(name string) (grid.Cell, bool) {
	parts := cellName.FindStringSubmatch(name)
	if parts == nil {
		return grid.Cell{}, false
	}
	if a.Latin {
		return grid.ParseCell(parts[1] + parts[2])
	}
	x := slices.Index(cyrillicColumns(), strings.ToUpper(minefield.Canonical(parts[1])))
	row, _ := strconv.Atoi(parts[2])
	// Codes take ё for е, but there is no column Ё: whoever wrote it counted one too many.
	return grid.Cell{X: x, Y: row - 1}, x >= 0 && !strings.ContainsAny(parts[1], "ёЁ")
}

// alphabetOf tells how cell names are to be read. If they are of both kinds,
// the larger kind decides, so that the faults point at the strays.
func alphabetOf(names []string) Alphabet {
	var latin, latinOnly, cyrillic int
	for _, name := range names {
		switch {
		case !cellName.MatchString(name):
		case !hasScript(name, unicode.Latin):
			cyrillic++
		case hasScript(minefield.Canonical(name), unicode.Latin):
			latinOnly++
		default:
			latin++
		}
	}
	// Б has no look-alike, so A, B, C alone cannot be Cyrillic either.
	return Alphabet{Latin: latinOnly > cyrillic || cyrillic == 0 && latin > 0}
}

func hasScript(text string, script *unicode.RangeTable) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(script, r) })
}

// startsWithName reports whether a code starts with a cell's name: а1… does, а10… does not.
func startsWithName(code, name string) bool {
	rest, ok := strings.CutPrefix(minefield.Canonical(code), minefield.Canonical(name))
	return ok && (rest == "" || rest[0] < '0' || rest[0] > '9')
}

// afterName returns the rest of a code, as it was written.
func afterName(code, name string) string {
	for end := range code {
		if minefield.Canonical(code[:end]) == minefield.Canonical(name) {
			return code[end:]
		}
	}
	return ""
}

// Spellings returns an answer in lower case, and with е for ё if it has one.
func Spellings(answer string) []string {
	answer = strings.ToLower(answer)
	return slices.Compact([]string{answer, strings.ReplaceAll(answer, "ё", "е")})
}

// CodeSpellings returns what a bonus must list for a cell's code. The game
// forgives spaces and look-alikes; the engine cannot be counted on to, so a
// code that has them is also listed as a team would type it.
func (s *Sheet) CodeSpellings(i int) []string {
	list := Spellings(s.Cells[i].Code)
	name := strings.ToLower(s.Cells[i].Name)
	for _, written := range list {
		rest := strings.ReplaceAll(afterName(written, name), " ", "")
		if hasScript(rest, unicode.Cyrillic) && hasScript(rest, unicode.Latin) && !hasScript(minefield.Canonical(rest), unicode.Latin) {
			rest = minefield.Canonical(rest)
		}
		if typed := name + rest; !slices.Contains(list, typed) {
			list = append(list, typed)
		}
	}
	return list
}
