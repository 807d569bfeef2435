// Package probe describes what is on the screen, for tests that play the real
// game through its input.
package probe

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

// State is the top screen, and the round in play if there is one.
type State struct {
	Screen, Game string
	Items        []ui.Item
	Notices      []string
	// Captions is where the notices and the banners are.
	Captions []gfx.Rect
	// Asleep says that the screen has come by itself, and takes no press yet.
	Asleep bool

	Tick, Score int
	Seed        int64
	Outcome     c.Outcome
	Board       []string
	// Cover and Floor are the other layers, if the round has them.
	Cover, Floor []string
	// Ready says that the deal is over and the board rests. Then Best is a
	// good move.
	Ready bool
	Best  c.Command
	// Cells is the middle of each cell, in pixels, by row.
	Cells [][]gfx.Vec
	// Sight is where cells show. On a zoomed board some lie outside it.
	Sight  gfx.Rect
	Hints  []c.Command
	Lit    []grid.Cell `json:"-"`
	Cursor string
}

// Toward returns the arrow key that takes the cursor nearer to a cell.
func (s State) Toward(to grid.Cell) input.Key {
	at, _ := grid.ParseCell(s.Cursor)
	switch way := s.Cells[to.Y][to.X].Sub(s.Cells[at.Y][at.X]); {
	case at.X != to.X && way.X > 0:
		return input.Right
	case at.X != to.X:
		return input.Left
	case way.Y > 0:
		return input.Downward
	default:
		return input.Upward
	}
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
