package syntax

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"gemfall/internal/wording"
)

// Value is a TOML value, copied out of the parser's reused nodes.
type Value struct {
	Kind unstable.Kind
	Text string
	// Fields are a table's keys, in the order of the file.
	Fields []*Entry

	start int
	items List
}

func (v Value) IsTable() bool { return v.Kind == unstable.InlineTable }

// IsOff reports whether the value is false, which takes something off a piece.
func (v Value) IsOff() bool { return v.Kind == unstable.Bool && v.Text == "false" }

// IsBlank reports whether the value is an empty text or list.
func (v Value) IsBlank() bool {
	return v.Kind == unstable.String && v.Text == "" || v.Kind == unstable.Array && v.items.Len() == 0
}

func (v Value) MustBe(want error) error {
	got := wording.Errorf("%.30s", v.Text)
	switch v.Kind {
	case unstable.String:
		got = wording.Errorf("the text %.30q", v.Text)
	case unstable.Array:
		got = wording.Errorf("this list")
	case unstable.InlineTable:
		got = wording.Errorf("a table")
	}
	return wording.Errorf("must be %s, not %s", want, got)
}

func (v Value) Integer() (int64, error) {
	if whole, fraction, _ := strings.Cut(v.Text, "."); v.Kind == unstable.Float && fraction != "" && strings.Trim(fraction, "0") == "" {
		v.Kind, v.Text = unstable.Integer, whole // a spreadsheet or a script writes 60 as 60.0
	}
	if v.Kind != unstable.Integer {
		return 0, v.MustBe(wording.Errorf("a whole number"))
	}
	n, err := strconv.ParseInt(v.Text, 0, 64)
	if errors.Is(err, strconv.ErrRange) {
		return 0, wording.Errorf("is %.30s, which does not fit in 64 bits", v.Text)
	}
	if digits := strings.TrimLeft(v.Text, "+-"); err != nil || len(digits) > 1 && digits[0] == '0' && digits[1] <= '_' {
		return 0, v.MustBe(wording.Errorf("a whole number with no leading zero"))
	}
	return n, nil
}

func (v Value) AsText() (string, error) {
	if v.Kind != unstable.String {
		return "", v.MustBe(wording.Errorf("text in quotes"))
	}
	return v.Text, nil
}

func (v Value) Word(choices []string) (string, error) {
	text, err := v.AsText()
	word := AsName(text)
	if err == nil && !slices.Contains(choices, word) {
		err = wording.Errorf("cannot be %.30q; %s", text, wording.Suggest(word, choices))
	}
	return word, err
}

func (v Value) List() (List, error) {
	if v.Kind != unstable.Array || v.items.mixed {
		return List{}, v.MustBe(wording.Errorf(`a list of texts, such as ["a", "b"]`))
	}
	return v.items, nil
}

// Values returns the items of a short list that is not of texts.
func (v Value) Values(want error) ([]Value, error) {
	if v.Kind != unstable.Array || len(v.items.values) != v.items.Len() {
		return nil, v.MustBe(want)
	}
	return v.items.values, nil
}

func AsName(text string) string { return strings.ToLower(strings.TrimSpace(text)) }
