package components

import (
	"github.com/yohamta/donburi"

	"gemfall/internal/board/grid"
)

// SwapData is two gems on their way past each other.
type SwapData struct {
	A, B grid.Cell
	Back bool // they made no run, and are returning
}

// FallData is the gems that set off together, by gravity or in a shuffle.
// They all stop when the last of them lands.
type FallData struct{ Wave int }

// DestroyerData is a shot in flight from a bonus.
type DestroyerData struct {
	Origin, Direction grid.Cell
	Color             Color
	Reached           int // cells passed so far
	Wave              int
}

// FuseData is a destroyed Bomb that has yet to go off.
type FuseData struct {
	Cell  grid.Cell
	Color Color
	Wave  int
}

// The things that happen on a board, each an entity with a Timer.
var (
	Swap      = donburi.NewComponentType[SwapData]().SetName("Swap")
	Fall      = donburi.NewComponentType[FallData]().SetName("Fall")
	Destroyer = donburi.NewComponentType[DestroyerData]().SetName("Destroyer")
	Fuse      = donburi.NewComponentType[FuseData]().SetName("Fuse")
)
