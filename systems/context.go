// Package systems is the rules: one system a file, each run once a tick in the
// order of its game's schedule. Nothing here knows of a window, a wall clock
// or which game it serves.
package systems

import (
	"sync"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// System is one step of a schedule. Its constructor makes the queries that it
// owns: donburi's shared ones keep every world they meet, and are not safe
// across goroutines.
type System struct {
	Name string
	Run  func(*Context)
}

// Context is a world and its singleton components.
type Context struct {
	World     donburi.World
	Tuning    *tuning.Set
	Round     *c.RoundData
	Tick      *c.TickData
	Random    *c.RandomData
	Board     *c.BoardData
	Selection *c.SelectionData
	// Own is the entity that holds the singletons of one game, if it has any.
	Own *donburi.Entry

	field        *runs.Field
	busy, timers watch
	// spare is the entities of destroyed gems, which Spawn uses again.
	spare []c.Slot
}

// worldLock guards the counter that donburi.NewWorld bumps.
var worldLock sync.Mutex

// NewContext returns a world with an empty board of the given shape.
func NewContext(set tuning.Set, shape grid.Grid, seed int64) *Context {
	worldLock.Lock()
	w := donburi.NewWorld()
	worldLock.Unlock()

	round, board := archetypes.Round.Spawn(w), archetypes.Board.Spawn(w)
	ctx := &Context{
		World:     w,
		Tuning:    &set,
		Round:     c.Round.Get(round),
		Tick:      c.Tick.Get(round),
		Random:    c.Random.Get(round),
		Board:     c.Board.Get(board),
		Selection: c.Selection.Get(board),
		field:     runs.NewField(shape),
		busy:      watch{component: c.Busy},
		timers:    watch{component: c.Timer},
	}
	ctx.Tuning.Attach(w)
	*ctx.Round = c.RoundData{Outcome: c.Playing, Closes: c.Never}
	*ctx.Random = c.NewRandom(seed, 0)
	*ctx.Board = c.BoardData{
		Grid:    shape,
		Window:  grid.Window{Width: shape.Columns},
		Slots:   make([]c.Slot, shape.Len()),
		Waiting: make([][]c.Token, shape.Columns),
	}
	return ctx
}

// Now returns the current tick.
func (ctx *Context) Now() int { return ctx.Round.Tick }

// Ended reports whether the round has its outcome.
func (ctx *Context) Ended() bool { return ctx.Round.Outcome != c.Playing }

// Resting reports whether the board rests. There is no flag for it: a hole is
// always waited on by some busy entity, and a run by the next search.
func (ctx *Context) Resting() bool {
	return !ctx.Board.Unmatched && ctx.busy.empty(ctx.World)
}

// Emit adds an event to this tick's list.
func (ctx *Context) Emit(e c.Event) {
	e.Tick = ctx.Now()
	ctx.Tick.Events = append(ctx.Tick.Events, e)
}

// End gives the round its outcome, unless it has one.
func (ctx *Context) End(outcome c.Outcome, why c.Reason) {
	if ctx.Ended() {
		return
	}
	ctx.Round.Outcome, ctx.Round.Why = outcome, why
	ctx.Emit(c.Event{Type: c.EventGameOver, Reason: why})
}
