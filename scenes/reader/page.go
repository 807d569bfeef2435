package reader

import (
	"time"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

// Page is the top screen as a web page has it. It is sent whenever it changes.
type Page struct {
	// Screen changes when another screen comes to the top.
	Screen int
	Title  string
	Dialog bool
	// Size is the window's, in the pixels of each Rect.
	Size     gfx.Vec
	Elements []ui.Element
	// Grid is the cells of the element that has that role, if there is one.
	Grid Grid
	News
}

// News is the part of a Page that is sent only once.
type News struct {
	// Focus is the Key of the element that must now take the focus.
	Focus string
	// Say is a message to speak.
	Say string
	// Labels are the grid's, in reading order, if they have changed.
	Labels []string
}

// Grid is a board's shape, and the cells that stand out.
type Grid struct {
	Columns, Rows int
	// Cursor and Selected count cells in reading order. Selected is -1 if no cell is.
	Cursor, Selected int
	// First is the middle of the first cell, and Across and Down the steps to the next, in pixels.
	First, Across, Down gfx.Vec
}

// Action is what the player has done to an element.
type Action struct {
	Key  string
	Verb Verb
	// Value is what is set, or the number of a grid's cell.
	Value string
	// Time is on the clock of input.Event.
	Time time.Duration
}

// Verb is a kind of Action.
type Verb string

// The verbs. Each also gives its element the focus.
const (
	Focus Verb = "focus"
	Press Verb = "press"
	More  Verb = "more"
	Less  Verb = "less"
	Set   Verb = "set"
)
