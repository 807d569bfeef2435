package gamefile

import (
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"gemfall/components/tuning"
)

// value is a TOML value, copied out of the parser's reused nodes.
type value struct {
	kind  unstable.Kind
	start int
	text  string
	items list
}

// maxListItems bounds a list in a tuning, which every round and replay copies.
const maxListItems = 100_000

func (v value) mustBe(want string) error {
	got := fmt.Sprintf("%.30s", v.text)
	switch v.kind {
	case unstable.String:
		got = fmt.Sprintf("the text %.30q", v.text)
	case unstable.Array:
		got = "this list"
	case unstable.InlineTable:
		got = "a table"
	}
	return fmt.Errorf("must be %s, not %s", want, got)
}

func (v value) integer() (int64, error) {
	if v.kind != unstable.Integer {
		return 0, v.mustBe("a whole number")
	}
	n, err := strconv.ParseInt(v.text, 0, 64)
	if errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("is %.30s, which does not fit in 64 bits", v.text)
	}
	if digits := strings.TrimLeft(v.text, "+-"); err != nil || len(digits) > 1 && digits[0] == '0' && digits[1] <= '_' {
		return 0, v.mustBe("a whole number with no leading zero")
	}
	return n, nil
}

func (v value) string() (string, error) {
	if v.kind != unstable.String {
		return "", v.mustBe("text in quotes")
	}
	return v.text, nil
}

func (v value) word(choices []string) (string, error) {
	text, err := v.string()
	word := strings.ToLower(strings.TrimSpace(text))
	if err == nil && !slices.Contains(choices, word) {
		err = fmt.Errorf("cannot be %.30q; %s", text, Suggest(word, choices))
	}
	return word, err
}

func (v value) list() (list, error) {
	if v.kind != unstable.Array || v.items.mixed {
		return list{}, v.mustBe(`a list of texts, such as ["a", "b"]`)
	}
	return v.items, nil
}

// assign checks an entry against its key's declaration, and stores it.
func assign(key tuning.Key, set *tuning.Set, e entry) error {
	field := key.In(set)
	switch field.Kind() {
	case reflect.Int:
		n, err := e.integer()
		if err == nil && (n < int64(key.Min) || n > int64(key.Max)) {
			err = fmt.Errorf("is %d, but must be %s", n, Range(key))
		}
		field.SetInt(n)
		return err
	case reflect.Bool:
		if e.kind != unstable.Bool {
			return e.mustBe(Range(key))
		}
		field.SetBool(e.text == "true")
	case reflect.Array:
		rgb, err := hex.DecodeString(strings.TrimPrefix(e.text, "#"))
		if e.kind != unstable.String || err != nil || len(rgb) != 3 {
			return e.mustBe(Range(key))
		}
		field.Set(reflect.ValueOf(tuning.Color(rgb)))
	case reflect.Slice:
		items, err := e.list()
		if items.len() > maxListItems {
			return fmt.Errorf("is over the limit of %d items", maxListItems)
		}
		texts := make([]string, items.len())
		for i := range texts {
			texts[i] = items.text(i)
		}
		field.Set(reflect.ValueOf(texts))
		return err
	case reflect.Map:
		text, err := e.string()
		if field.IsNil() {
			field.Set(reflect.MakeMap(field.Type()))
		}
		field.SetMapIndex(reflect.ValueOf(e.name), reflect.ValueOf(text))
		return err
	default:
		text, err := e.string()
		if len(key.Choices) > 0 {
			text, err = e.word(key.Choices)
		}
		field.SetString(text)
		return err
	}
	return nil
}

// Range says in words what a key may hold.
func Range(key tuning.Key) string {
	switch kind := key.In(&tuning.Set{}).Kind(); {
	case kind == reflect.Int:
		return fmt.Sprintf("from %d to %d %s", key.Min, key.Max, key.Unit)
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Array:
		return `a colour, as "#rrggbb"`
	case kind == reflect.Slice:
		return "a list of texts"
	case kind == reflect.Map:
		return "a text for each cell"
	case len(key.Choices) > 0:
		return "one of " + strings.Join(key.Choices, ", ")
	default:
		return "rows of tokens"
	}
}

// Literal returns a key's value as TOML. For a table of free keys it returns
// the table's lines.
func Literal(key tuning.Key, set *tuning.Set) string {
	switch v := key.In(set).Interface().(type) {
	case tuning.Color:
		return `"#` + hex.EncodeToString(v[:]) + `"`
	case tuning.BoardText:
		return boardLiteral(string(v))
	case tuning.Curve:
		return quote(string(v))
	case string:
		return quote(v)
	case []string:
		quoted := make([]string, len(v))
		for i, text := range v {
			quoted[i] = quote(text)
		}
		return "[" + strings.Join(quoted, ", ") + "]"
	case map[string]string:
		var lines []string
		for _, name := range slices.Sorted(maps.Keys(v)) {
			lines = append(lines, name+" = "+quote(v[name]))
		}
		return strings.Join(lines, "\n")
	default:
		return fmt.Sprint(v)
	}
}

// boardLiteral writes a board in one standard way, so that equal boards give
// equal text.
func boardLiteral(text string) string {
	var rows strings.Builder
	for line := range strings.Lines(strings.ToUpper(text)) {
		if tokens := strings.Fields(line); len(tokens) > 0 {
			rows.WriteString(strings.Join(tokens, " ") + "\n")
		}
	}
	if rows.Len() == 0 {
		return `""`
	}
	return `"""` + "\n" + rows.String() + `"""`
}

// quote writes a TOML string. Go's own quoting has escapes that TOML lacks.
func quote(text string) string {
	var out strings.Builder
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r < ' ' || r == 0x7f:
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String() + `"`
}
