package gamefile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"gemfall/components/tuning"
	"gemfall/internal/wording"
)

// value is a TOML value, copied out of the parser's reused nodes.
type value struct {
	kind  unstable.Kind
	start int
	text  string
	items list
	// fields are a table's keys, in the order of the file.
	fields []*entry
}

func (v value) isTable() bool { return v.kind == unstable.InlineTable }

// isOff reports whether the value is false, which takes something off a piece.
func (v value) isOff() bool { return v.kind == unstable.Bool && v.text == "false" }

// isBlank reports whether the value is an empty text or list.
func (v value) isBlank() bool {
	return v.kind == unstable.String && v.text == "" || v.kind == unstable.Array && v.items.len() == 0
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
	if whole, fraction, _ := strings.Cut(v.text, "."); v.kind == unstable.Float && fraction != "" && strings.Trim(fraction, "0") == "" {
		v.kind, v.text = unstable.Integer, whole // a spreadsheet or a script writes 60 as 60.0
	}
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
	word := asName(text)
	if err == nil && !slices.Contains(choices, word) {
		err = fmt.Errorf("cannot be %.30q; %s", text, wording.Suggest(word, choices))
	}
	return word, err
}

func (v value) list() (list, error) {
	if v.kind != unstable.Array || v.items.mixed {
		return list{}, v.mustBe(`a list of texts, such as ["a", "b"]`)
	}
	return v.items, nil
}

// values returns the items of a short list that is not of texts.
func (v value) values(want string) ([]value, error) {
	if v.kind != unstable.Array || len(v.items.values) != v.items.len() {
		return nil, v.mustBe(want)
	}
	return v.items.values, nil
}

// number returns a whole number in a key's range.
func (v value) number(key tuning.Key) (int, error) {
	n, err := v.integer()
	if err == nil && (n < int64(key.Min) || n > int64(key.Max)) {
		err = fmt.Errorf("is %d, but must be %s", n, bounds(key))
	}
	return int(n), err
}

func asName(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
