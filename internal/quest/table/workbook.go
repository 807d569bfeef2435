package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"strings"

	"github.com/xuri/excelize/v2"
)

// What a workbook may expand to. A few kilobytes of zip can stand for
// gigabytes, as bytes, as XML tags, or as cells that all show one long text.
const (
	mostUnpacked = 32 << 20
	mostXML      = 16 << 20
	// mostTags counts attributes too.
	mostTags = 750_000
	// longestTag is for a tag and the text after it; the longest cell fits.
	longestTag = 512 << 10
	// mostHeldTags is for the parts other than worksheets, which are held whole.
	mostHeldTags = 250_000
	mostCells    = 2_000_000
)

var errExpands = fmt.Errorf("the workbook is over the limit when unpacked: %d MB in all, %d MB of XML or %d tags; "+
	"copy the table to a new workbook, or save it as CSV", mostUnpacked>>20, mostXML>>20, mostTags)

func damaged(err error) error {
	return fmt.Errorf("this is not a readable xlsx workbook (%w); save it as xlsx or CSV", err)
}

func parseWorkbook(data []byte, schema *Schema) (t *Table, err error) {
	defer func() {
		if cause := recover(); cause != nil { // excelize trusts the indexes in a file
			t, err = nil, damaged(fmt.Errorf("%v", cause))
		}
	}()
	if err := measure(data); err != nil {
		return nil, err
	}
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: mostUnpacked, UnzipXMLSizeLimit: mostUnpacked})
	if err != nil {
		return nil, damaged(err)
	}
	defer func() { _ = file.Close() }()

	book := workbook{File: file}
	var sources []source
	for _, name := range file.GetSheetList() {
		if visible, _ := file.GetSheetVisible(name); visible {
			sources = append(sources, source{name: fmt.Sprintf("the worksheet %q", name), records: book.records(name)})
		}
	}
	if len(sources) == 0 {
		return nil, damaged(errors.New("it has no worksheet"))
	}
	if t, err = schema.read(sources); book.err != nil {
		return nil, book.err
	}
	return t, err
}

// measure refuses a workbook that would expand hugely, before it is parsed.
func measure(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	room := uint64(mostUnpacked)
	var xml, tags, heldTags, longestString, widestRow int
	for _, part := range archive.File {
		// The zip reader stops at a part's stated size, so that can be trusted.
		if part.UncompressedSize64 > room {
			return errExpands
		}
		room -= part.UncompressedSize64
		content, err := unpack(part)
		if err != nil {
			return damaged(err)
		}
		name := strings.ToLower(part.Name)
		if strings.Contains(name, "/media/") {
			continue
		}
		n := bytes.Count(content, []byte("<")) + bytes.Count(content, []byte("="))
		if xml, tags = xml+len(content), tags+n; xml > mostXML || tags > mostTags || longest(content, "<", size) > longestTag {
			return errExpands
		}
		if strings.Contains(name, "/worksheets/") {
			widestRow = max(widestRow, longest(content, "row>", func(row []byte) int { return bytes.Count(row, []byte("v>")) / 2 }))
		} else {
			heldTags += n
		}
		if strings.Contains(name, "sharedstrings") {
			longestString = max(longestString, longest(content, "si>", size))
		}
		if heldTags > mostHeldTags || longestString*widestRow > mostUnpacked {
			return errExpands
		}
	}
	return nil
}

func unpack(part *zip.File) ([]byte, error) {
	reader, err := part.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = reader.Close() }()
	content := make([]byte, part.UncompressedSize64)
	if _, err := io.ReadFull(reader, content); err != nil {
		return nil, &fs.PathError{Op: "unpack", Path: clean(part.Name), Err: err}
	}
	return content, nil
}

func size(stretch []byte) int { return len(stretch) }

// longest returns the greatest length of a stretch between two separators.
func longest(content []byte, separator string, length func([]byte) int) (most int) {
	for stretch := range bytes.SplitSeq(content, []byte(separator)) {
		most = max(most, length(stretch))
	}
	return most
}

// workbook streams worksheets, and keeps the first error.
type workbook struct {
	*excelize.File
	cells, text int
	err         error
}

// records reads a worksheet twice at once: as shown, and as stored.
func (b *workbook) records(name string) iter.Seq2[int, []Value] {
	return func(yield func(int, []Value) bool) {
		shown, err := b.Rows(name)
		stored, _ := b.Rows(name)
		if err != nil {
			return // a chart has a tab too, but no rows
		}
		var record []Value
		for number := 1; b.err == nil && shown.Next() && stored.Next(); number++ {
			texts, raws := b.columns(shown, false), b.columns(stored, true)
			record = record[:0]
			for i, text := range texts {
				value := Value{Text: text}
				if i < len(raws) && raws[i] != text {
					value.Stored = raws[i]
				}
				record = append(record, value)
			}
			if len(record) > 0 && !yield(number, record) {
				return
			}
		}
		if err := shown.Error(); err != nil {
			b.err = damaged(err)
		}
	}
}

func (b *workbook) columns(rows *excelize.Rows, raw bool) []string {
	texts, err := rows.Columns(excelize.Options{RawCellValue: raw})
	b.cells += len(texts)
	for _, text := range texts {
		b.text += len(text)
	}
	if err != nil {
		b.err = damaged(err)
	} else if b.cells > mostCells || b.text > mostUnpacked {
		b.err = errExpands
	}
	return texts
}
