package gamefile

import (
	"encoding/hex"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"gemfall/components/tuning"
)

// Range says in words what a key may hold.
func Range(key tuning.Key) string { return rangeOf(key, key.In(&tuning.Set{}).Type()) }

func bounds(key tuning.Key) string {
	return strings.TrimSpace(fmt.Sprintf("from %d to %d %s", key.Min, key.Max, key.Unit))
}

func rangeOf(key tuning.Key, t reflect.Type) string {
	switch t {
	case reflect.TypeFor[tuning.Color]():
		return `a colour, as "#rrggbb"`
	case reflect.TypeFor[tuning.Picture]():
		return "a picture's name or a .png file"
	case reflect.TypeFor[tuning.Backdrop]():
		return "a .png file, or one of " + strings.Join(tuning.Sceneries, ", ")
	case reflect.TypeFor[tuning.Sound]():
		return "a sound's name or a .wav or .ogg file"
	case reflect.TypeFor[tuning.BoardText]():
		return "rows of tokens"
	case reflect.TypeFor[tuning.Text]():
		return `a text, or { en = "…", ru = "…" }`
	case reflect.TypeFor[tuning.Weights](), reflect.TypeFor[[]int]():
		return "a list of numbers " + bounds(key)
	case reflect.TypeFor[[]tuning.Amount]():
		return "a table such as { red = 20 }"
	case reflect.TypeFor[[][2]string]():
		return "a list of pairs of names"
	}
	switch choices := key.Choices; {
	case t.Kind() == reflect.Pointer:
		return rangeOf(key, t.Elem())
	case t.Kind() == reflect.Struct:
		return rangeOfTable(t)
	case t.Kind() == reflect.Int:
		return bounds(key)
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.Map:
		return "a text for each cell"
	case t.Kind() == reflect.Slice && len(choices) > 0:
		return "a list of " + strings.Join(choices, ", ")
	case t.Kind() == reflect.Slice:
		return "a list of texts"
	case len(choices) > 0:
		return "one of " + strings.Join(choices, ", ")
	case key.Names:
		return "a name"
	default:
		return "a text"
	}
}

func rangeOfTable(t reflect.Type) string {
	switch keys, fields := keysIn(t); {
	case len(keys) == 0:
		return "true or false"
	case keys[0].Name == "":
		return rangeOf(keys[0], t.Field(fields[0]).Type)
	default:
		return "a table of " + strings.Join(namesOf(keys), ", ")
	}
}

// Literal returns a key's value as TOML. For a table of free keys it returns
// the table's lines.
func Literal(key tuning.Key, set *tuning.Set) string { return literal(key.In(set)) }

func literal(v reflect.Value) string {
	if name, ok := mediumName(v); ok {
		return quote(name)
	}
	var parts []string
	switch data := v.Interface().(type) {
	case tuning.Color:
		return `"#` + hex.EncodeToString(data[:]) + `"`
	case tuning.BoardText:
		return boardLiteral(string(data))
	case tuning.Text:
		if data.Russian == "" {
			return quote(data.English)
		}
	case tuning.Weights:
		return literal(reflect.ValueOf(data.Of[:data.Count]))
	case []tuning.Amount:
		for _, amount := range data {
			parts = append(parts, fmt.Sprint(bare(amount.Name), " = ", amount.Count))
		}
		return inlineTable(parts)
	case map[string]string:
		for _, name := range slices.Sorted(maps.Keys(data)) {
			parts = append(parts, name+" = "+quote(data[name]))
		}
		return strings.Join(parts, "\n")
	}
	switch v.Kind() {
	case reflect.Pointer:
		return literal(v.Elem())
	case reflect.String:
		return quote(v.String())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			parts = append(parts, literal(v.Index(i)))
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
			return literal(field)
		case !field.IsZero() || field.Kind() == reflect.Int:
			parts = append(parts, key.Name+" = "+literal(field))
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

// bare writes a name as a key, in quotes if TOML needs them.
func bare(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r > 'z' }) {
		return quote(name)
	}
	return name
}

// boardLiteral writes a board in one standard way, so that equal boards give
// equal text.
func boardLiteral(text string) string {
	var rows strings.Builder
	for line := range strings.Lines(strings.ToUpper(text)) {
		if tokens := strings.Fields(line); len(tokens) > 0 {
			quoted := quote(strings.Join(tokens, " ")) // a mark may be a quote or a backslash
			rows.WriteString(quoted[1:len(quoted)-1] + "\n")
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
