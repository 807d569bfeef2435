package components

import (
	"github.com/yohamta/donburi"

	"gemfall/internal/board/grid"
)

// GemData is a piece on the board: a gem, a bonus, a floor, a tile or a ball.
type GemData struct {
	Token Token
	Layer Layer
	// Cell is where the gem is or, while it moves, where it is heading.
	Cell grid.Cell
	// Mover is the swap, fall or other motion that carries the gem. It is
	// donburi.Null while the gem is still. A field is far cheaper than a tag
	// that would come and go several times a second.
	Mover donburi.Entity
	// Wave is the wave that the gem's latest motion belongs to.
	Wave int
	// Stopped is the tick on which its latest motion let go of it.
	Stopped int
}

// Gait is the manner of a motion.
type Gait uint8

// The gaits. The rules tell only Falling from the rest; the renderer gives
// each its own curve.
const (
	Dealt Gait = iota
	Appearing
	Swapping
	Returning
	Falling
	Shuffling
	Rolling
	Riding
)

func (g Gait) String() string {
	return [...]string{"dealt", "appearing", "swapping", "returning", "falling", "shuffling", "rolling", "riding"}[g]
}

// MotionData is a gem's latest journey, to GemData.Cell. The rules set its
// ticks, and the renderer eases between them.
type MotionData struct {
	Gait Gait
	From grid.Cell // off the board for a new gem
	// Steps is the length of a fall.
	Steps int
	// Path is the cells of a journey that is not straight, both ends included.
	Path       *[]grid.Cell
	Start, Due int
}

// The components that every piece has. The rest come from its declaration.
var (
	Gem    = donburi.NewComponentType[GemData]().SetName("Gem")
	Motion = donburi.NewComponentType[MotionData]().SetName("Motion")
)
