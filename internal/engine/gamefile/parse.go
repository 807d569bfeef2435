package gamefile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxName bounds a table's or a key's name, which is copied for each key.
const maxName = 200

// parser turns a file's text into its entries.
type parser struct {
	*File
	batches map[int][]batch
	headers map[string]bool
	// nested counts the items that have been kept as values.
	nested int
}

func (f *File) parse() error {
	batches, err := f.prescan()
	if err != nil {
		return err
	}
	p := parser{File: f, batches: batches, headers: map[string]bool{}}
	var toml unstable.Parser
	toml.Reset(without(f.text, batches))
	table := ""
	for toml.NextExpression() {
		node := toml.Expression()
		path, at := keyPath(node)
		offset := int(at.Offset)
		switch {
		case node.Kind == unstable.ArrayTable:
			return f.errorf(offset, "write [%.60s] with single brackets", path)
		case node.Kind == unstable.Table && p.headers[path]:
			return f.errorf(offset, "the table [%s] appears twice", path)
		case node.Kind == unstable.Table:
			p.headers[path], table = true, path
			if _, err := p.table(path, offset); err != nil {
				return err
			}
		default:
			if err := p.add(table, node); err != nil {
				return err
			}
		}
	}
	return f.syntaxError(&toml, 0)
}

var capitalBool = regexp.MustCompile(`=\s*(True|TRUE|False|FALSE)\b`)

// syntaxError places the parser's error, if any. Its text starts at shift.
func (f *File) syntaxError(toml *unstable.Parser, shift int) error {
	syntax, ok := errors.AsType[*unstable.ParserError](toml.Error())
	if !ok {
		return toml.Error()
	}
	offset := len(f.text) - 1
	if len(syntax.Highlight) > 0 {
		offset = min(shift+int(toml.Range(syntax.Highlight).Offset), offset)
	}
	cause := syntax.Message
	// The parser names only the first byte of a character, such as a pasted “.
	switch char, size := utf8.DecodeRune(f.text[max(offset, 0):]); {
	case char == utf8.RuneError && size == 1:
		cause = "the file must be saved as UTF-8"
	case capitalBool.Match(f.lineAt(offset)):
		cause = "write true and false in lower case"
	case size > 1 && strings.Contains(cause, "U+"):
		cause = fmt.Sprintf("%#U can stand only between plain quotes", char)
	}
	return f.errorf(offset, "this is not valid TOML: %s, in %.60q", cause, f.lineAt(offset))
}

// keyPath returns a header's or a key's dotted name in lower case, and the
// place of its last part.
func keyPath(node *unstable.Node) (path string, last unstable.Range) {
	var parts []string
	for it := node.Key(); it.Next(); {
		parts, last = append(parts, string(it.Node().Data)), it.Node().Raw
	}
	return strings.ToLower(strings.Join(parts, ".")), last
}

// entry returns the entry at a path, first making it, and the tables above it,
// if need be. A new entry is an empty table.
func (p *parser) entry(path string, offset int) (e *entry, made bool, err error) {
	if len(path) > maxName {
		return nil, false, p.errorf(offset, "the name %.40s… is over the limit of %d letters", path, maxName)
	}
	if e, ok := p.byPath[path]; ok {
		return e, false, nil
	}
	parent, dot := &p.root, strings.LastIndexByte(path, '.')
	if dot >= 0 {
		if parent, err = p.table(path[:dot], offset); err != nil {
			return nil, false, err
		}
	}
	e = &entry{path: path, name: path[dot+1:], offset: offset, value: value{kind: unstable.InlineTable}}
	p.byPath[path], parent.fields = e, append(parent.fields, e)
	return e, true, nil
}

func (p *parser) table(path string, offset int) (*entry, error) {
	e, _, err := p.entry(path, offset)
	if err == nil && !e.isTable() {
		err = p.errorf(offset, "%.60s is set twice", path)
	}
	return e, err
}

// add records a key, and those of an inline table.
func (p *parser) add(table string, node *unstable.Node) error {
	path, at := keyPath(node)
	offset, right := int(at.Offset), node.Value()
	if table != "" {
		path = table + "." + path
	}
	e, made, err := p.entry(path, offset)
	if err != nil {
		return err
	}
	if e.assigned || !made && right.Kind != unstable.InlineTable {
		return p.errorf(offset, "%.60s is set twice", path)
	}
	if e.assigned = true; right.Kind == unstable.InlineTable {
		for it := right.Children(); it.Next() && err == nil; {
			err = p.add(path, it.Node())
		}
		return err
	}
	e.value = value{kind: right.Kind, start: int(right.Raw.Offset), text: string(right.Data)}
	if right.Kind == unstable.Array {
		keyEnd := offset + int(at.Length)
		if err := p.addBatches(&e.items, p.batches[keyEnd+bytes.IndexByte(p.text[keyEnd:], '=')]); err != nil {
			return err
		}
		p.addItems(&e.items, right)
	}
	return nil
}

// addItems ends a list. A short one that is not all text keeps its values too.
func (p *parser) addItems(items *list, array *unstable.Node) {
	short := items.len() == 0
	if items.add(array, 0); !short || !items.mixed {
		return
	}
	if p.nested += items.len(); p.nested > maxMarks {
		return
	}
	for it := array.Children(); it.Next(); {
		item := value{kind: it.Node().Kind, text: string(it.Node().Data)}
		if item.kind == unstable.Array {
			item.items.add(it.Node(), 0)
		}
		items.values = append(items.values, item)
	}
}

// addBatches parses each batch as a list of its own.
func (p *parser) addBatches(items *list, batches []batch) error {
	const opening = "x=["
	if len(batches) > 0 {
		items.reserve((len(batches)+1)*batchItems, batches[len(batches)-1].to-batches[0].from)
	}
	var toml unstable.Parser
	var text []byte
	for _, b := range batches {
		text = append(append(append(text[:0], opening...), p.text[b.from:b.to]...), ']')
		if toml.Reset(text); !toml.NextExpression() {
			return p.syntaxError(&toml, b.from-len(opening))
		}
		if items.add(toml.Expression().Value(), b.from-len(opening)); items.mixed {
			break
		}
	}
	return nil
}

// list is a TOML list of texts, packed, as a replay can have two million.
type list struct {
	texts  []byte
	places []place
	// mixed is set for a list that holds something other than text.
	mixed  bool
	values []value
}

// place is where an item starts in the file, and where it ends in texts.
type place struct{ inFile, end int32 }

func (l *list) reserve(items, size int) {
	l.texts, l.places = make([]byte, 0, size), make([]place, 0, items)
}

func (l *list) add(array *unstable.Node, shift int) {
	for it := array.Children(); it.Next(); {
		item := it.Node()
		l.mixed = l.mixed || item.Kind != unstable.String
		l.texts = append(l.texts, item.Data...)
		l.places = append(l.places, place{int32(shift) + int32(item.Raw.Offset), int32(len(l.texts))})
	}
}

func (l *list) len() int { return len(l.places) }

func (l *list) offset(i int) int { return int(l.places[i].inFile) }

func (l *list) text(i int) string {
	if i == 0 {
		return string(l.texts[:l.places[0].end])
	}
	return string(l.texts[l.places[i-1].end:l.places[i].end])
}
