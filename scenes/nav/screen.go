// Package nav is the stack of screens. Only the top one gets input and time.
package nav

import (
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// Screen is a type that embeds Base and builds its widgets. It may also have the
// methods of Updater, KeyTaker, Escaper and Leaver.
type Screen interface {
	// Build makes its widgets anew for each size, language and visit.
	Build() ui.Widget
	base() *Base
}

// Base is what every screen says of itself.
type Base struct {
	// Name is for tests. No code tells screens apart by it.
	Name string
	// Focus is the widget that starts with the keys.
	Focus string
	// Over shows the screen below, dimmed. Otherwise that is hidden.
	Over bool
	// Live marks a round: it takes input at once, and its board keeps the keys.
	Live bool
	// Still says that an Updater has nothing more to move.
	Still bool

	// layer is nil until it is needed; former is the one before it.
	layer, former *ui.Layer
}

func (b *Base) base() *Base { return b }

// Updater is a screen that moves. Any other is drawn only when something changes.
type Updater interface{ Update(seconds float64) }

// KeyTaker is a screen with shortcuts. Key reports whether the key was one.
type KeyTaker interface{ Key(input.Key) bool }

// Capturer is a screen that gets keys as they were pressed, before they mean
// anything. Capture reports whether it took the key.
type Capturer interface {
	Capture(input.Controller, input.Key) bool
}

// PressTaker is a screen with a use for a click or a touch that no widget has used.
type PressTaker interface{ Pressed() }

// Escaper is a screen on which Esc does something else than close it.
type Escaper interface{ Escape() }

// Leaver is a screen that must know when the player goes away.
type Leaver interface{ Away() }

// Dialog is a screen with no state of its own.
type Dialog struct {
	Base
	Content func() ui.Widget
}

// Build returns the Content.
func (d *Dialog) Build() ui.Widget { return d.Content() }

// About returns what a screen says of itself.
func About(s Screen) *Base { return s.base() }
