// Package input turns a platform's mouse, touch and keyboard into one ordered
// list of events a frame. Tests make the same frames by hand.
package input

import (
	"io/fs"
	"time"

	"gemfall/internal/view/gfx"
)

// Kind is what an event is.
type Kind uint8

// The kinds of event. A mouse and a finger give the same ones.
const (
	Move Kind = iota
	Down
	Up
	Cancel
	Press // a key
	Type  // a character
)

// Key names a key: one of those below, or a lower-case Latin letter.
type Key string

// The keys that are not letters.
const (
	Left      Key = "left"
	Right     Key = "right"
	Upward    Key = "up"
	Downward  Key = "down"
	Enter     Key = "enter"
	Space     Key = "space"
	Escape    Key = "escape"
	Tab       Key = "tab"
	BackTab   Key = "backtab"
	Backspace Key = "backspace"
	F3        Key = "f3"
	F5        Key = "f5"
	F6        Key = "f6"
	F11       Key = "f11"
)

// Event is one thing that the player did.
type Event struct {
	Kind      Kind
	At        gfx.Vec // in pixels
	Secondary bool    // the right button
	Touch     bool
	Key       Key
	Rune      rune
}

// Acts reports whether the event is Enter or Space.
func (e Event) Acts() bool { return e.Key == Enter || e.Key == Space }

// Arrow returns the direction of an arrow key, or 0, 0.
func (e Event) Arrow() (x, y int) {
	switch e.Key {
	case Left:
		return -1, 0
	case Right:
		return 1, 0
	case Upward:
		return 0, -1
	case Downward:
		return 0, 1
	}
	return 0, 0
}

// Frame is all that happened since the last one.
type Frame struct {
	Elapsed time.Duration
	Events  []Event
	// Away says that the window lost the focus, or its tab was hidden.
	Away bool
	// Dropped holds the files that were dropped on the window, if any.
	Dropped fs.FS
}

// letter returns the key for a letter, given what the layout prints on it and
// what a US keyboard has in its place. A Latin layout, such as AZERTY, goes by
// the print, and any other, such as Russian, by the place.
func letter(printed, place string) Key {
	if printed == "" || printed[0] >= 0x80 {
		printed = place
	}
	if len(printed) == 1 {
		if lower := printed[0] | 0x20; lower >= 'a' && lower <= 'z' {
			return Key(rune(lower))
		}
	}
	return ""
}

// repeats reports whether holding the key presses it again and again.
func (k Key) repeats() bool {
	return k == Left || k == Right || k == Upward || k == Downward || k == Backspace || k == F6
}
