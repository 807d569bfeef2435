// Package tomledit changes keys in the text of a file, and leaves all else as its author wrote it.
package tomledit

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/wording"
)

// Change gives a key, such as turns.limit or piece.bomb.blast.radius, a value
// written as in TOML. With no Literal it removes the key, or a whole table.
type Change struct{ Key, Literal string }

// Edit returns a file's text with some keys changed. All else stays as it was:
// comments, order, spacing, line endings and encoding.
func Edit(text []byte, changes []Change) ([]byte, error) {
	const name = "the file to change"
	if _, err := syntax.Parse(name, text); err != nil {
		return nil, err
	}
	charset := charsetOf(text)
	plain, err := charset.NewDecoder().Bytes(text)
	if err != nil {
		return nil, syntax.Unreadable(name, err)
	}
	d, oldMac := draft{text: string(plain), newline: "\n"}, false
	if strings.Contains(d.text, "\r\n") {
		d.newline = "\r\n"
	} else if oldMac = strings.Contains(d.text, "\r"); oldMac {
		d.text = strings.ReplaceAll(d.text, "\r", "\n")
	}
	for _, change := range changes {
		d.change(strings.ToLower(change.Key), strings.ReplaceAll(change.Literal, "\r\n", "\n"))
		f, err := syntax.Parse(name, []byte(d.text))
		if err != nil || change.Literal != "" && !f.Has(strings.ToLower(change.Key)) {
			return nil, wording.Errorf("%.60s cannot be set to %.60q", change.Key, change.Literal)
		}
	}
	if oldMac {
		d.text = strings.ReplaceAll(d.text, "\n", "\r")
	}
	return charset.NewEncoder().Bytes([]byte(d.text))
}

func charsetOf(text []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(text, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(text, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(text, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return encoding.Nop
}

// draft is a file's text while it is edited.
type draft struct{ text, newline string }

// statement is where a header or a key stands in the text.
type statement struct {
	// path is its full name, and table that of the header or the braces that it is in.
	path, table string
	// A key runs from start to end, and its value from value.
	start, value, end        int
	header, inBraces, braces bool
}

// statements lists the headers and the keys in order, those in braces too.
func (d *draft) statements() (all []statement) {
	var add func(table string, node *unstable.Node, inBraces bool)
	add = func(table string, node *unstable.Node, inBraces bool) {
		path, last := syntax.KeyPath(node)
		s := statement{path: strings.TrimPrefix(table+"."+path, "."), table: table, inBraces: inBraces}
		s.start, s.end = int(node.Raw.Offset), int(node.Raw.Offset+node.Raw.Length)
		s.value = s.end - len(strings.TrimLeft(d.text[last.Offset+last.Length:s.end], " \t="))
		s.braces = node.Value().Kind == unstable.InlineTable
		all = append(all, s)
		for it := node.Value().Children(); s.braces && it.Next(); {
			add(s.path, it.Node(), true)
		}
	}
	var toml unstable.Parser
	toml.Reset([]byte(d.text))
	for table := ""; toml.NextExpression(); {
		node := toml.Expression()
		if node.Kind == unstable.KeyValue {
			add(table, node, false)
			continue
		}
		path, last := syntax.KeyPath(node)
		start, end := d.lineStart(int(last.Offset)), int(last.Offset+last.Length)
		table = path
		all = append(all, statement{
			path: path, table: path, header: true,
			start: start + strings.IndexByte(d.text[start:], '['), end: end + strings.IndexByte(d.text[end:], ']') + 1,
		})
	}
	return all
}

// within reports whether a path is a table's own, or one below it.
func within(path, table string) bool { return table == "" || strings.HasPrefix(path+".", table+".") }

func (d *draft) change(key, literal string) {
	if parts, ok := d.keyByKey(key, literal); ok {
		for _, part := range parts {
			d.change(part.Key, part.Literal)
		}
		return
	}
	// What the key holds goes first, and so does a plain value where it needs a table.
	obsolete := func(s statement) bool {
		if within(s.path, key) {
			return literal == "" || s.header || s.path != key
		}
		return literal != "" && within(key, s.path) && !s.header && !s.braces
	}
	for {
		all := d.statements()
		last, found := lastOf(all, obsolete)
		if found {
			d.remove(last)
			continue
		}
		if own, found := lastOf(all, func(s statement) bool { return s.path == key }); found {
			d.replace(own, literal)
		} else if literal != "" {
			d.insert(all, key, literal)
		}
		return
	}
}

func lastOf(all []statement, fits func(statement) bool) (statement, bool) {
	for _, s := range slices.Backward(all) {
		if fits(s) {
			return s, true
		}
	}
	return statement{}, false
}

// remove takes a statement out, with its comma or its line. A comment beside it stays.
func (d *draft) remove(s statement) {
	before, after := strings.TrimRight(d.text[:s.start], " \t"), strings.TrimLeft(d.text[s.end:], " \t")
	switch {
	case s.inBraces && strings.HasPrefix(after, ","):
		d.text = d.text[:s.start] + strings.TrimLeft(after[1:], " \t")
	case s.inBraces:
		d.text = strings.TrimSuffix(before, ",") + d.text[s.end:]
	case strings.HasPrefix(after, "#"):
		d.text = d.text[:s.start] + after
	case s.header && strings.HasSuffix(before, d.newline+d.newline): // the blank line that set the table apart
		d.splice(len(before)-len(d.newline), d.lineEnd(s.end), "")
	default:
		d.splice(len(before), d.lineEnd(s.end), "")
	}
}

// insert adds a key to the nearest table above it that the text has, in the way
// that the text writes that table.
func (d *draft) insert(all []statement, key, literal string) {
	line := func(table string) string { return relative(key, table) + " = " + literal }
	for table := parent(key); table != "" || parent(key) == ""; table = parent(table) {
		if s, found := lastOf(all, func(s statement) bool { return s.braces && s.path == table }); found {
			if last, found := lastOf(all, func(s statement) bool { return s.inBraces && s.table == table }); found {
				d.splice(last.end, last.end, ", "+line(table))
			} else {
				d.splice(s.value, s.end, "{ "+line(table)+" }")
			}
			return
		}
		if s, found := lastOf(all, func(s statement) bool { return !s.inBraces && within(s.path, table) && within(table, s.table) }); found {
			d.addLine(d.lineEnd(s.end), line(s.table))
			return
		}
		if table == "" {
			d.splice(0, 0, line("")+"\n")
			return
		}
	}
	table, rest, _ := strings.Cut(key, ".")
	if name, _, more := strings.Cut(rest, "."); (table == schema.PieceTable || table == "chapter") && more {
		table += "." + name
	}
	header := "[" + relative(table, "") + "]\n"
	if strings.TrimSpace(d.text) != "" && !strings.HasSuffix(d.text, d.newline+d.newline) {
		header = "\n" + header
	}
	d.addLine(len(d.text), header+line(table))
}

func parent(path string) string { return path[:max(strings.LastIndexByte(path, '.'), 0)] }

// relative returns a key as it is written inside a table.
func relative(key, table string) string {
	parts := strings.Split(strings.TrimPrefix(strings.TrimPrefix(key, table), "."), ".")
	for i := range parts {
		parts[i] = syntax.Bare(parts[i])
	}
	return strings.Join(parts, ".")
}

func (d *draft) addLine(at int, line string) {
	if at > 0 && d.text[at-1] != '\n' {
		line = "\n" + line
	}
	d.splice(at, at, line+"\n")
}

func (d *draft) splice(from, to int, with string) {
	d.text = d.text[:from] + strings.ReplaceAll(with, "\n", d.newline) + d.text[to:]
}

func (d *draft) lineStart(at int) int { return strings.LastIndexByte(d.text[:at], '\n') + 1 }

// lineEnd returns the start of the next line.
func (d *draft) lineEnd(at int) int {
	if i := strings.IndexByte(d.text[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(d.text)
}
