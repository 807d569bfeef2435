// Package save writes the kit's files without harm to what the user has.
package save

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// New writes a file that must not exist yet.
func New(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already, and is never overwritten; choose another name", path)
	}
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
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
	return replace(path, data)
}

// ledger lists what Folder has written, in the format of sha256sum.
const ledger = ".gemfall-kit"

// Folder writes files by name. It replaces those that it wrote before and that
// nobody has changed since; if any other is in the way, it writes nothing.
func Folder(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	written, _ := os.ReadFile(filepath.Join(dir, ledger)) // with none, every file is the user's
	names := slices.Sorted(maps.Keys(files))
	var entries string
	var foreign []string
	for _, name := range names {
		entry := fmt.Sprintf("%x  %s\n", sha256.Sum256(files[name]), name)
		entries += entry
		hash := sha256.New()
		err := read(filepath.Join(dir, name), func(file io.Reader) error {
			_, err := io.Copy(hash, file)
			return err
		})
		present := fmt.Sprintf("%x  %s\n", hash.Sum(nil), name)
		if !errors.Is(err, fs.ErrNotExist) && (err != nil || present != entry && !bytes.Contains(written, []byte(present))) {
			foreign = append(foreign, name)
		}
	}
	if len(foreign) > 0 {
		return fmt.Errorf("%s: nothing was written, because these files are yours or you have changed them: %s; move them away, or choose another folder",
			dir, strings.Join(foreign, ", "))
	}
	// While the files change, the ledger knows both versions, so that a run
	// that was cut short can be repeated.
	if err := replace(filepath.Join(dir, ledger), append(written, entries...)); err != nil {
		return err
	}
	for _, name := range names {
		if err := replace(filepath.Join(dir, name), files[name]); err != nil {
			return err
		}
	}
	return replace(filepath.Join(dir, ledger), []byte(entries))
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

// replace writes beside the file first, so that a full disk leaves the old one whole.
func replace(path string, data []byte) error {
	draft := fmt.Sprintf("%s.%d.part", path, os.Getpid())
	if err := New(draft, data); err != nil {
		return err
	}
	err := os.Rename(draft, path)
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}
