package gamefile

import (
	"encoding/hex"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"gemfall/components/tuning"
	"gemfall/internal/wording"
)

// maxText bounds a name or a tip, which a screen must lay out.
const maxText = 500

// keysIn returns the keys that a struct declares, each with its field's index.
// A lone key with no name is written in the struct's place.
func keysIn(t reflect.Type) (keys []tuning.Key, fields []int) {
	for field := range t.Fields() {
		if _, declared := field.Tag.Lookup("key"); declared {
			keys, fields = append(keys, tuning.KeyOf(field, "")), append(fields, field.Index[0])
		}
	}
	return keys, fields
}

// decode checks an entry against its key's declaration, and stores it.
func (f *File) decode(into reflect.Value, key tuning.Key, e *entry) error {
	err := f.store(into, key, e)
	if _, placed := errors.AsType[*Error](err); err != nil && !placed {
		return f.errorf(e.offset, "%s %v", e.path, err)
	}
	return err
}

func (f *File) store(into reflect.Value, key tuning.Key, e *entry) (err error) {
	switch field := into.Addr().Interface().(type) {
	case *bool:
		if *field = e.text == "true"; e.kind != unstable.Bool {
			return e.mustBe(rangeOf(key, into.Type()))
		}
	case *tuning.Color:
		rgb, err := hex.DecodeString(strings.TrimPrefix(e.text, "#"))
		if e.kind != unstable.String || err != nil || len(rgb) != len(field) {
			return e.mustBe(rangeOf(key, into.Type()))
		}
		*field = tuning.Color(rgb)
	case *tuning.Picture:
		field.Name, field.Image, err = pictures.load(f, e)
	case *tuning.Backdrop:
		field.Name, field.Image, err = backdrops.load(f, e)
	case *tuning.Sound:
		field.Name, field.Recording, err = sounds.load(f, e)
	case *tuning.Text:
		if *field = (tuning.Text{}); e.isTable() {
			err = f.storeTable(into, e)
		} else {
			field.English, err = e.string()
		}
		if max(utf8.RuneCountInString(field.English), utf8.RuneCountInString(field.Russian)) > maxText {
			return fmt.Errorf("is over the limit of %d characters", maxText)
		}
	case *tuning.Weights:
		numbers, err := e.numbers(key)
		if *field = (tuning.Weights{Count: len(numbers)}); copy(field.Of[:], numbers) < len(numbers) {
			return fmt.Errorf("has %d numbers, but there are only %d colours", len(numbers), len(field.Of))
		}
		return err
	case *[]int:
		*field, err = e.numbers(key)
	case *[][2]string:
		*field, err = e.pairs()
	case *[]tuning.Amount:
		if *field = nil; !e.isTable() {
			return e.mustBe(rangeOf(key, into.Type()))
		}
		for _, amount := range e.fields {
			*field = append(*field, tuning.Amount{Name: amount.name})
			if err := f.decode(reflect.ValueOf(&(*field)[len(*field)-1].Count).Elem(), key, amount); err != nil {
				return err
			}
		}
	case *map[string]string:
		if *field == nil {
			*field = map[string]string{}
		}
		(*field)[e.name], err = e.string()
	default:
		return f.storeByKind(into, key, e)
	}
	return err
}

func (f *File) storeByKind(into reflect.Value, key tuning.Key, e *entry) error {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return f.store(into.Elem(), key, e)
	case reflect.Struct:
		return f.storeTable(into, e)
	case reflect.Int:
		n, err := e.number(key)
		into.SetInt(int64(n))
		return err
	case reflect.Slice:
		return storeTexts(into, key, e)
	default:
		return storeText(into, key, e.value)
	}
}

func storeText(into reflect.Value, key tuning.Key, v value) error {
	text, err := v.string()
	if len(key.Choices) > 0 {
		text, err = v.word(key.Choices)
	} else if key.Names {
		text = asName(text)
	}
	into.SetString(text)
	return err
}

func storeTexts(into reflect.Value, key tuning.Key, e *entry) error {
	items, err := e.list()
	if items.len() > maxListItems {
		return fmt.Errorf("is over the limit of %d items", maxListItems)
	}
	into.Set(reflect.MakeSlice(into.Type(), items.len(), items.len()))
	seen := map[string]bool{}
	for i := 0; i < items.len() && err == nil; i++ {
		err = storeText(into.Index(i), key, value{kind: unstable.String, text: items.text(i)})
		if word := into.Index(i).String(); len(key.Choices) > 0 || key.Names {
			if seen[word] {
				return fmt.Errorf("has %.40q twice", word)
			}
			seen[word] = true
		}
	}
	return err
}

// storeTable fills those of a struct's fields that a table sets.
func (f *File) storeTable(into reflect.Value, e *entry) error {
	keys, fields := keysIn(into.Type())
	if len(keys) == 1 && keys[0].Name == "" {
		return f.store(into.Field(fields[0]), keys[0], e)
	}
	if e.kind == unstable.Bool && !e.isOff() { // true is a table that leaves every key out
		return nil
	}
	if !e.isTable() || len(keys) == 0 {
		return e.mustBe(rangeOf(tuning.Key{}, into.Type()))
	}
	names := namesOf(keys)
	for _, field := range e.fields {
		i := slices.Index(names, field.name)
		if i < 0 {
			return f.errorf(field.offset, "unknown key %s; %s", field.path, wording.Suggest(field.name, names))
		}
		if err := f.decode(into.Field(fields[i]), keys[i], field); err != nil {
			return err
		}
	}
	return nil
}

func namesOf(keys []tuning.Key) (names []string) {
	for _, key := range keys {
		names = append(names, key.Name)
	}
	return names
}

func (v value) numbers(key tuning.Key) (numbers []int, err error) {
	items, err := v.values("a list of whole numbers")
	for i := 0; i < len(items) && err == nil; i++ {
		numbers = append(numbers, 0)
		if numbers[i], err = items[i].number(key); err != nil {
			err = fmt.Errorf("has an item that %w", err)
		}
	}
	return numbers, err
}

func (v value) pairs() (pairs [][2]string, err error) {
	const want = `a list of pairs of names, such as [["line", "bomb"]]`
	items, err := v.values(want)
	for _, item := range items {
		names, err := item.list()
		if err != nil || names.len() != 2 {
			return nil, v.mustBe(want)
		}
		pairs = append(pairs, [2]string{asName(names.text(0)), asName(names.text(1))})
	}
	return pairs, err
}
