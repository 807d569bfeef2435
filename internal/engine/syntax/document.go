// Package syntax reads TOML into entries that know their place in the file, within
// limits of size and memory. It knows nothing of what a key means.
package syntax

import (
	"bytes"
	"iter"
	"maps"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gemfall/internal/wording"
)

// Document is a parsed file.
type Document struct {
	Name string
	// Root is the file as a table.
	Root Entry
	// Lineless is set for text that the user did not write as a file.
	Lineless bool

	text   []byte
	byPath map[string]*Entry
}

// Entry is one key and its value. Places are kept as offsets, because turning
// one into a line means counting from the top.
type Entry struct {
	// Path is the key's full name, such as piece.line.mark, and Name its last part.
	Path, Name string
	Offset     int
	Value

	// assigned says that the key stood before a "=".
	assigned bool
}

// Parse parses a file's bytes, which may be UTF-8 or, with a BOM, UTF-16. With
// an error, the document holds what came before the fault.
func Parse(name string, data []byte) (*Document, error) {
	d := &Document{Name: name, Root: Entry{Value: Value{Kind: unstable.InlineTable}}, byPath: map[string]*Entry{}}
	if len(data) > MaxSize {
		return d, &Error{File: name, Cause: wording.Errorf("the file is over the limit of %d MB", MaxSize>>20)}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return d, Unreadable(name, err)
	}
	if d.text = text; bytes.IndexByte(text, '\r') >= 0 {
		d.text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return d, d.parse()
}

// Entries yields every entry, however deep, in no order.
func (d *Document) Entries() iter.Seq[*Entry] { return maps.Values(d.byPath) }

// MaxSize is the size of the largest file, in bytes.
const MaxSize = 16 << 20

// Find returns the entry at a path.
func (d *Document) Find(path string) (*Entry, bool) {
	e, ok := d.byPath[path]
	return e, ok
}

// Has reports whether the file sets a key, such as "moves" or "board.rows".
func (d *Document) Has(key string) bool {
	_, ok := d.Find(key)
	return ok
}

// Errorf returns an error at a place in the file.
func (d *Document) Errorf(offset int, format string, args ...any) *Error {
	err := &Error{File: d.Name, Cause: wording.Errorf(format, args...)}
	if !d.Lineless {
		err.Line = 1 + bytes.Count(d.text[:max(offset, 0)], []byte("\n"))
	}
	return err
}

// ErrorIn returns an error on a line of a value: an item of a list, or a line
// of a text that spans several.
func (d *Document) ErrorIn(e *Entry, line int, cause error) *Error {
	if line < e.items.Len() && !e.items.mixed {
		return d.Errorf(e.items.Offset(line), "%s: %s", e.Path, cause)
	}
	err := d.Errorf(e.Offset, "%s: %s", e.Path, cause)
	if raw := d.text[e.start:]; e.Kind == unstable.String && !d.Lineless && (bytes.HasPrefix(raw, []byte(`"""`)) || bytes.HasPrefix(raw, []byte(`'''`))) {
		err.Line += line
		if raw[3] == '\n' { // TOML drops a newline straight after the quotes
			err.Line++
		}
	}
	return err
}

func (d *Document) lineAt(offset int) []byte {
	offset = max(offset, 0)
	line, _, _ := bytes.Cut(d.text[bytes.LastIndexByte(d.text[:offset], '\n')+1:], []byte("\n"))
	return bytes.TrimSpace(line)
}

// Only returns the file with just some entries at its top.
func (d *Document) Only(fields []*Entry) *Document {
	part := *d
	part.Root.Fields = fields
	return &part
}
