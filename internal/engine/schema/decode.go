package schema

import (
	"encoding/hex"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"gemfall/components/tuning"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/wording"
)

// MaxText bounds a name or a tip, which a screen must lay out.
const MaxText = 500

// keysIn returns the keys that a struct declares, each with its field's index.
// A lone key with no name is written in the struct's place.
func keysIn(t reflect.Type) (keys []tuning.Key, fields []int) {
	if known, ok := declared.Load(t); ok {
		return known.(declaration).keys, known.(declaration).fields
	}
	for field := range t.Fields() {
		if _, isKey := field.Tag.Lookup("key"); isKey {
			keys, fields = append(keys, tuning.KeyOf(field, "")), append(fields, field.Index[0])
		}
	}
	declared.Store(t, declaration{keys, fields})
	return keys, fields
}

// declared holds each struct's declaration, as reading its tags again would be a third of loading a level.
var declared sync.Map

type declaration struct {
	keys   []tuning.Key
	fields []int
}

// decode checks an entry against its key's declaration, and stores it.
func (f *Source) decode(into reflect.Value, key tuning.Key, e *syntax.Entry) error {
	err := f.store(into, key, e)
	if _, placed := errors.AsType[*syntax.Error](err); err != nil && !placed {
		return f.Errorf(e.Offset, "%s %v", e.Path, err)
	}
	return err
}

func (f *Source) store(into reflect.Value, key tuning.Key, e *syntax.Entry) (err error) {
	switch field := into.Addr().Interface().(type) {
	case *bool:
		if *field = e.Text == "true"; e.Kind != unstable.Bool {
			return e.MustBe(rangeOf(key, into.Type()))
		}
	case *tuning.Color:
		rgb, err := hex.DecodeString(strings.TrimPrefix(e.Text, "#"))
		if e.Kind != unstable.String || err != nil || len(rgb) != len(field) {
			return e.MustBe(rangeOf(key, into.Type()))
		}
		*field = tuning.Color(rgb)
	case *tuning.Picture:
		field.Name, field.Image, err = pictures.load(f, e)
	case *tuning.Backdrop:
		field.Name, field.Image, err = backdrops.load(f, e)
	case *tuning.Sound:
		field.Name, field.Recording, err = sounds.load(f, e)
	case *tuning.Text:
		if *field = (tuning.Text{}); e.IsTable() {
			err = f.storeTable(into, e)
		} else {
			field.English, err = e.AsText()
		}
		if max(utf8.RuneCountInString(field.English), utf8.RuneCountInString(field.Russian)) > MaxText {
			return wording.Errorf("is over the limit of %d characters", MaxText)
		}
	case *tuning.Weights:
		numbers, err := numbersOf(e.Value, key)
		if *field = (tuning.Weights{Count: len(numbers)}); copy(field.Of[:], numbers) < len(numbers) {
			return wording.Errorf("has %d numbers, but there are only %d colours", len(numbers), len(field.Of))
		}
		return err
	case *[]int:
		*field, err = numbersOf(e.Value, key)
	case *[][2]string:
		*field, err = pairsOf(e.Value)
	case *[]tuning.Amount:
		if *field = nil; !e.IsTable() {
			return e.MustBe(rangeOf(key, into.Type()))
		}
		for _, amount := range e.Fields {
			*field = append(*field, tuning.Amount{Name: amount.Name})
			if err := f.decode(reflect.ValueOf(&(*field)[len(*field)-1].Count).Elem(), key, amount); err != nil {
				return err
			}
		}
	case *tuning.Share:
		share, err := strconv.ParseFloat(e.Text, 64)
		if *field = tuning.Share(share); e.Kind != unstable.Float && e.Kind != unstable.Integer || err != nil || !(share >= 0 && share <= 1) { // written so, to refuse NaN
			return e.MustBe(rangeOf(key, into.Type()))
		}
	case *tuning.Stock:
		count, err := number(e.Value, key)
		if *field = slices.DeleteFunc(*field, func(had tuning.Amount) bool { return had.Name == e.Name }); count > 0 {
			*field = append(*field, tuning.Amount{Name: e.Name, Count: count})
		}
		return err
	case *tuning.Choice:
		if e.Kind != unstable.Array {
			*field = make(tuning.Choice, 1)
			return storeText(into.Index(0), key, e.Value)
		}
		err = storeTexts(into, tuning.Key{}, e) // a name that comes twice is twice as likely
		for i, name := range *field {
			(*field)[i] = syntax.AsName(name)
		}
	case *[]tuning.Picture:
		items, err := e.List()
		*field = make([]tuning.Picture, items.Len())
		for i := 0; i < items.Len() && err == nil; i++ {
			item := *e
			item.Value = syntax.Value{Kind: unstable.String, Text: items.Text(i)}
			(*field)[i].Name, (*field)[i].Image, err = pictures.load(f, &item)
		}
		return err
	case *map[string]string:
		if *field == nil {
			*field = map[string]string{}
		}
		(*field)[e.Name], err = e.AsText()
	default:
		return f.storeByKind(into, key, e)
	}
	return err
}

func (f *Source) storeByKind(into reflect.Value, key tuning.Key, e *syntax.Entry) error {
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return f.store(into.Elem(), key, e)
	case reflect.Struct:
		return f.storeTable(into, e)
	case reflect.Int:
		n, err := number(e.Value, key)
		into.SetInt(int64(n))
		return err
	case reflect.Slice:
		return storeTexts(into, key, e)
	default:
		return storeText(into, key, e.Value)
	}
}

func storeText(into reflect.Value, key tuning.Key, v syntax.Value) error {
	text, err := v.AsText()
	if len(key.Choices) > 0 {
		text, err = v.Word(key.Choices)
	} else if key.Names {
		text = syntax.AsName(text)
	}
	into.SetString(text)
	return err
}

func storeTexts(into reflect.Value, key tuning.Key, e *syntax.Entry) error {
	items, err := e.List()
	if items.Len() > maxListItems {
		return wording.Errorf("is over the limit of %d items", maxListItems)
	}
	into.Set(reflect.MakeSlice(into.Type(), items.Len(), items.Len()))
	seen := map[string]bool{}
	for i := 0; i < items.Len() && err == nil; i++ {
		err = storeText(into.Index(i), key, syntax.Value{Kind: unstable.String, Text: items.Text(i)})
		if word := into.Index(i).String(); len(key.Choices) > 0 || key.Names {
			if seen[word] {
				return wording.Errorf("has %.40q twice", word)
			}
			seen[word] = true
		}
	}
	return err
}

// storeTable fills those of a struct's fields that a table sets.
func (f *Source) storeTable(into reflect.Value, e *syntax.Entry) error {
	keys, fields := keysIn(into.Type())
	if len(keys) == 1 && keys[0].Name == "" {
		return f.store(into.Field(fields[0]), keys[0], e)
	}
	if e.Kind == unstable.Bool && !e.IsOff() { // true is a table that leaves every key out
		return nil
	}
	if !e.IsTable() || len(keys) == 0 {
		return e.MustBe(rangeOf(tuning.Key{}, into.Type()))
	}
	names := namesOf(keys)
	for _, field := range e.Fields {
		i := slices.Index(names, field.Name)
		if i < 0 {
			return f.Errorf(field.Offset, "unknown key %s; %s", field.Path, wording.Suggest(field.Name, names))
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

func numbersOf(v syntax.Value, key tuning.Key) (numbers []int, err error) {
	items, err := v.Values(wording.Errorf("a list of whole numbers"))
	for i := 0; i < len(items) && err == nil; i++ {
		numbers = append(numbers, 0)
		if numbers[i], err = number(items[i], key); err != nil {
			err = wording.Errorf("has an item that %w", err)
		}
	}
	return numbers, err
}

func pairsOf(v syntax.Value) (pairs [][2]string, err error) {
	want := wording.Errorf(`a list of pairs of names, such as [["line", "bomb"]]`)
	items, err := v.Values(want)
	for _, item := range items {
		names, err := item.List()
		if err != nil || names.Len() != 2 {
			return nil, v.MustBe(want)
		}
		pairs = append(pairs, [2]string{syntax.AsName(names.Text(0)), syntax.AsName(names.Text(1))})
	}
	return pairs, err
}

// number returns a whole number in a key's range.
func number(v syntax.Value, key tuning.Key) (int, error) {
	n, err := v.Integer()
	if err == nil && (n < int64(key.Min) || n > int64(key.Max)) {
		err = wording.Errorf("is %d, but must be %s", n, bounds(key))
	}
	return int(n), err
}

// maxListItems bounds a list in a tuning, which every round and replay copies.
const maxListItems = 100_000

// Decode reads an entry that no table declares, such as a pack's title.
func Decode[T any](f *Source, e *syntax.Entry, into *T) error {
	return f.decode(reflect.ValueOf(into).Elem(), tuning.Key{}, e)
}
