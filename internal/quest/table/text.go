package table

import (
	"bytes"
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// mostColumns is the width of an Excel worksheet.
const mostColumns = 16384

func parseText(data []byte, schema *Schema) (*Table, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(guessEncoding(data).NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(decoded))
	var sources []source
	for _, delimiter := range []byte(",;\t") {
		sources = append(sources, source{fmt.Sprintf("the rows split at %q", delimiter), records(text, delimiter), true})
	}
	return schema.read(sources)
}

// guessEncoding is for a file with no byte order mark. In UTF-16, delimiters
// and line ends have a zero byte, and its place tells the order.
func guessEncoding(data []byte) encoding.Encoding {
	const strayZeros = 2
	switch wide := bytes.Count(data, []byte{0}) > strayZeros; {
	case wide && bytes.IndexByte(data, 0)%2 == 1:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case wide:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return encoding.Nop
	}
	return charmap.Windows1251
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
