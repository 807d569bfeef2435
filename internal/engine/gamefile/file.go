// Package gamefile reads and writes the one TOML format that serves as a
// tuning, a level, a test case, a saved game and a replay.
package gamefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"gemfall/internal/engine/theme"
)

// Format is the newest version of the format that this build reads.
const Format = 2

// MaxSize is the size of the largest file, in bytes.
const MaxSize = 16 << 20

// File is a parsed file, not yet checked against a game.
type File struct {
	Name string
	text []byte
	// root is the file as a table, and byPath every entry in it, however deep.
	root   entry
	byPath map[string]*entry
	// lineless is set for text that the user did not write as a file.
	lineless bool
	// folder, if set, holds the pictures and sounds that it names.
	folder *theme.Folder
}

// entry is one key and its value. Places are kept as offsets, because turning
// one into a line means counting from the top.
type entry struct {
	// path is the key's full name, such as piece.line.mark, and name its last part.
	path, name string
	offset     int
	value
	// assigned says that the key stood before a "=".
	assigned bool
}

// Open reads and parses a file on disk.
func Open(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	f, err := Read(path, file)
	if err != nil {
		return nil, err
	}
	return f.In(theme.Beside(path)), nil
}

// OpenAll is Open for each path.
func OpenAll(paths []string) (files []*File, err error) {
	files = make([]*File, len(paths))
	for i := 0; i < len(paths) && err == nil; i++ {
		files[i], err = Open(paths[i])
	}
	return files, err
}

// Read parses what r holds, reading no further than the limit.
func Read(name string, r io.Reader) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, Unreadable(name, err)
	}
	return Parse(name, data)
}

// Unreadable returns the error for a file that cannot be read.
func Unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{File: name, Cause: "cannot be read: " + err.Error()}
}

// Parse parses a file's bytes, which may be UTF-8 or, with a BOM, UTF-16.
func Parse(name string, data []byte) (*File, error) {
	if len(data) > MaxSize {
		return nil, &Error{File: name, Cause: fmt.Sprintf("the file is over the limit of %d MB", MaxSize>>20)}
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	f := &File{Name: name, text: text, root: entry{value: value{kind: unstable.InlineTable}}, byPath: map[string]*entry{}}
	err = f.parse()
	// A newer format may break any other rule, so it is reported first.
	if formatErr := f.checkFormat(); formatErr != nil {
		return nil, formatErr
	}
	if err != nil {
		return nil, err
	}
	return f, nil
}

// Setting returns a file that sets one key, for a flag or a menu. The value is
// written as in TOML, but a word needs no quotes.
func Setting(source, key, value string) (*File, error) {
	f, err := Parse(source, []byte(key+" = "+value))
	if err != nil {
		f, err = Parse(source, []byte(key+" = "+quote(value)))
	}
	if err != nil || len(f.root.fields) != 1 || len(f.root.fields[0].fields) != 1 {
		return nil, &Error{File: source, Cause: fmt.Sprintf("%q is not a key; write TABLE.KEY, such as board.colors", key)}
	}
	f.lineless = true
	return f, nil
}

func (f *File) find(path string) (*entry, bool) {
	e, ok := f.byPath[path]
	return e, ok
}

// Has reports whether the file sets a key, such as "moves" or "board.rows".
func (f *File) Has(key string) bool {
	_, ok := f.find(key)
	return ok
}

// ErrNewer is wrapped by the error for a file that a later version wrote.
var ErrNewer = errors.New("update Gemfall to open it")

func (f *File) checkFormat() error {
	e, ok := f.find("format")
	if !ok {
		return nil
	}
	switch n, err := e.integer(); {
	case err != nil:
		return f.errorf(e.offset, "format %v", err)
	case n > Format:
		return fmt.Errorf("%w; %w", f.errorf(e.offset, "format %d is newer than this version, which reads format %d", n, Format), ErrNewer)
	case n < 1:
		return f.errorf(e.offset, "format is %d, but the first was 1", n)
	}
	return nil
}

func (f *File) errorf(offset int, format string, args ...any) *Error {
	err := &Error{File: f.Name, Cause: fmt.Sprintf(format, args...)}
	if !f.lineless {
		err.Line = 1 + bytes.Count(f.text[:max(offset, 0)], []byte("\n"))
	}
	return err
}

// errorIn returns an error on a line of a value: an item of a list, or a line
// of a text that spans several.
func (f *File) errorIn(e *entry, line int, cause string) *Error {
	if line < e.items.len() && !e.items.mixed {
		return f.errorf(e.items.offset(line), "%s: %s", e.path, cause)
	}
	err := f.errorf(e.offset, "%s: %s", e.path, cause)
	if raw := f.text[e.start:]; e.kind == unstable.String && !f.lineless && (bytes.HasPrefix(raw, []byte(`"""`)) || bytes.HasPrefix(raw, []byte(`'''`))) {
		err.Line += line
		if raw[3] == '\n' { // TOML drops a newline straight after the quotes
			err.Line++
		}
	}
	return err
}

func (f *File) lineAt(offset int) []byte {
	offset = max(offset, 0)
	line, _, _ := bytes.Cut(f.text[bytes.LastIndexByte(f.text[:offset], '\n')+1:], []byte("\n"))
	return bytes.TrimSpace(line)
}
