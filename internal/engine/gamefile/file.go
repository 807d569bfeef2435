// Package gamefile opens the one TOML format that serves as a
// tuning, a level, a test case, a saved game and a replay.
package gamefile

import (
	"cmp"
	"io"
	"os"

	"gemfall/internal/engine/schema"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
	"gemfall/internal/wording"
)

// Format is the newest version of the format that this build reads.
const Format = 3

// File is a parsed file, not yet checked against a game.
type File struct{ *schema.Source }

// Open reads and parses a file on disk.
func Open(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, syntax.Unreadable(path, err)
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
	data, err := io.ReadAll(io.LimitReader(r, syntax.MaxSize+1))
	if err != nil {
		return nil, syntax.Unreadable(name, err)
	}
	return Parse(name, data)
}

// Setting returns a file that sets one key, for a flag or a menu. The value is
// written as in TOML, but a word needs no quotes.
func Setting(source, key, value string) (*File, error) {
	f, err := Parse(source, []byte(key+" = "+value))
	if err != nil {
		f, err = Parse(source, []byte(key+" = "+syntax.Quote(value)))
	}
	if err != nil || len(f.Root.Fields) != 1 || len(f.Root.Fields[0].Fields) != 1 {
		return nil, &syntax.Error{File: source, Cause: wording.Errorf("%q is not a key; write TABLE.KEY, such as board.colors", key)}
	}
	f.Lineless = true
	return f, nil
}

// ErrNewer is wrapped by the error for a file that a later version wrote.
var ErrNewer = wording.Errorf("update Gemfall to open it")

func (f *File) checkFormat() error {
	e, ok := f.Find("format")
	if !ok {
		return nil
	}
	switch n, err := e.Integer(); {
	case err != nil:
		return f.Errorf(e.Offset, "format %v", err)
	case n > Format:
		return wording.Errorf("%w; %w", f.Errorf(e.Offset, "format %d is newer than this version, which reads format %d", n, Format), ErrNewer)
	case n < 1:
		return f.Errorf(e.Offset, "format is %d, but the first was 1", n)
	}
	return nil
}

// Parse parses a file's bytes, which may be UTF-8 or, with a BOM, UTF-16.
func Parse(name string, data []byte) (*File, error) {
	document, err := syntax.Parse(name, data)
	f := &File{&schema.Source{Document: document}}
	// A newer format may break any other rule, so it is reported first.
	if err = cmp.Or(f.checkFormat(), err); err != nil {
		return nil, err
	}
	return f, nil
}
