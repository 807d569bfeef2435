// Package input turns a platform's mouse, touch, keyboard and gamepads into one
// ordered list of events a frame. Tests make the same frames by hand.
package input

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"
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
	Wheel
	Pinch  // two fingers move; a ui.Layer makes it from their Moves
	Device // the first event, and again when the display changes
)

// Key names a key: one of those below, a function key, a gamepad's button, or a
// character of a US keyboard in lower case. Screens get what it means: see Actions.
type Key string

// The keys that are not characters.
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
	Delete    Key = "delete"
	Home      Key = "home"
	End       Key = "end"
	Back      Key = "back" // the browser's button
	PageUp    Key = "pageup"
	PageDown  Key = "pagedown"
	Insert    Key = "insert"
	F3        Key = "f3"
	F5        Key = "f5"
	F6        Key = "f6"
	F11       Key = "f11"
)

// The shortcuts, with Ctrl or Cmd. Redo is also Undo with Shift.
const (
	Undo      Key = "ctrl+z"
	Redo      Key = "ctrl+y"
	Save      Key = "ctrl+s"
	Copy      Key = "ctrl+c"
	Paste     Key = "ctrl+v"
	Cut       Key = "ctrl+x"
	SelectAll Key = "ctrl+a"
)

// A held key repeats after repeatDelay, once every repeatEvery.
const repeatDelay, repeatEvery = 350 * time.Millisecond, 70 * time.Millisecond

// notch is how far one click of a wheel scrolls, in points.
const notch = 100

// Event is one thing that the player did.
type Event struct {
	Kind Kind
	// Time is when, on a clock of the platform's. At 0 it is unknown.
	Time time.Duration
	At   gfx.Vec // in pixels
	// Secondary is the right button, and Middle the wheel's.
	Secondary, Middle bool
	// Touch marks a finger, or a Device that is mostly touched. Finger tells
	// apart those that are down together.
	Touch  bool
	Finger int
	// By is how far a Wheel scrolls down and right, or a Pinch moves, in pixels.
	By gfx.Vec
	// Scale is how many times a Pinch widens, or the pixels in a Device's point.
	Scale float32
	Key   Key
	Shift bool
	// Pad marks a key that a gamepad has pressed.
	Pad  bool
	Rune rune
	// Repeat marks the second half of a double click. Doubles sets it.
	Repeat bool
	// Held marks a press that comes again because its key is still down.
	Held bool
}

// Primary reports whether a pointer's event is of a finger or the left button.
func (e Event) Primary() bool { return !e.Secondary && !e.Middle }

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
	Pad     Pad
	// Away says that the window lost the focus, or its tab was hidden.
	Away bool
	// Dropped holds the files that were dropped on the window, if any.
	Dropped fs.FS
}

// marks gives what a US keyboard has in the places that are no letters or digits.
var marks = map[string]string{
	"Backquote": "`", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": `\`,
	"Semicolon": ";", "Quote": "'", "Comma": ",", "Period": ".", "Slash": "/",
}

// character returns the key for a character, given what the layout prints on it
// and the name of its place. A Latin layout, such as AZERTY, goes by the print,
// and any other, such as Russian, by the place.
func character(printed, place string) Key {
	if printed == "" || printed[0] >= 0x80 {
		printed = cmp.Or(marks[place], strings.TrimPrefix(strings.TrimPrefix(place, "Key"), "Digit"))
	}
	if len(printed) != 1 || printed[0] <= ' ' || printed[0] > '~' {
		return ""
	}
	return Key(strings.ToLower(printed))
}

// Edits reports whether a text field has a use for a key that an action may have.
func (k Key) Edits() bool { return len(k) == 1 || k == Space || k == Home || k == End }

// shortcut returns what a letter is with Ctrl or Cmd held, if anything.
func shortcut(letter Key, shift bool) Key {
	switch key := "ctrl+" + letter; {
	case key == Undo && shift:
		return Redo
	case !shift && slices.Contains([]Key{Undo, Redo, Save, Copy, Paste, Cut, SelectAll}, key):
		return key
	}
	return ""
}

// Claims is what the screen takes from a browser.
type Claims struct {
	// Keys lose their meaning to the browser, such as F5 or Save.
	Keys []Key
	// Depth is how many times Back goes back a screen before it leaves the page.
	Depth int
}

// Repeats reports whether a Held press of the key counts.
func (k Key) Repeats() bool {
	return k == Left || k == Right || k == Upward || k == Downward || k == Backspace || k == F6
}
