package editor

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
	"gemfall/internal/safefile"
	"gemfall/internal/wording"
)

// Open returns a draft of the file at a path, which Save makes if it is not
// there yet. With a pack.toml beside it, the level stands on that.
func Open(path string) (*Draft, error) {
	text, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text = []byte(newLevel)
	} else if err != nil {
		return nil, syntax.Unreadable(path, err)
	}
	return openText(path, text)
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return readAll(file)
}

// readAll reads just enough for the parser to refuse a file that is too large.
func readAll(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, syntax.MaxSize+1)) }

func openText(path string, text []byte) (*Draft, error) {
	if strings.EqualFold(filepath.Base(path), pack.InfoFile) {
		return nil, &syntax.Error{File: path, Cause: wording.Errorf("this describes a pack; edit one of the levels beside it")}
	}
	d := &Draft{Path: path}
	file, err := d.parse(text)
	if err != nil {
		return nil, err
	}
	setup, err := inPack(file.In(theme.Beside(path)))
	if err != nil {
		return nil, err
	}
	d = draftOf(text, setup)
	d.Path = path
	return d, nil
}

func (d *Draft) parse(text []byte) (*gamefile.File, error) {
	return gamefile.Parse(cmp.Or(d.Path, "level"), text)
}

// inPack lays a level over what its folder's pack.toml gives it, if there is one.
func inPack(file *gamefile.File) (*gamefile.Setup, error) {
	if !pack.Holds(file.Name) {
		return loadLevel(file)
	}
	setup, err := pack.LoadLevel(file)
	if err != nil {
		return nil, err
	}
	return setup, checkIsLevel(file, setup)
}

// FileName returns a name for the level's file.
func (d *Draft) FileName() string {
	if d.Path != "" {
		return filepath.Base(d.Path)
	}
	return pack.FileNameFor(d.Name)
}

// Export hands the level's file to write, and takes it as saved unless that
// fails. A level that the game would refuse is not written.
func (d *Draft) Export(write func(text []byte) error) error {
	text, setup, err := d.written()
	if err == nil {
		err = write(text)
	}
	if err == nil {
		d.setSaved(text, setup)
		d.Revision++
	}
	return err
}

// Save writes the level to its Path or, with none, to a new file in a folder. If
// its file has changed since it was read, that one stays, and the level moves to
// a new file beside it, which is no level of their pack.
func (d *Draft) Save(folder string) (moved bool, err error) {
	err = d.Export(func(text []byte) error {
		if d.Path == "" {
			return d.create(filepath.Join(folder, d.FileName()), text)
		}
		present, err := readFile(d.Path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return d.create(d.Path, text)
		case err != nil || bytes.Equal(present, text):
			return err
		case bytes.Equal(present, d.text):
			return safefile.Replace(d.Path, text)
		}
		moved = true
		return d.create(pack.SetAside(d.Path), text)
	})
	return moved, err
}

// create writes a new file, and makes it the draft's.
func (d *Draft) create(path string, text []byte) error {
	path, err := CreateFile(path, text)
	if err == nil {
		d.Path = path
	}
	return err
}

// CreateFile writes a new file at a path or, if that is taken, at one with a number, which it returns.
func CreateFile(path string, data []byte) (string, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	stem, ending := strings.TrimSuffix(path, filepath.Ext(path)), filepath.Ext(path)
	for n := 2; ; n++ {
		if err := safefile.Create(path, data); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}

// Refresh reads the draft's file again, if it has changed on disk and the draft
// has nothing unsaved, and reports whether it did. A file that is broken, as
// while it is being typed, is left for the next time.
func (d *Draft) Refresh() bool {
	if d.Path == "" || d.Unsaved() {
		return false
	}
	text, err := readFile(d.Path)
	if err != nil || len(text) == 0 || bytes.Equal(text, d.text) {
		return false
	}
	fresh, err := openText(d.Path, text)
	if err != nil {
		return false
	}
	fresh.BorrowFromFolder()
	fresh.Mirror, fresh.unfinished, fresh.Revision = d.Mirror, d.unfinished, d.Revision+1
	*d = *fresh
	return true
}
