package reborn

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// DrumData is how Reborn's drum turns. Its Timer is due when the board's
// Window next moves by a column.
type DrumData struct {
	Direction int // 1 toward later columns, or -1
	// Flips is how many multiples of flip_every the score has passed.
	Flips int
	// SinkEnds is the tick on which the latest sinking stones land.
	SinkEnds int
}

// LevelData is the level being played, counted from 1, and its two bars.
type LevelData struct {
	Number int
	Bars   [2]donburi.Entity
}

// BarUnit is one unit of a bar. It is so fine that a drain of any whole
// percent of a unit a second is a whole number a tick.
const BarUnit = 100 * tuning.TicksPerSecond

// BarData is a draining bar. It held Amount on its Timer's start, and the
// Timer is due when it runs empty.
type BarData struct {
	Color c.Color
	// Next is the colour to come, if Warned.
	Next   c.Color
	Warned bool
	Amount int
	Drain  int // a tick
}

// After returns what the bar holds that many ticks after its Timer's start.
func (b *BarData) After(ticks int) int { return max(b.Amount-b.Drain*ticks, 0) }

// SinkData is a sinking piece that lies on the bottom row.
type SinkData struct {
	Stone donburi.Entity
	Cell  grid.Cell
}

// Reborn's components. recolorComponent marks the timer that changes the bars' colours.
var (
	drumComponent    = donburi.NewComponentType[DrumData]().SetName("Drum")
	levelComponent   = donburi.NewComponentType[LevelData]().SetName("Level")
	barComponent     = donburi.NewComponentType[BarData]().SetName("Bar")
	sinkComponent    = donburi.NewComponentType[SinkData]().SetName("Sink")
	recolorComponent = donburi.NewTag("Recolor")
)

// Why Reborn ends.
const (
	ReasonBarEmpty c.Reason = "bar_empty"
)

var (
	drumArchetype    = archetypes.Declare("drum", drumComponent, levelComponent, c.Timer)
	barArchetype     = archetypes.Declare("bar", barComponent, c.Timer)
	recolorArchetype = archetypes.Declare("recolor", recolorComponent, c.Timer)
	sinkArchetype    = archetypes.Declare("sink", sinkComponent, c.Timer)
)

// Sinks sends a piece that lies at the end of its stream round to the start.
var Sinks = c.Flag("Sinks")

// pieceComponents is what Reborn's pieces can have.
func pieceComponents() []systems.Component {
	sinks := systems.Component{Key: "sinks", Type: Sinks, Inert: true,
		Doc: "After stone.sink_ms on the bottom row, it comes back at the top of its column."}
	return slices.Concat(systems.Only("matches", "falls_in"), []systems.Component{sinks}, systems.Only("look"))
}
