package schema

import (
	"encoding/hex"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/syntax"
)

// Literal returns a key's value as TOML. For a table of free keys it returns
// the table's lines.
func Literal(key tuning.Key, set *tuning.Set) string { return ValueLiteral(key.In(set)) }

// TextLiteral returns a name or a title as TOML.
func TextLiteral(text tuning.Text) string { return ValueLiteral(reflect.ValueOf(text)) }

// ValueLiteral returns a key's value, a component's data, or one field of that, as TOML.
func ValueLiteral(v reflect.Value) string {
	if name, ok := MediumName(v); ok {
		return syntax.Quote(name)
	}
	var parts []string
	switch data := v.Interface().(type) {
	case tuning.Color:
		return `"#` + hex.EncodeToString(data[:]) + `"`
	case tuning.BoardText:
		return BoardLiteral(string(data))
	case tuning.Text:
		if data.Russian == "" {
			return syntax.Quote(data.English)
		}
	case tuning.Weights:
		return ValueLiteral(reflect.ValueOf(data.Of[:data.Count]))
	case []tuning.Amount:
		for _, amount := range data {
			parts = append(parts, fmt.Sprint(syntax.Bare(amount.Name), " = ", amount.Count))
		}
		return inlineTable(parts)
	case tuning.Stock:
		for _, amount := range data {
			parts = append(parts, fmt.Sprint(syntax.Bare(amount.Name), " = ", amount.Count))
		}
		return strings.Join(parts, "\n")
	case tuning.Choice:
		if len(data) == 1 {
			return syntax.Quote(data[0])
		}
	case map[string]string:
		for _, name := range slices.Sorted(maps.Keys(data)) {
			parts = append(parts, name+" = "+syntax.Quote(data[name]))
		}
		return strings.Join(parts, "\n")
	}
	switch v.Kind() {
	case reflect.Pointer:
		return ValueLiteral(v.Elem())
	case reflect.String:
		return syntax.Quote(v.String())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			parts = append(parts, ValueLiteral(v.Index(i)))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case reflect.Struct:
		return tableLiteral(v)
	default:
		return fmt.Sprint(v)
	}
}

// tableLiteral writes a struct, without the keys that were left out.
func tableLiteral(v reflect.Value) string {
	keys, fields := keysIn(v.Type())
	if len(keys) == 0 {
		return "true"
	}
	var parts []string
	for i, key := range keys {
		switch field := v.Field(fields[i]); {
		case key.Name == "":
			return ValueLiteral(field)
		case !field.IsZero() || field.Kind() == reflect.Int || key.Always:
			parts = append(parts, key.Name+" = "+ValueLiteral(field))
		}
	}
	return inlineTable(parts)
}

func inlineTable(parts []string) string {
	if len(parts) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(parts, ", ") + " }"
}

// BoardLiteral writes a board in one standard way, so that equal boards give
// equal text.
func BoardLiteral(text string) string {
	var rows strings.Builder
	for line := range strings.Lines(strings.ToUpper(text)) {
		if tokens := strings.Fields(line); len(tokens) > 0 {
			quoted := syntax.Quote(strings.Join(tokens, " ")) // a mark may be a quote or a backslash
			rows.WriteString(quoted[1:len(quoted)-1] + "\n")
		}
	}
	if rows.Len() == 0 {
		return `""`
	}
	return `"""` + "\n" + rows.String() + `"""`
}
