package sheet

import (
	"fmt"
	"strings"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/mines"
	"gemfall/internal/quest/table"
)

// A code's letters take turns, so that it can be said over the phone. None is
// like a digit (б, з, ч) or, in handwriting, like another of them (г, п, ш, е),
// and they spell no abuse.
var syllables = [2][]rune{[]rune("вжклмнртф"), []rune("аиоу")}

// The letters in a code after its cell's name, and in a closing code.
const (
	codeLetters    = 5
	closingLetters = 8
)

// The generator's streams. The codes have their own, so that they say nothing
// about the mines; the game has stream 0.
const (
	startStream = 1 + iota
	codeStream
)

// New deals a sheet's field as the game does, from a first click at random.
func New(setup *gamefile.Setup, seed int64) (*Sheet, error) {
	if columns := cyrillicColumns(); setup.Grid.Columns > len(columns) {
		return nil, fmt.Errorf("%d columns are too many; the most is %d, А to %s", setup.Grid.Columns, len(columns), columns[len(columns)-1])
	}
	round, err := setup.Deal(seed)
	if err != nil {
		return nil, err
	}
	field := mines.Field(round.Context)
	if field.Mines > MostMines {
		return nil, tooManyMines(field.Mines)
	}
	s, random := blank(setup.Grid, Alphabet{}), c.NewRandom(seed, startStream)
	round.Step(c.Command{Verb: c.VerbClick, Cell: s.Cell(random.Below(s.Len()))})
	for !field.Laid {
		round.Step()
	}
	random = c.NewRandom(seed, codeStream)
	taken := map[string]bool{}
	for i, plot := range field.Plots {
		s.Mines[i], s.Cells[i].Code = plot.Mine, strings.ToLower(s.Cells[i].Name)+word(&random, codeLetters, taken)
	}
	for i := range s.Closing {
		s.Closing[i].Code = word(&random, closingLetters, taken)
	}
	return s, nil
}

// word returns a new word, so that one found code never gives away another.
func word(random *c.RandomData, length int, taken map[string]bool) string {
	letters := make([]rune, length)
	for {
		for i := range letters {
			choice := syllables[i%len(syllables)]
			letters[i] = choice[random.Below(len(choice))]
		}
		if text := string(letters); !taken[text] {
			taken[text] = true
			return text
		}
	}
}

// File returns a new sheet for the organiser to fill in. Russian Excel splits
// CSV at semicolons only, so they come with the Russian header.
func (s *Sheet) File(xlsx, russian bool) ([]byte, error) {
	title, delimiter := "Quest", ','
	header := make([]string, len(Schema.Columns))
	for i, column := range Schema.Columns {
		if header[i] = column.English; russian {
			header[i], title, delimiter = column.Russian, "Сапёр", ';'
		}
	}
	rows := [][]string{header}
	addRow := func(e Entry, mine bool) {
		row := make([]string, len(header))
		if row[0], row[2] = e.Name, e.Code; mine {
			row[1] = "1"
		}
		rows = append(rows, row)
	}
	for i, e := range s.Cells {
		addRow(e, s.Mines[i])
	}
	for _, e := range s.Closing {
		addRow(e, false)
	}
	if xlsx {
		return table.XLSX(table.Worksheet{Name: title, Widths: []float64{9, 7, 14, 50, 18, 32, 40, 14}, Rows: rows})
	}
	return table.ExcelCSV(rows, delimiter), nil
}
