package lines

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Ball is a ball to come. If Placed, a script has given it a cell.
type Ball struct {
	Color  c.Color
	Placed bool
	Cell   grid.Cell
}

// QueueData is the balls to come in Lines. Both lists are replaced, never
// written to, so History can keep them.
type QueueData struct {
	Next, Script []Ball
}

// TurnData is a move of Lines that is being played out. When its Timer is
// due, lines are looked for.
type TurnData struct {
	// Path is the way that the ball rolls, both ends included, while it does.
	Path []grid.Cell
	// Owed says that new balls come unless a line clears.
	Owed bool
	// Drops counts the times that balls have come in this turn.
	Drops int
}

// Change is a cell, and what it held before.
type Change struct {
	Cell grid.Cell
	Was  c.Token
}

// PastMove is all that it takes to undo a move.
type PastMove struct {
	From, To grid.Cell
	// Changes are the balls that came or cleared after the roll, in order.
	Changes []Change
	Score   int
	Random  c.RandomData
	Queue   QueueData
}

// HistoryData is the moves that can be undone, the latest last.
type HistoryData struct{ Moves []PastMove }

// The components of Lines.
var (
	queueComponent   = donburi.NewComponentType[QueueData]().SetName("Queue")
	turnComponent    = donburi.NewComponentType[TurnData]().SetName("Turn")
	historyComponent = donburi.NewComponentType[HistoryData]().SetName("History")
)

// Why Lines refuses a command, or ends.
const (
	ReasonNoBall        c.Reason = "no_ball"
	ReasonNoPath        c.Reason = "no_path"
	ReasonNothingToUndo c.Reason = "nothing_to_undo"
	ReasonFull          c.Reason = "full"
)

var (
	queueArchetype = archetypes.Declare("queue", queueComponent, historyComponent)
	turnArchetype  = archetypes.Declare("turn", turnComponent, c.Timer, c.Busy)
)
