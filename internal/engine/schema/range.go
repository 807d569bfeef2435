package schema

import (
	"reflect"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/wording"
)

// Range says in words what a key may hold.
func Range(key tuning.Key) error { return rangeOf(key, key.In(&tuning.Set{}).Type()) }

func bounds(key tuning.Key) error {
	return wording.Errorf(strings.TrimSpace("from %d to %d "+key.Unit), key.Min, key.Max)
}

func rangeOf(key tuning.Key, t reflect.Type) error {
	switch t {
	case reflect.TypeFor[tuning.Color]():
		return wording.Errorf(`a colour, as "#rrggbb"`)
	case reflect.TypeFor[tuning.Picture]():
		return wording.Errorf("a picture's name or a .png file")
	case reflect.TypeFor[tuning.Backdrop]():
		return wording.Errorf("a .png file, or one of %s", strings.Join(tuning.Sceneries, ", "))
	case reflect.TypeFor[tuning.Sound]():
		return wording.Errorf("a sound's name or a .wav or .ogg file")
	case reflect.TypeFor[tuning.BoardText]():
		return wording.Errorf("rows of tokens")
	case reflect.TypeFor[tuning.Text]():
		return wording.Errorf(`a text, or { en = "…", ru = "…" }`)
	case reflect.TypeFor[tuning.Weights](), reflect.TypeFor[[]int]():
		return wording.Errorf("a list of numbers %s", bounds(key))
	case reflect.TypeFor[[]tuning.Amount]():
		return wording.Errorf("a table such as { red = 20 }")
	case reflect.TypeFor[tuning.Share]():
		return wording.Errorf("a number from 0 to 1, such as 0.6 for 60 percent")
	case reflect.TypeFor[tuning.Stock]():
		return bounds(key)
	case reflect.TypeFor[tuning.Choice]():
		return wording.Errorf("a name, or a list of names")
	case reflect.TypeFor[[]tuning.Picture]():
		return wording.Errorf("a list of pictures")
	case reflect.TypeFor[[][2]string]():
		return wording.Errorf("a list of pairs of names")
	}
	switch choices := key.Choices; {
	case t.Kind() == reflect.Pointer:
		return rangeOf(key, t.Elem())
	case t.Kind() == reflect.Struct:
		return rangeOfTable(t)
	case t.Kind() == reflect.Int:
		return bounds(key)
	case t.Kind() == reflect.Bool:
		return wording.Errorf("true or false")
	case t.Kind() == reflect.Map:
		return wording.Errorf("a text for each cell")
	case t.Kind() == reflect.Slice && len(choices) > 0:
		return wording.Errorf("a list of %s", strings.Join(choices, ", "))
	case t.Kind() == reflect.Slice:
		return wording.Errorf("a list of texts")
	case len(choices) > 0:
		return wording.Errorf("one of %s", strings.Join(choices, ", "))
	case key.Names:
		return wording.Errorf("a name")
	default:
		return wording.Errorf("a text")
	}
}

func rangeOfTable(t reflect.Type) error {
	switch keys, fields := keysIn(t); {
	case len(keys) == 0:
		return wording.Errorf("true or false")
	case keys[0].Name == "":
		return rangeOf(keys[0], t.Field(fields[0]).Type)
	default:
		return wording.Errorf("a table of %s", strings.Join(namesOf(keys), ", "))
	}
}
