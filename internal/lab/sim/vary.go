package sim

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
)

// maxVariants bounds the combinations, which multiply quickly.
const maxVariants = 1000

// Variant is a tuning to try, and the values that set it apart.
type Variant struct {
	Setup  *gamefile.Setup
	Values Values
}

// Value is a key's full name, and its value as the user wrote it.
type Value struct{ Key, Text string }

// Values are in the order of the flags.
type Values []Value

func (values Values) String() string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = v.Key + "=" + v.Text
	}
	return strings.Join(words, " ")
}

// MarshalJSON writes an object, in which numbers and switches keep their type.
func (values Values) MarshalJSON() ([]byte, error) {
	object := map[string]json.RawMessage{}
	for _, v := range values {
		if object[v.Key] = []byte(v.Text); !json.Valid(object[v.Key]) {
			object[v.Key], _ = json.Marshal(v.Text) // a string cannot fail
		}
	}
	return json.Marshal(object)
}

// Vary returns a variant for each combination of flags such as
// "board.colors=5,6". The last flag changes fastest.
func Vary(setup *gamefile.Setup, flags []string) ([]Variant, error) {
	combinations := []Values{nil}
	for _, flag := range flags {
		name, list, _ := strings.Cut(flag, "=")
		texts := strings.Split(list, ",")
		key, err := gamefile.FindKey(setup.Game, strings.TrimSpace(name))
		switch {
		case slices.ContainsFunc(texts, func(text string) bool { return strings.TrimSpace(text) == "" }):
			return nil, fmt.Errorf("--vary %.60q lacks a value; write TABLE.KEY=A,B,C, such as board.colors=5,6", flag)
		case err != nil:
			return nil, fmt.Errorf("--vary: %w", err)
		case slices.ContainsFunc(combinations[0], func(v Value) bool { return v.Key == key.String() }):
			return nil, fmt.Errorf("--vary: %s is given twice; list its values in one flag", key)
		case len(combinations)*len(texts) > maxVariants:
			return nil, fmt.Errorf("--vary: the limit is %d combinations", maxVariants)
		}
		var longer []Values
		for _, values := range combinations {
			for _, text := range texts {
				longer = append(longer, append(slices.Clip(values), Value{key.String(), strings.TrimSpace(text)}))
			}
		}
		combinations = longer
	}
	variants := make([]Variant, len(combinations))
	for i, values := range combinations {
		varied, err := with(setup, "--vary", values...)
		if err != nil {
			return nil, err
		}
		variants[i] = Variant{varied, values}
	}
	return variants, nil
}

// with returns the setup with some keys changed. Its errors name the source.
func with(setup *gamefile.Setup, source string, values ...Value) (*gamefile.Setup, error) {
	files := make([]*gamefile.File, len(values))
	for i, v := range values {
		var err error
		if files[i], err = gamefile.Setting(source, v.Key, v.Text); err != nil {
			return nil, err
		}
	}
	return setup.With(files...)
}
