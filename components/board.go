package components

import (
	"github.com/yohamta/donburi"

	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
)

// BoardData is the board's shape, and the index from cells to entities.
type BoardData struct {
	grid.Grid
	Flow *flow.Flow
	// Layers has a slot for each cell, in reading order.
	Layers [LayerCount][]Slot
	// Waiting is each column's scripted gems, the next to fall last.
	Waiting [][]Token
	BoardState
}

// BoardState is what changes about a board, besides its pieces.
type BoardState struct {
	// Window is the columns that the player can see and move.
	Window grid.Window
	// Unmatched says that gems have stopped since the last search for runs.
	Unmatched bool
	// ChangedInPlace says that a piece has become another without moving, so
	// runs must be looked for again once all is still.
	ChangedInPlace bool
	// FallsSinceChange counts from 1 at the first such change of this move. Those
	// runs start again at wave 1, so waves alone would not end the cascade.
	FallsSinceChange int
	// Playable says that the board is known to have a move.
	Playable bool
	// Waves counts every wave of the round, so that one can be told from the next.
	Waves int
}

// Pieces returns the slots of PieceLayer.
func (b *BoardData) Pieces() []Slot { return b.Layers[PieceLayer] }

// In returns a cell's slot in a layer.
func (b *BoardData) In(layer Layer, c grid.Cell) *Slot { return &b.Layers[layer][b.Index(c)] }

// At returns the slot of a cell's piece.
func (b *BoardData) At(c grid.Cell) *Slot { return b.In(PieceLayer, c) }

// Covered reports whether the cell with an index has a cover.
func (b *BoardData) Covered(i int) bool { return b.Layers[CoverLayer][i].Gem != nil }

// Top returns the slot that takes a cell's hits: its cover, or else its piece.
func (b *BoardData) Top(i int) *Slot {
	if cover := &b.Layers[CoverLayer][i]; cover.Gem != nil {
		return cover
	}
	return &b.Layers[PieceLayer][i]
}

// BlockOf returns the size of the block of cells whose slots hold a piece.
func (b *BoardData) BlockOf(gem *GemData) grid.Block {
	block := grid.Single
	fills := func(cell grid.Cell) bool { return b.Contains(cell) && b.In(gem.Layer, cell).Gem == gem }
	for fills(gem.Cell.Plus(grid.Right, block.Columns)) {
		block.Columns++
	}
	for fills(gem.Cell.Plus(grid.Down, block.Rows)) {
		block.Rows++
	}
	return block
}

// Holds reports whether anything lies in a layer.
func (b *BoardData) Holds(layer Layer) bool {
	for i := range b.Layers[layer] {
		if b.Layers[layer][i].Gem != nil {
			return true
		}
	}
	return false
}

// Leads reports whether a slot of a layer holds a piece, and is its first if the piece is large.
func (b *BoardData) Leads(layer Layer, i int) bool {
	gem := b.Layers[layer][i].Gem
	return gem != nil && b.Index(gem.Cell) == i
}

// Hole reports whether the cell with an index is empty, and no void.
func (b *BoardData) Hole(i int) bool { return b.Pieces()[i].Gem == nil && !b.Flow.Voids[i] }

// Layered reports whether the cell with an index holds anything besides its piece.
func (b *BoardData) Layered(i int) bool {
	for layer := range LayerCount {
		if layer != PieceLayer && b.Layers[layer][i].Gem != nil {
			return true
		}
	}
	return false
}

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
	// Color is AnyColor if none of its pieces has one.
	Color Color
	// Anchor is the cell where a bonus would go, unless every cell is Covered.
	Anchor   grid.Cell
	Covered  bool
	Crossed  bool
	Square   bool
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
	case m.Square:
		return Square
	}
	return ""
}

// The board's singletons.
var (
	Board     = donburi.NewComponentType[BoardData]().SetName("Board")
	Selection = donburi.NewComponentType[SelectionData]().SetName("Selection")
)
