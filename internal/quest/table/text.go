package table

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// mostColumns is the width of an Excel worksheet.
const mostColumns = 16384

// Encoding is the name of a text encoding, as a web page would give it.
type Encoding string

// DefaultEncoding is what Russian Excel saves CSV in.
const DefaultEncoding Encoding = "windows-1251"

// Validate refuses a name that no encoding has.
func (e Encoding) Validate() error {
	_, err := e.lookUp()
	return err
}

func (e Encoding) lookUp() (encoding.Encoding, error) {
	found, err := htmlindex.Get(string(e))
	if err != nil {
		return nil, fmt.Errorf("%.40q is not an encoding; try windows-1251, windows-1252, koi8-r or cp866", e)
	}
	return found, nil
}

var byteOrderMarks = []string{"\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"}

func (f *File) parseText(data []byte, fallback Encoding) (err error) {
	charset := encoding.Nop
	marked := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	wide := strings.HasPrefix(strings.ToLower(string(fallback)), "utf-16") // its text can be valid UTF-8 too
	if (wide || !utf8.Valid(data)) && !slices.ContainsFunc(byteOrderMarks, marked) {
		if charset, err = fallback.lookUp(); err != nil {
			return err
		}
		if !wide {
			f.Notef("it is not Unicode, so it was read as %s; if letters come out wrong, name its encoding with --encoding", fallback)
		}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(charset.NewDecoder()), data)
	if err != nil {
		return err
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(decoded))
	for _, delimiter := range []byte("\t,;") {
		name := fmt.Sprintf("the rows split at %q", delimiter)
		f.sources = append(f.sources, source{name, records(text, delimiter), lines(text, delimiter), string(delimiter)})
	}
	return nil
}

// lines splits text in which quotes mean nothing past their own line.
func lines(text string, delimiter byte) iter.Seq2[int, []Value] {
	return func(yield func(int, []Value) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			for _, record := range records(line, delimiter) {
				if !yield(number, record) {
					return
				}
			}
		}
	}
}

// records splits CSV. It stands in for encoding/csv, which either refuses a
// hand-typed `"Луна" cafe` or lets its quote swallow the rows that follow, and
// which does not count blank rows as a spreadsheet does.
func records(text string, delimiter byte) iter.Seq2[int, []Value] {
	return func(yield func(int, []Value) bool) {
		var record []Value
		for number, rest := 1, text; rest != ""; number++ {
			record = record[:0]
			for more := true; more; {
				var field string
				field, rest = cutField(rest, delimiter)
				more = rest != "" && rest[0] == delimiter
				rest = rest[min(1, len(rest)):]
				if len(record) < mostColumns {
					record = append(record, Value{Text: field})
				}
			}
			if len(record) == 1 && record[0].Text == "" {
				continue
			}
			if !yield(number, record) {
				return
			}
		}
	}
}

// cutField returns the first field, and the rest from its delimiter or line
// end on. Quotes that do not enclose the whole field are part of its text.
func cutField(text string, delimiter byte) (field, rest string) {
	if inside, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`); quoted {
		if end := closingQuote(inside); end >= 0 {
			rest = strings.TrimLeft(inside[end+1:], " ")
			if rest == "" || rest[0] == delimiter || rest[0] == '\n' {
				return strings.ReplaceAll(inside[:end], `""`, `"`), rest
			}
		}
	}
	end := 0
	for end < len(text) && text[end] != delimiter && text[end] != '\n' {
		end++
	}
	return text[:end], text[end:]
}

// closingQuote returns the place of the first quote that is not doubled, or -1.
func closingQuote(text string) int {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if !strings.HasPrefix(text[i+1:], `"`) {
			return i
		}
		i++
	}
	return -1
}
