// Package save writes the kit's files without harm to what the user has.
package save

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"gemfall/internal/safefile"
)

// New writes a file that must not exist yet.
func New(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	err := safefile.Create(path, data)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and is never overwritten; choose another name", path)
	}
	return err
}

// Again writes a file over nothing, or over an earlier one of its kind, which
// is known by a stamp near its top.
func Again(path string, data []byte, stamp string) error {
	const top = 1024
	var start []byte
	err := read(path, func(file io.Reader) (err error) {
		start, err = io.ReadAll(io.LimitReader(file, top))
		return err
	})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return New(path, data)
	case err != nil:
		return err
	case len(start) > 0 && !bytes.Contains(start, []byte(stamp)):
		return fmt.Errorf("%s exists and this command did not write it; choose another name", path)
	}
	return safefile.Replace(path, data)
}

// read hands a plain file to use. A folder, a link or a device is an error.
func read(path string, use func(io.Reader) error) error {
	info, err := os.Lstat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file; choose another name", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(use(file), file.Close())
}
