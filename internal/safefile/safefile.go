// Package safefile writes a user's file whole or not at all.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"gemfall/internal/wording"
)

// Create writes a file that must not exist yet.
func Create(path string, data []byte) error {
	file, err := begin(path)
	if err != nil {
		return err
	}
	defer discard(path)
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		forget(path)
	}
	return err
}

// Replace writes a file through a Draft.
func Replace(path string, data []byte) error {
	draft, err := NewDraft(path)
	if err != nil {
		return err
	}
	defer draft.Discard()
	if _, err := draft.Write(data); err != nil {
		return Unwritable(path, err)
	}
	return draft.Commit()
}

// Draft is a file that is written beside its place and then renamed, so that a
// crash or a full disk leaves the old one whole.
type Draft struct {
	*os.File
	// Place is the file that it will become, past any link in path.
	Place, path string
}

// NewDraft starts a draft with the permissions of the file that it will replace,
// if there is one. It refuses one that is read-only.
func NewDraft(path string) (*Draft, error) {
	place, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	old, absent := os.Stat(place)
	if absent == nil {
		if old.Mode().Perm()&0o200 == 0 {
			return nil, wording.Errorf("%s is read-only", path)
		}
		if place, err = filepath.EvalSymlinks(place); err != nil {
			return nil, err
		}
	}
	file, err := begin(fmt.Sprintf("%s.%08x.part", place, rand.Uint32()))
	if err != nil {
		return nil, Unwritable(path, err)
	}
	if absent == nil {
		_ = file.Chmod(old.Mode().Perm()) // a memory stick may have no permissions
	}
	return &Draft{file, place, path}, nil
}

// Commit puts the draft in its place.
func (d *Draft) Commit() error {
	if err := errors.Join(d.Sync(), d.Close()); err != nil {
		return Unwritable(d.path, err)
	}
	return os.Rename(d.Name(), d.Place)
}

// Discard removes a draft that was not committed.
func (d *Draft) Discard() { discard(d.Name()) }

// Unwritable words a failure with the user's path, and not with its draft's.
func Unwritable(path string, err error) error {
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = fault.Err
	}
	return wording.Errorf("%s: cannot be written: %w", path, err)
}
