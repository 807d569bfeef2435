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

	"gemfall/internal/engine/syntax"
)

// File is a file whose cells have been found, but not yet its header. It
// collects what its readers have to say about it.
type File struct {
	*Faults
	sources []source
}

// source is one way to read a file: with some delimiter, or one worksheet.
type source struct {
	name string
	// records yields each row with its number. The slice is valid until the
	// next. In lines, no quote reaches past the end of its line.
	records, lines iter.Seq2[int, []Value]
	// delimiter is "" for a worksheet.
	delimiter string
}

// Open reads a file on disk.
func Open(path string, fallback Encoding) (*File, error) {
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, syntax.MaxSize+1))
		_ = file.Close()
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: cannot be read: %w", path, err)
	}
	return Parse(path, data, fallback)
}

// Parse reads a file's bytes, whatever its name ends in. Text that is not
// Unicode is read in the fallback encoding.
func Parse(name string, data []byte, fallback Encoding) (f *File, err error) {
	f = &File{Faults: &Faults{file: name}}
	switch {
	case len(data) > syntax.MaxSize:
		err = fmt.Errorf("the file is over the limit of %d MB", syntax.MaxSize>>20)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		f.sources, err = parseWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		err = errors.New("this is an old .xls workbook, or it has a password; save it as .xlsx with none")
	default:
		err = f.parseText(data, fallback)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return f, nil
}

// Record is a filled row, with its cells in the file's order.
type Record struct {
	Number int
	Cells  []Value
}

// Pasted reads a table that was copied from a web page, and so is known by
// the look of its rows. It returns every filled row, or none if no row near
// the top fits.
func (f *File) Pasted(fits func([]Value) bool) ([]Record, error) {
	const depth = 500
	var best source
	most := 0
	for _, src := range f.sources {
		count, seen := 0, 0
		for record := range src.filledLines() {
			if fits(record.Cells) {
				count++
			}
			if seen++; seen == depth {
				break
			}
		}
		if count > 0 && most > 0 && src.delimiter == "" {
			return nil, fmt.Errorf("%s: both %s and %s have such rows; paste them one below another", f.file, best.name, src.name)
		}
		if count > most {
			best, most = src, count
		}
	}
	if most == 0 {
		return nil, nil
	}
	var records []Record
	for record := range best.filledLines() {
		if records = append(records, record); len(records) > mostRows {
			return nil, fmt.Errorf("%s: %w", f.file, errRows)
		}
	}
	return records, nil
}

func (src source) filledLines() iter.Seq[Record] {
	return func(yield func(Record) bool) {
		for number, line := range src.lines {
			if !slices.ContainsFunc(line, Value.Filled) {
				continue
			}
			record := Record{number, make([]Value, len(line))}
			for i, value := range line {
				record.Cells[i] = value.tidy()
			}
			if !yield(record) {
				return
			}
		}
	}
}
