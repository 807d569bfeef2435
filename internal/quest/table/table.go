// Package table reads CSV and xlsx files as people save them, and writes ones
// that a spreadsheet opens as plain text.
package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"gemfall/internal/board/minefield"
	"gemfall/internal/engine/gamefile"
)

// The limits on what is read.
const (
	mostRows    = 200_000
	longestText = 4000 // characters in a cell
	// headerDepth is how many filled rows may stand above the header.
	headerDepth = 50
)

// Column is a column's name in English and in Russian.
type Column struct{ English, Russian string }

// Schema is the columns to look for. A header has one of each group in Needed.
type Schema struct {
	Columns []Column
	Needed  [][]Column
}

// Value is what a cell holds.
type Value struct {
	// Text is what the spreadsheet shows.
	Text string
	// Stored is the number behind the text, if a format hides it: a time of
	// 1:24:02 may be shown as 1:24.
	Stored string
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

// Line is Text with every run of spaces and line breaks as one space.
func (r Row) Line(c Column) string { return strings.Join(strings.Fields(r.Text(c)), " ") }

// Table is a file's rows, and the faults found in them so far.
type Table struct {
	Rows   []Row
	Faults *Faults
	// Header is the header's row, and Ignored its names that mean nothing here.
	Header  int
	Ignored []string
	places  map[Column]int
	width   int
}

// Has reports whether the header names a column.
func (t *Table) Has(c Column) bool {
	_, ok := t.places[c]
	return ok
}

// source is one way to read a file: with some delimiter, or one worksheet.
type source struct {
	name string
	// records yields each row with its number. The slice is valid until the next.
	records iter.Seq2[int, []Value]
	// delimited says that a stray delimiter shifts the rest of a row.
	delimited bool
}

// Open reads a file on disk.
func Open(path string, schema *Schema) (*Table, error) {
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, gamefile.MaxSize+1))
		_ = file.Close()
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot be read: %w", path, err)
	}
	return Parse(path, data, schema)
}

// Parse reads a file's bytes, whatever its name ends in. An error means that
// there is no table to go on with; faults of single rows wait in Table.Faults.
func Parse(name string, data []byte, schema *Schema) (t *Table, err error) {
	switch {
	case len(data) > gamefile.MaxSize:
		err = fmt.Errorf("the file is over the limit of %d MB", gamefile.MaxSize>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		t, err = parseWorkbook(data, schema)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = errors.New("this is an old .xls workbook, or it has a password; save it as .xlsx with none")
	default:
		t, err = parseText(data, schema)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	t.Faults.file = name
	return t, nil
}

// read finds the one source that has the header, and takes its rows.
func (s *Schema) read(sources []source) (*Table, error) {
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
		return nil, fmt.Errorf("both %s and %s have the header; keep one of them", found[0].name, found[1].name)
	case len(found) == 1:
		return t, s.takeRows(t, found[0])
	case nearest != nil:
		return nil, fmt.Errorf("row %d: the header has no column %s", nearest.Header, strings.Join(s.lacks(nearest), ", and no "))
	}
	return nil, fmt.Errorf("there is no header: a row with the columns %s", strings.Join(s.lacks(&Table{}), ", "))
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
		if !slices.ContainsFunc(record, filled) {
			continue
		}
		t := &Table{Faults: &Faults{}, Header: number, places: map[Column]int{}, width: len(record)}
		for place, value := range record {
			switch c, known := s.column(value.Text); {
			case known && t.Has(c):
				t.Faults.Addf(number, "the column %s is there twice; keep one", c.English)
			case known:
				t.places[c] = place
			case filled(value):
				t.Ignored = append(t.Ignored, clean(value.Text))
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
		if number <= t.Header || !slices.ContainsFunc(record, filled) || s.repeatsHeader(t, record) {
			continue
		}
		if src.delimited && len(record) > t.width && slices.ContainsFunc(record[t.width:], filled) {
			t.Faults.Addf(number, "it has more columns than the header; put quotes round any text that holds the delimiter")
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
			row.values[i] = Value{clean(value.Text), value.Stored}
		}
		if !slices.ContainsFunc(row.values, filled) {
			continue
		}
		if t.Rows = append(t.Rows, row); len(t.Rows) > mostRows {
			return fmt.Errorf("the table is over the limit of %d rows", mostRows)
		}
	}
	return nil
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

func filled(v Value) bool { return strings.TrimSpace(v.Text) != "" }

// clean drops what cannot be seen, which could also steer a terminal.
func clean(text string) string {
	const joiner = '\u200d' // holds some emoji together
	return strings.TrimSpace(norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == joiner:
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))))
}
