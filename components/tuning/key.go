package tuning

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"gemfall/internal/wording"
)

// Key is one key's declaration, as it holds for one game.
type Key struct {
	Table, Name string
	Unit, Doc   string
	// Look says that the rules never read the key.
	Look bool
	// Always says that it is written even when false, as its default is true.
	Always bool
	// Names says that its texts name pieces, and so ignore letter case.
	Names bool
	// Min and Max bound a number. Choices, if any, are the words allowed.
	Min, Max int
	Choices  []string
	// Format is the first version of the file format that has the key.
	Format int

	table, field int
}

// String returns the key's full name, such as bomb.fuse_ms.
func (k Key) String() string { return k.Table + "." + k.Name }

// In returns the field that holds the key's value in a set.
func (k Key) In(s *Set) reflect.Value { return tables[k.table].value(s).Field(k.field) }

// Keys returns every declared key, with the ranges that hold for the game.
func Keys(game string) []Key {
	var keys []Key
	for t, table := range tables {
		for field := range table.value(&Set{}).Type().Fields() {
			if _, declared := field.Tag.Lookup("key"); !declared {
				continue
			}
			key := KeyOf(field, game)
			key.Table, key.table, key.field = table.name, t, field.Index[0]
			keys = append(keys, key)
		}
	}
	return keys
}

// KeyOf reads the declaration in a field's tags. A piece's components declare
// their keys in the same way as the tables.
func KeyOf(field reflect.StructField, game string) Key {
	key := Key{Name: field.Tag.Get("key"), Unit: field.Tag.Get("unit"), Doc: field.Tag.Get("doc"), Format: 1}
	_, key.Look = field.Tag.Lookup("look")
	_, key.Always = field.Tag.Lookup("always")
	_, key.Names = field.Tag.Lookup("names")
	for n, tag := range []string{"format2", "format3"} {
		if had, added := field.Tag.Lookup(tag); added && (had == "" || had != game) {
			key.Format = 2 + n
		}
	}
	key.setRange(field.Tag.Get("range"), game)
	switch field.Type {
	case reflect.TypeFor[Millis](), reflect.TypeFor[*Millis]():
		key.Unit = "ms"
	case reflect.TypeFor[Curve]():
		key.Choices = Curves
	}
	return key
}

func (k *Key) setRange(tag, game string) {
	parts := strings.Split(tag, ",")
	text := parts[0]
	for _, part := range parts[1:] {
		if own, ok := strings.CutPrefix(part, game+"="); ok {
			text = own
		}
	}
	low, high, numeric := strings.Cut(text, "..")
	if !numeric {
		k.Choices = strings.Fields(text)
		return
	}
	var errLow, errHigh error
	k.Min, errLow = strconv.Atoi(low)
	k.Max, errHigh = strconv.Atoi(high)
	if errLow != nil || errHigh != nil {
		panic(fmt.Sprintf("tuning: %s declares the range %q", k, tag))
	}
}

// Error is a fault that only shows when a key is read beside the others.
type Error struct {
	// Keys are the keys involved. The first that a file sets is blamed.
	Keys []string
	// Line counts from 0 within the value: a board's line, or a list's item.
	Line  int
	Cause error
}

func (e *Error) Error() string { return e.Cause.Error() }

// Wording makes it a wording.Worded.
func (e *Error) Wording() error { return e.Cause }

// Errorf returns an Error about the keys, given with spaces between them.
func Errorf(keys, format string, args ...any) *Error {
	return &Error{Keys: strings.Fields(keys), Cause: wording.Errorf(format, args...)}
}
