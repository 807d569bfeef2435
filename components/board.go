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
	// Form is the token that the entity was made for; its colour may have changed since.
	Form Token
	// HoleWave is the wave that emptied the cell.
	HoleWave int
}

// Holds reports whether the entity has the components of a token's piece.
func (s *Slot) Holds(t Token) bool { return t.Kind == s.Form.Kind && t.Upright == s.Form.Upright }

// BoardData is the board's shape, and the index from cells to gems.
type BoardData struct {
	grid.Grid
	// Window is the columns that the player can see and move.
	Window grid.Window
	// Slots holds the pieces, and Floors what lies under them. Voids marks the
	// cells that are no part of the board.
	Slots, Floors []Slot
	Voids         []bool
	// Waiting is each column's scripted gems, the next to fall last.
	Waiting [][]Token
	// Unmatched says that gems have stopped since the last search for runs.
	Unmatched bool
	// Altered says that a piece has changed in place, so runs must be looked
	// for again once all is still.
	Altered bool
	// Falls counts the falls since the first such change of this move, from 1.
	// Its runs start again at wave 1, so waves alone would not end the cascade.
	Falls int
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

// Hole reports whether the cell with an index waits for a piece to fall in.
func (b *BoardData) Hole(i int) bool { return b.Slots[i].Gem == nil && !b.Voids[i] }

// SelectionData is the gem that the player has picked, if Active.
type SelectionData struct {
	Active bool
	Cell   grid.Cell
}

// Match is a group of runs that was destroyed on this tick.
type Match struct {
	// Color is AnyColor if none of its pieces has one.
	Color Color
	// Anchor is the cell where a bonus would go.
	Anchor   grid.Cell
	Crossed  bool
	Longest  int // the length of its longest run
	Vertical bool
	Wave     int
}

// Shape returns the group's shape, or "" for a plain three.
func (m Match) Shape() Shape {
	switch {
	case m.Crossed && m.Longest >= 5:
		return LongCrossing
	case m.Crossed:
		return Crossing
	case m.Longest >= 5:
		return Five
	case m.Longest == 4:
		return Four
	}
	return ""
}

// The board's singletons.
var (
	Board     = donburi.NewComponentType[BoardData]().SetName("Board")
	Selection = donburi.NewComponentType[SelectionData]().SetName("Selection")
)
