package components

import (
	"github.com/yohamta/donburi"

	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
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
	Color Color
	// Next is the colour to come, if Warned.
	Next   Color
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

// Reborn's components. Recolor marks the timer that changes the bars' colours.
var (
	Drum    = donburi.NewComponentType[DrumData]().SetName("Drum")
	Level   = donburi.NewComponentType[LevelData]().SetName("Level")
	Bar     = donburi.NewComponentType[BarData]().SetName("Bar")
	Sink    = donburi.NewComponentType[SinkData]().SetName("Sink")
	Recolor = donburi.NewTag("Recolor")
)

// Reborn's events.
const (
	EventReverse EventType = "reverse"
	EventLevel   EventType = "level"
	EventWarning EventType = "recolor_warning"
	EventRecolor EventType = "recolor"
	EventSink    EventType = "sink"
)

// Why Reborn ends.
const (
	ReasonBarEmpty  Reason = "bar_empty"
	ReasonLastLevel Reason = "last_level"
)
