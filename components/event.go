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
	EventWear     EventType = "wear"  // a hit before a piece's last
	EventYield    EventType = "yield" // the last hit of a piece that lasts
	EventPaint    EventType = "paint"
	EventPlace    EventType = "place"
	EventSeek     EventType = "seek"
	EventGive     EventType = "give"
	EventCount    EventType = "count" // a timer counts a move
	EventBelt     EventType = "belt"
	EventShuffle  EventType = "shuffle"
	EventGameOver EventType = "game_over"
)

// Scores reports whether the event is a hit that is worth points.
func (t EventType) Scores() bool { return t == EventDestroy || t == EventWear || t == EventYield }

// The events that only one game gives. Sounds and statistics are shared, so they are named here.
const (
	EventReverse EventType = "reverse"
	EventLevel   EventType = "level"
	EventWarning EventType = "recolor_warning"
	EventRecolor EventType = "recolor"
	EventSink    EventType = "sink"

	EventMove   EventType = "move"
	EventSpawn  EventType = "spawn"
	EventUndo   EventType = "undo"
	EventVanish EventType = "vanish" // an undo takes a ball away

	EventOpen   EventType = "open"
	EventFlag   EventType = "flag"
	EventUnflag EventType = "unflag"
	EventHint   EventType = "hint"
	EventGuess  EventType = "needs_guess"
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
	BySeeker    Cause = "seeker"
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
	ReasonWall          Reason = "wall"
	ReasonNoTap         Reason = "no_tap"
	ReasonNoSwaps       Reason = "no_swaps"
	ReasonNoneLeft      Reason = "none_left"
	ReasonTime          Reason = "time"
	ReasonTarget        Reason = "target"
	ReasonTooSmall      Reason = "too_small"
	ReasonRunaway       Reason = "runaway"
	ReasonLastLevel     Reason = "last_level"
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
	// Piece is the components of what Token names, as they were. Leaves is what a
	// destroyed piece became, or nil.
	Piece, Leaves *Form
	// From is the cell of the blast, zap or combination that destroyed a piece,
	// and Radius how far a blast reached.
	From   grid.Cell
	Radius int
	// Merged says that a destroyed piece went into a combination, and Conjured that
	// a fired piece was never in its cell.
	Merged, Conjured bool
}

// EventAt returns an event about one cell.
func EventAt(t EventType, c grid.Cell) Event { return Event{Type: t, Cells: 1, Cell: c} }

// EventBetween returns an event about two cells.
func EventBetween(t EventType, from, to grid.Cell) Event {
	return Event{Type: t, Cells: 2, Cell: from, To: to}
}

// EventAbout returns an event about the entity in a slot.
func EventAbout(t EventType, slot *Slot) Event {
	return Event{Type: t, Cells: 1, Cell: slot.Gem.Cell, Token: slot.Gem.Token, Piece: slot.Form()}
}
