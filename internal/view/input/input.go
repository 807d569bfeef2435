// Package input turns a platform's mouse, touch, keyboard and gamepads into one
// ordered list of events a frame. Tests make the same frames by hand.
package input

import (
	"io/fs"
	"slices"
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
	Delete    Key = "delete"
	Home      Key = "home"
	End       Key = "end"
	Back      Key = "back" // the browser's button
	Tool      Key = "tool" // a gamepad's button for a flag, a booster or Undo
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

// repeats reports whether holding the key presses it again and again.
func (k Key) repeats() bool {
	return k == Left || k == Right || k == Upward || k == Downward || k == Backspace || k == F6
}
