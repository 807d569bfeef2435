package wording

import (
	"errors"
	"fmt"
)

// Message is an error, or a part of one, that can be read in any language. It
// keeps its English format, which names it to a translator, and its values.
type Message struct {
	Format string
	// Values that are errors are translated in turn. Any other stands as it is.
	Values []any
	// Gist is the format to fall back on; see Foreign.
	Gist string

	english error
}

// Errorf is fmt.Errorf for an error that a player may see.
func Errorf(format string, values ...any) error {
	return &Message{Format: format, Values: values, english: fmt.Errorf(format, values...)}
}

func (m *Message) Error() string { return m.english.Error() }

// Unwrap gives errors.Is the values that the format wraps with %w.
func (m *Message) Unwrap() error { return m.english }

// Worded is an error of another type that can give itself as a Message.
type Worded interface{ Wording() error }

// Foreign returns a message that a library has worded. A language that has no
// translation of that very text gives the gist instead.
func Foreign(text, gist string) error {
	return &Message{Format: text, Gist: gist, english: errors.New(text)}
}
