package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gemfall/internal/board/minefield"
)

// The limits on what is read.
const (
	mostRows    = 200_000
	longestText = 4000 // characters in a cell
	// headerDepth is how many filled rows may stand above the header.
	headerDepth = 50
)

var errRows = fmt.Errorf("the table is over the limit of %d rows", mostRows)

// ErrNoHeader is the error for a file with no row that is like the header.
var ErrNoHeader = errors.New("there is no header")

// Column is a column's name in English and in Russian.
type Column struct{ English, Russian string }

// Schema is the columns to look for. A header has one of each group in Needed.
type Schema struct {
	Columns []Column
	Needed  [][]Column
	// Prose is the columns whose text may run to several lines.
	Prose []Column
	// Unchecked is the columns in which a damaged cell is for their reader to judge.
	Unchecked []Column
}

// Row is a filled row below the header.
type Row struct {
	// Number counts from 1, as the spreadsheet does.
	Number int
	schema *Schema
	values []Value
}

// Value returns the row's cell in a column of the schema.
func (r Row) Value(c Column) Value { return r.values[slices.Index(r.schema.Columns, c)] }

// Text is the text of Value.
func (r Row) Text(c Column) string { return r.Value(c).Text }

// Line is the line of Value.
func (r Row) Line(c Column) string { return r.Value(c).Line() }

// Table is a file's rows.
type Table struct {
	*Faults
	Rows []Row
	// Header is the header's row.
	Header int
	places map[Column]int
	width  int
	// ignored is the header's names that mean nothing here, and twice those that it repeats.
	ignored []string
	twice   []Column
}

// Has reports whether the header names a column.
func (t *Table) Has(c Column) bool {
	_, ok := t.places[c]
	return ok
}

// Table reads the rows below a header. An error means that there is no table
// to go on with; faults of single rows wait in Faults.
func (f *File) Table(s *Schema) (*Table, error) {
	const mostNamed = 10
	t, src, err := s.find(f.sources)
	if err == nil {
		t.Faults = f.Faults
		err = s.takeRows(t, src)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.file, err)
	}
	for _, c := range t.twice {
		t.Addf(t.Header, "the column %s is there twice; keep one", c.English)
	}
	if len(t.ignored) > 0 { // one may be misspelt
		t.Notef("these columns are not read: %.40q", t.ignored[:min(len(t.ignored), mostNamed)])
	}
	return t, nil
}

// find returns the one source that has the header.
func (s *Schema) find(sources []source) (*Table, source, error) {
	var found []source
	var t, nearest *Table
	for _, src := range sources {
		switch candidate := s.findHeader(src); {
		case candidate == nil:
		case len(s.lacks(candidate)) == 0:
			t, found = candidate, append(found, src)
		case nearest == nil || len(candidate.places) > len(nearest.places):
			nearest = candidate
		}
	}
	switch {
	case len(found) > 1:
		return nil, source{}, fmt.Errorf("both %s and %s have the header; keep one of them", found[0].name, found[1].name)
	case len(found) == 1:
		return t, found[0], nil
	case nearest != nil:
		return nil, source{}, fmt.Errorf("row %d: the header has no column %s", nearest.Header, strings.Join(s.lacks(nearest), ", and no "))
	}
	return nil, source{}, fmt.Errorf("%w: a row with the columns %s", ErrNoHeader, strings.Join(s.lacks(&Table{}), ", "))
}

// lacks names the needed columns that a header does not have.
func (s *Schema) lacks(t *Table) (missing []string) {
	for _, group := range s.Needed {
		if slices.ContainsFunc(group, t.Has) {
			continue
		}
		var names []string
		for _, c := range group {
			names = append(names, fmt.Sprintf("%s (%s)", c.English, c.Russian))
		}
		missing = append(missing, strings.Join(names, " or "))
	}
	return missing
}

// findHeader returns a table with the first full header, or else with the row
// that is most like one.
func (s *Schema) findHeader(src source) (best *Table) {
	depth := 0
	for number, record := range src.records {
		if !slices.ContainsFunc(record, Value.Filled) {
			continue
		}
		t := &Table{Header: number, places: map[Column]int{}, width: len(record)}
		for place, value := range record {
			switch c, known := s.column(value.Text); {
			case known && t.Has(c):
				t.twice = append(t.twice, c)
			case known:
				t.places[c] = place
			case value.Filled():
				t.ignored = append(t.ignored, clean(value.Text))
			}
		}
		if len(s.lacks(t)) == 0 {
			return t
		}
		if len(t.places) > 0 && (best == nil || len(t.places) > len(best.places)) {
			best = t
		}
		if depth++; depth > headerDepth {
			break
		}
	}
	return best
}

func (s *Schema) column(text string) (Column, bool) {
	const longestName = 80
	if text == "" || len(text) > longestName {
		return Column{}, false
	}
	name := strings.Trim(minefield.Canonical(text), ":*")
	for _, c := range s.Columns {
		if name == c.Russian || name == minefield.Canonical(c.English) {
			return c, true
		}
	}
	return Column{}, false
}

func (s *Schema) takeRows(t *Table, src source) error {
	for number, record := range src.records {
		if number <= t.Header || !slices.ContainsFunc(record, Value.Filled) || s.repeatsHeader(t, record) {
			continue
		}
		if src.delimiter != "" {
			s.checkSplit(t, number, record, src.delimiter)
		}
		row := Row{number, s, make([]Value, len(s.Columns))}
		for i, c := range s.Columns {
			place, ok := t.places[c]
			if !ok || place >= len(record) {
				continue
			}
			value := record[place]
			if utf8.RuneCountInString(value.Text) > longestText {
				return fmt.Errorf("row %d: the %s is over the limit of %d characters", number, c.English, longestText)
			}
			row.values[i] = value.tidy()
			if damage := row.values[i].Damage(); damage != "" && !slices.Contains(s.Unchecked, c) {
				t.Addf(number, "the %s %s", c.English, damage)
			} else if strings.ContainsRune(value.Text, utf8.RuneError) {
				t.Warnf("row %d: the %s, %.40q, has lost a letter to a wrong encoding", number, c.English, value.Text)
			}
		}
		if !slices.ContainsFunc(row.values, Value.Filled) {
			continue
		}
		if t.Rows = append(t.Rows, row); len(t.Rows) > mostRows {
			return errRows
		}
	}
	return nil
}

// checkSplit finds a delimiter that has shifted the rest of a row, and a stray
// quote that has swallowed rows up to the next one.
func (s *Schema) checkSplit(t *Table, number int, record []Value, delimiter string) {
	if len(record) > t.width && slices.ContainsFunc(record[t.width:], Value.Filled) {
		t.Addf(number, "it has more columns than the header; put quotes round any text that holds the delimiter")
	}
	for place, value := range record {
		breaks, delimiters := strings.Count(value.Text, "\n"), strings.Count(value.Text, delimiter)
		if breaks == 0 || delimiters == 0 {
			continue
		}
		oneLine := func(c Column) bool { return t.Has(c) && t.places[c] == place && !slices.Contains(s.Prose, c) }
		_, below, _ := strings.Cut(value.Text, "\n")
		const stray = "a quote opens here and closes only in a later row, so the rows between are one cell, %.60q; if the quote is stray, remove it"
		if slices.ContainsFunc(s.Columns, oneLine) {
			t.Addf(number, stray, value.Text)
		} else if strings.Count(below, delimiter) == (breaks-1)*(t.width-1)+place && delimiters == breaks*(t.width-1) {
			t.Warnf("row %d: "+stray, number, value.Text) // prose may have just these delimiters by chance
		}
	}
}

// repeatsHeader spots the header again, where two tables were pasted together.
func (s *Schema) repeatsHeader(t *Table, record []Value) bool {
	for want, place := range t.places {
		if place >= len(record) {
			return false
		}
		if c, _ := s.column(record[place].Text); c != want {
			return false
		}
	}
	return true
}
