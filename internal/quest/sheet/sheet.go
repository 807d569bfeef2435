// Package sheet is an organiser's sheet: a field, with a code and a place in
// town for each cell. It reads one, deals a new one, and turns one into a game.
package sheet

import (
	"fmt"
	"strconv"
	"strings"

	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/quest/table"
)

// What a Minefield bonus is worth. A team's total then tells both counts, as
// long as the mines never add up to a minute.
const (
	SafeSeconds = 60
	MineSeconds = 1
	MostMines   = SafeSeconds/MineSeconds - 1
)

// The levels of a quest, each with a closing code, and how many they are.
const (
	Headquarters = iota
	Minefield
	Closer
	Levels
)

// Entry is a row of the sheet.
type Entry struct {
	// Name is as the kit writes it, such as В1, level2 or extra1.
	Name string
	// Row is where the file has it, or 0 if it does not.
	Row int

	Code, Task, Address, Spot, Location string
	Answers                             []string
}

// MarkPrefix is how Encounter's marks begin.
const MarkPrefix = "EN"

// Mark returns the sign that stands by a code whose spot is not told, or "".
func (e Entry) Mark() string {
	if e.Location == "" {
		return ""
	}
	return MarkPrefix + e.Name
}

// Sheet is a whole quest.
type Sheet struct {
	minefield.Field
	Alphabet
	Cells   []Entry // in reading order
	Closing [Levels]Entry
	Extras  []Entry
	Retyped []Retyped
}

// Retyped is a text of which a spreadsheet has made a date or a number.
type Retyped struct {
	Row    int
	Name   string
	Column table.Column
	Text   string
}

// Safe returns the number of safe cells.
func (s *Sheet) Safe() int { return s.Len() - s.Count() }

// Floods returns what each cell's code opens. The zeros of one flood share a list.
func (s *Sheet) Floods() [][]int {
	floods := make([][]int, s.Len())
	for i := range floods {
		if floods[i] != nil {
			continue
		}
		floods[i] = s.Opens(i)
		for _, j := range floods[i] {
			if s.Zero(j) {
				floods[j] = floods[i]
			}
		}
	}
	return floods
}

// Zero reports whether a cell starts a flood.
func (s *Sheet) Zero(i int) bool { return !s.Mines[i] && s.Number(i) == 0 }

// Start returns a cell from which logic alone finishes the field, if there is
// one. A 0 comes before a number.
func (s *Sheet) Start() (cell int, fair bool) {
	floods := s.Floods()
	for _, zero := range []bool{true, false} {
		for i, flood := range floods {
			if s.Mines[i] || s.Zero(i) != zero || flood[0] != i {
				continue
			}
			if _, solved := s.Solve(i); solved {
				return i, true
			}
		}
	}
	return 0, false
}

// Game lays the sheet's field and codes over a setup of Mines.
func (s *Sheet) Game(name string, base *gamefile.Setup) (*gamefile.Setup, error) {
	var text strings.Builder
	text.WriteString("[board]\nlayout = \"\"\"")
	for i, mine := range s.Mines {
		if i%s.Columns == 0 {
			text.WriteString("\n")
		}
		if mine {
			text.WriteString("* ")
		} else {
			text.WriteString(". ")
		}
	}
	text.WriteString("\n\"\"\"\n[codes]\n")
	for i, cell := range s.Cells {
		// Go and TOML quote alike, but for control characters, which no code has.
		fmt.Fprintf(&text, "%s = %s\n", s.Cell(i), strconv.Quote(cell.Code))
	}
	file, err := gamefile.Parse(name, []byte(text.String()))
	if err != nil {
		return nil, err
	}
	return base.With(file)
}

// blank returns a sheet with names, and nothing else.
func blank(g grid.Grid, alphabet Alphabet) *Sheet {
	s := &Sheet{Field: minefield.Field{Grid: g, Mines: make([]bool, g.Len())}, Alphabet: alphabet, Cells: make([]Entry, g.Len())}
	for i := range s.Cells {
		s.Cells[i].Name = s.CellName(g.Cell(i))
	}
	for i := range s.Closing {
		s.Closing[i].Name = "level" + strconv.Itoa(i+1)
	}
	return s
}

func tooManyMines(count int) error {
	return fmt.Errorf("%d mines are too many; the most is %d, because a mine's bonus is a second, and %d of them cannot be told from a safe cell's minute",
		count, MostMines, MostMines+1)
}
