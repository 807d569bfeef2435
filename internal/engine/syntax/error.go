package syntax

import (
	"errors"
	"io/fs"

	"gemfall/internal/wording"
)

// Error is a fault in a file: where it is, and its cause.
type Error struct {
	File  string
	Line  int // 0 if the fault has no line
	Cause error
}

func (e *Error) Error() string { return e.Wording().Error() }

func (e *Error) Unwrap() error { return e.Cause }

// Wording makes it a wording.Worded.
func (e *Error) Wording() error {
	if e.Line == 0 {
		return wording.Errorf("%s: %w", e.File, e.Cause)
	}
	return wording.Errorf("%s:%d: %w", e.File, e.Line, e.Cause)
}

// Unreadable returns the error for a file that cannot be read.
func Unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{File: name, Cause: wording.Errorf("cannot be read: %w", err)}
}
