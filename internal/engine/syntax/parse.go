package syntax

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"gemfall/internal/wording"
)

// maxName bounds a table's or a key's name, which is copied for each key.
const maxName = 200

// parser turns a file's text into its entries.
type parser struct {
	*Document
	batches map[int][]batch
	headers map[string]bool
	// nested counts the items that have been kept as values.
	nested int
}

func (d *Document) parse() error {
	batches, err := d.prescan()
	if err != nil {
		return err
	}
	p := parser{Document: d, batches: batches, headers: map[string]bool{}}
	var toml unstable.Parser
	toml.Reset(without(d.text, batches))
	table := ""
	for toml.NextExpression() {
		node := toml.Expression()
		path, at := KeyPath(node)
		offset := int(at.Offset)
		switch {
		case node.Kind == unstable.ArrayTable:
			return d.Errorf(offset, "write [%.60s] with single brackets", path)
		case node.Kind == unstable.Table && p.headers[path]:
			return d.Errorf(offset, "the table [%s] appears twice", path)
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
	return d.syntaxError(&toml, 0)
}

var capitalBool = regexp.MustCompile(`=\s*(True|TRUE|False|FALSE)\b`)

// syntaxError places the parser's error, if any. Its text starts at shift.
func (d *Document) syntaxError(toml *unstable.Parser, shift int) error {
	mistake, ok := errors.AsType[*unstable.ParserError](toml.Error())
	if !ok {
		return toml.Error()
	}
	offset := len(d.text) - 1
	if len(mistake.Highlight) > 0 {
		offset = min(shift+int(toml.Range(mistake.Highlight).Offset), offset)
	}
	cause := wording.Foreign(mistake.Message, "something here is out of place")
	// The parser names only the first byte of a character, such as a pasted “.
	switch char, size := utf8.DecodeRune(d.text[max(offset, 0):]); {
	case char == utf8.RuneError && size == 1:
		cause = wording.Errorf("the file must be saved as UTF-8")
	case capitalBool.Match(d.lineAt(offset)):
		cause = wording.Errorf("write true and false in lower case")
	case size > 1 && strings.Contains(mistake.Message, "U+"):
		cause = wording.Errorf("%#U can stand only between plain quotes", char)
	}
	return d.Errorf(offset, "this is not valid TOML: %s, in %.60q", cause, d.lineAt(offset))
}

// KeyPath returns a header's or a key's dotted name in lower case, and the
// place of its last part.
func KeyPath(node *unstable.Node) (path string, last unstable.Range) {
	var parts []string
	for it := node.Key(); it.Next(); {
		parts, last = append(parts, string(it.Node().Data)), it.Node().Raw
	}
	return strings.ToLower(strings.Join(parts, ".")), last
}

// entry returns the entry at a path, first making it, and the tables above it,
// if need be. A new entry is an empty table.
func (p *parser) entry(path string, offset int) (e *Entry, made bool, err error) {
	if len(path) > maxName {
		return nil, false, p.Errorf(offset, "the name %.40s… is over the limit of %d letters", path, maxName)
	}
	if e, ok := p.byPath[path]; ok {
		return e, false, nil
	}
	parent, dot := &p.Root, strings.LastIndexByte(path, '.')
	if dot >= 0 {
		if parent, err = p.table(path[:dot], offset); err != nil {
			return nil, false, err
		}
	}
	e = &Entry{Path: path, Name: path[dot+1:], Offset: offset, Value: Value{Kind: unstable.InlineTable}}
	p.byPath[path], parent.Fields = e, append(parent.Fields, e)
	return e, true, nil
}

func (p *parser) table(path string, offset int) (*Entry, error) {
	e, _, err := p.entry(path, offset)
	if err == nil && !e.IsTable() {
		err = p.Errorf(offset, "%.60s is set twice", path)
	}
	return e, err
}

// add records a key, and those of an inline table.
func (p *parser) add(table string, node *unstable.Node) error {
	path, at := KeyPath(node)
	offset, right := int(at.Offset), node.Value()
	if table != "" {
		path = table + "." + path
	}
	e, made, err := p.entry(path, offset)
	if err != nil {
		return err
	}
	if e.assigned || !made && right.Kind != unstable.InlineTable {
		return p.Errorf(offset, "%.60s is set twice", path)
	}
	if e.assigned = true; right.Kind == unstable.InlineTable {
		for it := right.Children(); it.Next() && err == nil; {
			err = p.add(path, it.Node())
		}
		return err
	}
	e.Value = Value{Kind: right.Kind, start: int(right.Raw.Offset), Text: string(right.Data)}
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
func (p *parser) addItems(items *List, array *unstable.Node) {
	short := items.Len() == 0
	if items.add(array, 0); !short || !items.mixed {
		return
	}
	if p.nested += items.Len(); p.nested > maxMarks {
		return
	}
	for it := array.Children(); it.Next(); {
		item := Value{Kind: it.Node().Kind, Text: string(it.Node().Data)}
		if item.Kind == unstable.Array {
			item.items.add(it.Node(), 0)
		}
		items.values = append(items.values, item)
	}
}

// addBatches parses each batch as a list of its own.
func (p *parser) addBatches(items *List, batches []batch) error {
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
