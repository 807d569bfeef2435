// Package probe describes what is on the screen, for tests that play the real
// game through its input.
package probe

import (
	c "gemfall/components"
	"gemfall/internal/gfx"
	"gemfall/internal/ui"
)

// State is the top screen, and the round in play if there is one.
type State struct {
	Screen, Game string
	Items        []ui.Item
	Notices      []string

	Tick, Score int
	Seed        int64
	Outcome     c.Outcome
	Board       []string
	// Ready says that the deal is over and the board rests. Then Best is a
	// good move.
	Ready bool
	Best  c.Command
	// Cells is the middle of each cell, in pixels, by row.
	Cells  [][]gfx.Vec
	Hints  []c.Command
	Cursor string
}

// Item returns the widget with an ID.
func (s State) Item(id string) (ui.Item, bool) {
	for _, item := range s.Items {
		if item.ID == id {
			return item, true
		}
	}
	return ui.Item{}, false
}
