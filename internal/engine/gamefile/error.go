package gamefile

import (
	"fmt"
)

// Error is a fault in a file: where it is, and its cause.
type Error struct {
	File  string
	Line  int // 0 if the fault has no line
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}
