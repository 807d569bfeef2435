package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"slices"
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

func parseWorkbook(data []byte) (sources []source, err error) {
	defer func() {
		if cause := recover(); cause != nil { // excelize trusts the indexes in a file
			sources, err = nil, damaged(fmt.Errorf("%v", cause))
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

	names := file.GetSheetList()
	parts, err := worksheetParts(file)
	if err != nil {
		return nil, damaged(err)
	}
	book := workbook{File: file}
	for _, name := range names {
		if visible, _ := file.GetSheetVisible(name); !visible {
			continue
		}
		facts, err := readFacts(parts[name])
		if err != nil {
			return nil, damaged(err)
		}
		records := each(book.records(name, facts))
		sources = append(sources, source{name: fmt.Sprintf("the worksheet %q", name), records: records, lines: records})
	}
	if len(sources) == 0 {
		return nil, damaged(errors.New("it has no worksheet"))
	}
	return sources, book.err
}

func each(records []Record) iter.Seq2[int, []Value] {
	return func(yield func(int, []Value) bool) {
		for _, record := range records {
			if !yield(record.Number, record.Cells) {
				return
			}
		}
	}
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
func (b *workbook) records(name string, facts cellFacts) (records []Record) {
	shown, err := b.Rows(name)
	stored, _ := b.Rows(name)
	if err != nil {
		return nil // a chart has a tab too, but no rows
	}
	var merged []mergedCell
	for number := 1; b.err == nil && shown.Next() && stored.Next(); number++ {
		texts, raws := b.columns(shown, false), b.columns(stored, true)
		if len(texts) == 0 {
			continue
		}
		cells := make([]Value, len(texts))
		for i, text := range texts {
			at := place{i + 1, number}
			cells[i] = Value{Text: text, kind: facts.kinds[at]}
			if i < len(raws) && raws[i] != text {
				cells[i].Stored = raws[i]
			}
			if last := facts.mergedTo[at]; last > number {
				merged = append(merged, mergedCell{cells[i], i, last})
			}
		}
		merged = slices.DeleteFunc(merged, func(m mergedCell) bool { return m.lastRow < number })
		for _, m := range merged {
			missing := max(0, m.index+1-len(cells))
			cells = append(cells, make([]Value, missing)...)
			cells[m.index] = m.Value
			b.spend(missing+1, len(m.Text))
		}
		records = append(records, Record{number, cells})
	}
	if err := shown.Error(); err != nil {
		b.err = damaged(err)
	}
	return records
}

// mergedCell is shown in several rows, and so belongs to each.
type mergedCell struct {
	Value
	index, lastRow int
}

func (b *workbook) columns(rows *excelize.Rows, raw bool) []string {
	texts, err := rows.Columns(excelize.Options{RawCellValue: raw})
	for _, text := range texts {
		b.spend(1, len(text))
	}
	if err != nil {
		b.err = damaged(err)
	}
	return texts
}

func (b *workbook) spend(cells, text int) {
	if b.cells, b.text = b.cells+cells, b.text+text; b.cells > mostCells || b.text > mostUnpacked {
		b.err = errExpands
	}
}
