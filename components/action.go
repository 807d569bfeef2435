package components

import (
	"github.com/yohamta/donburi"

	"gemfall/internal/board/grid"
)

// SwapData is two gems on their way past each other.
type SwapData struct {
	A, B grid.Cell
	Back bool // they made no run, and are returning
	Lost bool // one of them was hit on the way
}

// FallData is the gems that set off together, by gravity, on a belt or in a shuffle.
// They all stop when the last of them lands.
type FallData struct{ Wave int }

// DestroyerData is a shot in flight from a bonus.
type DestroyerData struct {
	Origin, Direction grid.Cell
	Color             Color
	Reached           int // cells passed so far
	Wave              int
	Paint             Token
}

// FuseData is a blast that has yet to go off.
type FuseData struct {
	Cell  grid.Cell
	Color Color
	Wave  int
	Paint Token
	Blast BlastData
}

// Partner is the other piece of a swap. Piece is nil if there was no swap.
type Partner struct {
	Piece *Form
	// Color is AnyColor if it has none.
	Color Color
}

// ZappingData is a zap that has yet to land.
type ZappingData struct {
	Cell grid.Cell
	// Color is AnyColor for the commonest one.
	Color Color
	Wave  int
	Paint Token
	// Piece, if any, is what it hits in place of a colour.
	Piece *Form
	// Infection, if any, is fired from each plain gem that is hit.
	Infection *Form
}

// The things that happen on a board, each an entity with a Timer.
var (
	Swap      = donburi.NewComponentType[SwapData]().SetName("Swap")
	Fall      = donburi.NewComponentType[FallData]().SetName("Fall")
	Destroyer = donburi.NewComponentType[DestroyerData]().SetName("Destroyer")
	Zapping   = donburi.NewComponentType[ZappingData]().SetName("Zapping")
	Fuse      = donburi.NewComponentType[FuseData]().SetName("Fuse")
)
