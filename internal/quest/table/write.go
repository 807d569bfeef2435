package table

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

var plainNumber = regexp.MustCompile(`^[-+]\d+(?:\.\d+)?$`)

// IsFormula reports whether a spreadsheet would run a text that it met in CSV.
func IsFormula(text string) bool {
	return text != "" && bytes.IndexByte([]byte("=+-@\t\r"), text[0]) >= 0 && !plainNumber.MatchString(text)
}

// CSV returns rows as UTF-8. An apostrophe disarms any formula.
func CSV(rows [][]string, delimiter rune) []byte {
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	writer.Comma, writer.UseCRLF = delimiter, true
	for _, row := range rows {
		fields := make([]string, len(row))
		for i, text := range row {
			if fields[i] = text; IsFormula(text) {
				fields[i] = "'" + text
			}
		}
		_ = writer.Write(fields) // a buffer takes everything
	}
	writer.Flush()
	return out.Bytes()
}

// ExcelCSV is CSV with the byte order mark without which Excel garbles Cyrillic.
func ExcelCSV(rows [][]string, delimiter rune) []byte {
	return append([]byte("\ufeff"), CSV(rows, delimiter)...)
}

// Worksheet is a tab of a workbook. Its first row is the header.
type Worksheet struct {
	Name   string
	Widths []float64 // in characters
	Rows   [][]string
}

// XLSX returns a workbook whose cells are all text. The empty ones are too, so
// that Excel does not turn an answer typed there into a date.
func XLSX(sheets ...Worksheet) ([]byte, error) {
	const textFormat = 49
	file := excelize.NewFile()
	defer func() { _ = file.Close() }()
	body, bodyErr := file.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{Vertical: "top", WrapText: true}})
	head, headErr := file.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true, Color: "FFFFFF"},
		Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"4B32C3"}},
	})
	if err := errors.Join(bodyErr, headErr, file.SetSheetName(file.GetSheetName(0), sheets[0].Name)); err != nil {
		return nil, err
	}
	for _, sheet := range sheets {
		if err := sheet.addTo(file, head, body); err != nil {
			return nil, err
		}
	}
	out, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func (w Worksheet) addTo(file *excelize.File, head, body int) error {
	_, err := file.NewSheet(w.Name)
	errs := []error{err, file.SetPanes(w.Name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})}
	for x, width := range w.Widths {
		column, _ := excelize.ColumnNumberToName(x + 1)
		errs = append(errs, file.SetColWidth(w.Name, column, column, width), file.SetColStyle(w.Name, column, body))
	}
	for y, row := range w.Rows {
		for x, text := range row {
			cell, _ := excelize.CoordinatesToCellName(x+1, y+1)
			if utf8.RuneCountInString(text) > excelize.TotalCellChars { // it would be cut short
				return fmt.Errorf("%s, %.20s: a text is over the %d characters that a spreadsheet's cell holds", w.Name, row[0], excelize.TotalCellChars)
			}
			if text != "" {
				errs = append(errs, file.SetCellStr(w.Name, cell, text))
			}
			if y == 0 {
				errs = append(errs, file.SetCellStyle(w.Name, cell, cell, head))
			}
		}
	}
	return errors.Join(errs...)
}
