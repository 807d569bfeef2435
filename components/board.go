package components

import (
	"github.com/yohamta/donburi"

	"gemfall/internal/board/grid"
)

// Slot is the cell index's entry for one cell. Gem is nil in a hole. donburi
// never moves a component's data, so the pointers hold while the entity lives.
type Slot struct {
	Entity donburi.Entity
	Gem    *GemData
	Motion *MotionData
	// HoleWave is the wave that emptied the cell.
	HoleWave int
}

// BoardData is the board's shape, and the index from cells to gems.
type BoardData struct {
	grid.Grid
	// Window is the columns that the player can see and move.
	Window grid.Window
	Slots  []Slot
	// Waiting is each column's scripted gems, the next to fall last.
	Waiting [][]Token
	// Unmatched says that gems have stopped since the last search for runs.
	Unmatched bool
	// Playable says that the board is known to have a move.
	Playable bool
}

// At returns the cell's entry in the index.
func (b *BoardData) At(c grid.Cell) *Slot { return &b.Slots[b.Index(c)] }

// Token returns what the cell holds.
func (b *BoardData) Token(c grid.Cell) Token {
	if gem := b.At(c).Gem; gem != nil {
		return gem.Token
	}
	return Token{}
}

// SelectionData is the gem that the player has picked, if Active.
type SelectionData struct {
	Active bool
	Cell   grid.Cell
}

// Match is a group of runs that was destroyed on this tick.
type Match struct {
	Color Color
	// Anchor is the cell where a bonus would go.
	Anchor   grid.Cell
	Crossed  bool
	Longest  int // the length of its longest run
	Vertical bool
	Wave     int
}

// The board's singletons.
var (
	Board     = donburi.NewComponentType[BoardData]().SetName("Board")
	Selection = donburi.NewComponentType[SelectionData]().SetName("Selection")
)
