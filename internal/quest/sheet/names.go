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
