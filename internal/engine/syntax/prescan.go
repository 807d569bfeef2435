package syntax

import "bytes"

// The TOML parser builds a whole key and value before it hands any of it over,
// at some 100 bytes a part, so a line of 16 MB could take a gigabyte. A quick
// pass first refuses too many parts, and cuts long lists into batches.
const (
	// maxMarks bounds the keys, dots and brackets. A code for each cell of the
	// largest minefield takes at most 20,000.
	maxMarks = 50_000
	// batchItems is how many items of a list are parsed at a time.
	batchItems = 4096
)

// batch is a stretch of a list that holds batchItems items, each with its comma.
type batch struct{ from, to int }

// prescan returns the batches of each long list, by the place of its "=". What
// is left of a list after its batches is short. Faults of syntax are left for
// the parser to find.
func (d *Document) prescan() (map[int][]batch, error) {
	batches := map[int][]batch{}
	var marks, depth, equals, from, items int // depth counts from the outermost list
	var previous byte
	for i := 0; i < len(d.text); i++ {
		char := d.text[i]
		switch {
		case char == ' ' || char == '\t':
			continue
		case char == '#':
			i = lineEnd(d.text, i)
		case char == '"' || char == '\'':
			i = stringEnd(d.text, i)
		case char == ',' && depth == 1:
			if items++; items%batchItems == 0 {
				batches[equals], from = append(batches[equals], batch{from, i + 1}), i+1
			}
		case char == ']' || char == '}':
			depth = max(depth-1, 0)
		case char == '=' || char == '.' || char == ',' || char == '[' || char == '{':
			if marks++; marks > maxMarks {
				return nil, d.Errorf(i, "the file is over the limit of %d keys, tables and nested values", maxMarks)
			}
			switch {
			case depth == 0 && char == '=':
				equals = i
			case depth == 0 && char == '[' && previous == '=':
				depth, from, items = 1, i+1, 0
			case depth > 0 && (char == '[' || char == '{'):
				depth++
			}
		}
		previous = char
	}
	return batches, nil
}

func lineEnd(text []byte, i int) int {
	if n := bytes.IndexByte(text[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(text)
}

// stringEnd returns the place of the last quote of the string that starts at i.
func stringEnd(text []byte, i int) int {
	quote := text[i]
	triple := func() bool { return i+2 < len(text) && text[i+1] == quote && text[i+2] == quote }
	long := triple()
	if long {
		i += 2
	}
	for i++; i < len(text); i++ {
		switch char := text[i]; {
		case char == '\\' && quote == '"':
			i++
		case !long && (char == quote || char == '\n'):
			return i
		case char == quote && triple():
			for triple() { // the text itself may end in quotes
				i++
			}
			return i + 1
		}
	}
	return i
}

// without returns the text with the batches blanked, so that places still hold.
func without(text []byte, batches map[int][]batch) []byte {
	if len(batches) > 0 {
		text = bytes.Clone(text)
	}
	for _, list := range batches {
		for _, b := range list {
			for i := b.from; i < b.to; i++ {
				text[i] = ' '
			}
		}
	}
	return text
}
