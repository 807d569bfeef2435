package components

import "gemfall/internal/board/grid"

// EventType is an event's name in a replay's JSON.
type EventType string

// The events that the shared systems give.
const (
	EventSelect   EventType = "select"
	EventDeselect EventType = "deselect"
	EventSwap     EventType = "swap"
	EventSwapBack EventType = "swap_back"
	EventRejected EventType = "rejected"
	EventDestroy  EventType = "destroy"
	EventBonus    EventType = "bonus"
	EventFire     EventType = "fire"
	EventBlast    EventType = "blast"
	EventZap      EventType = "zap"
	EventCombine  EventType = "combine"
	EventBecome   EventType = "become"
	EventSpread   EventType = "spread"
	EventShuffle  EventType = "shuffle"
	EventGameOver EventType = "game_over"
)

// Cause is what destroyed a gem.
type Cause string

// The causes.
const (
	ByMatch     Cause = "match"
	ByDestroyer Cause = "destroyer"
	ByBomb      Cause = "bomb"
	ByBooster   Cause = "booster"
	ByZap       Cause = "zap"
	BySwap      Cause = "swap"
	ByExit      Cause = "exit"
)

// Reason says why a command was refused, or why a round ended.
type Reason string

// The reasons that the shared systems give.
const (
	ReasonEnded         Reason = "ended"
	ReasonBusy          Reason = "busy"
	ReasonNotResting    Reason = "not_resting"
	ReasonNotNeighbours Reason = "not_neighbours"
	ReasonOutOfSight    Reason = "out_of_sight"
	ReasonFixed         Reason = "fixed"
	ReasonVoid          Reason = "void"
	ReasonTime          Reason = "time"
	ReasonTarget        Reason = "target"
)

// Event is one thing that happened. The score, the effects, the sound and a
// replay's JSON all read the same list.
type Event struct {
	Tick int
	Type EventType
	// Cells is how many of Cell and To the event sets.
	Cells    int
	Cell, To grid.Cell
	Token    Token
	By       Cause
	Reason   Reason
	Points   int
	Wave     int
	// Leaves is what a destroyed piece became, and Radius how far a blast reached.
	Leaves Token
	Radius int
}

// EventAt returns an event about one cell.
func EventAt(t EventType, c grid.Cell) Event { return Event{Type: t, Cells: 1, Cell: c} }

// EventBetween returns an event about two cells.
func EventBetween(t EventType, from, to grid.Cell) Event {
	return Event{Type: t, Cells: 2, Cell: from, To: to}
}
