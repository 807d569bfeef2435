package table

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Value is what a cell holds.
type Value struct {
	// Text is what the spreadsheet shows.
	Text string
	// Stored is the number behind the text, if a format hides it: a time of
	// 1:24:02 may be shown as 1:24.
	Stored string
	kind   kind
}

// kind is what a workbook says that a cell is. In CSV all is text.
type kind uint8

const (
	kindText kind = iota
	kindNumber
	kindError
	kindUncomputed
)

// Filled reports whether anything was entered in the cell.
func (v Value) Filled() bool { return strings.TrimSpace(v.Text) != "" || v.kind == kindUncomputed }

// Line is Text with every run of spaces and line breaks as one space.
func (v Value) Line() string { return strings.Join(strings.Fields(v.Text), " ") }

// errorValue is how English and Russian spreadsheets write a failed formula in CSV.
var errorValue = regexp.MustCompile(`(?i)^(?:#(?:N/A|Н/Д|NAME\?|ИМЯ\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|ССЫЛКА?|ЗНАЧ|ДЕЛ/0|ЧИСЛО|ПУСТО|ПЕРЕНОС|ВЫЧИСЛ|ОШИБКА)!)|(?:Err|Ошибка):5\d\d)$`)

// Damage says why what the cell should hold is lost, or is "". It ends a
// sentence that starts with the cell's name.
func (v Value) Damage() string {
	switch {
	case v.kind == kindUncomputed:
		return "is a formula with no value; open the file in a spreadsheet and save it, or type the value"
	case v.kind == kindError || errorValue.MatchString(v.Text):
		return "is the error value " + v.Text + "; mend its formula, or type the value"
	}
	return ""
}

const months = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|февр?|мар|апр|май|июн|июл|авг|сент?|окт|нояб?|дек)`

var (
	// retypedText is what a spreadsheet writes in CSV for 1.5, 5-30 or a long number.
	retypedText = regexp.MustCompile(`(?i)^(?:\d\d?[-.]` + months + `(?:[-.]\d\d)?|` + months + `[-.]\d\d|-?\d(?:[.,]\d+)?e[-+]\d\d+)$`)
	// keptNumber is shown as it was typed: from twelve digits on, Excel shows an exponent.
	keptNumber = regexp.MustCompile(`^-?\d{1,11}$`)
)

// Retyped reports whether a spreadsheet has made a date, an exponent or a
// formatted number of the cell, so that its text may not be what was typed.
func (v Value) Retyped() bool {
	if v.kind == kindNumber && v.Text != "" {
		return v.Stored != "" && strings.TrimSuffix(v.Stored, ".0") != v.Text || !keptNumber.MatchString(v.Text)
	}
	return retypedText.MatchString(v.Text)
}

func (v Value) tidy() Value {
	v.Text = clean(v.Text)
	return v
}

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
