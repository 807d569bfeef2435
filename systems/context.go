// Package systems is the rules: one system or component a file. Schedule lists
// the systems in the order that they run on each tick, and Registry the
// components that a piece can have. Nothing here knows of a window, a wall
// clock or which game it serves.
package systems

import (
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
	World donburi.World
	// Tables is the entity that has the tuning's tables as its components, and
	// Tuning is where their data is kept.
	Tables    *donburi.Entry
	Tuning    *tuning.Set
	Pieces    *archetypes.Catalog
	Round     *c.RoundData
	Tick      *c.TickData
	Random    *c.RandomData
	Progress  *c.ProgressData
	Board     *c.BoardData
	Selection *c.SelectionData
	// Own is the entity that holds the singletons of one game, if it has any.
	Own *donburi.Entry

	// round is the entity of the singletons.
	round *donburi.Entry
	queries
	observers []Component
	field     *runs.Field
	// vacated is the cells that this tick's swaps have emptied.
	vacated []int
	// unsettled marks the columns that may have a hole, for Gravity to look at.
	unsettled []bool
	trial     *trial
}

// NewContext returns a world with an empty board of the given shape.
func NewContext(set tuning.Set, shape grid.Grid, seed int64) *Context {
	ctx := newContext(archetypes.NewCatalog(&set), shape)
	set.Attach(ctx.World)
	ctx.Tuning = &set
	ctx.Tables, _ = Query(tuning.BoardTable).First(ctx.World)
	ctx.Reset(seed)
	return ctx
}

// newContext returns a world that has yet to be given its Tables, and Reset.
func newContext(pieces *archetypes.Catalog, shape grid.Grid) *Context {
	w := archetypes.NewWorld()
	round, board := archetypes.Round.Spawn(w), archetypes.Board.Spawn(w)
	for _, piece := range pieces.All {
		piece.SpawnRecipe(w)
	}
	ctx := &Context{
		World: w, Pieces: pieces,
		Round: c.Round.Get(round), Tick: c.Tick.Get(round), Random: c.Random.Get(round), Progress: c.Progress.Get(round),
		Board: c.Board.Get(board), Selection: c.Selection.Get(board),
		round: round, queries: newQueries(), observers: observers(), field: runs.NewField(shape), unsettled: make([]bool, shape.Columns),
	}
	ctx.field.Needs = pieces.Needs
	ctx.field.Combine = func(i, j int) bool { return combination(ctx, shape.Cell(i), shape.Cell(j)) != nil }
	*ctx.Board = c.BoardData{
		Grid:    shape,
		Slots:   make([]c.Slot, shape.Len()),
		Floors:  make([]c.Slot, shape.Len()),
		Voids:   make([]bool, shape.Len()),
		Waiting: make([][]c.Token, shape.Columns),
	}
	return ctx
}

// Reset empties the world for another round, at a tenth of the cost of a new one.
func (ctx *Context) Reset(seed int64) {
	for _, q := range []*query{&ctx.pieces, &ctx.busy, &ctx.lasting} {
		q.removeAll(ctx)
	}
	board := ctx.Board
	clear(board.Slots)
	clear(board.Floors)
	clear(board.Voids)
	clear(board.Waiting)
	*board = c.BoardData{
		Grid: board.Grid, Window: grid.Window{Width: board.Columns},
		Slots: board.Slots, Floors: board.Floors, Voids: board.Voids, Waiting: board.Waiting,
	}
	*ctx.Round = c.RoundData{Outcome: c.Playing, Closes: c.Never}
	*ctx.Random, *ctx.Progress = c.NewRandom(seed, 0), c.ProgressData{MovesLeft: c.Unlimited}
	*ctx.Selection, ctx.Own = c.SelectionData{}, nil
	ctx.unsettleAll()
}

// Pool makes a world quicker that nobody will look into, as archetypes.Pooled says.
func (ctx *Context) Pool() { ctx.World = archetypes.Pooled(ctx.World) }

// Despawn removes an entity. Unlike its own Remove, that lets a pool keep it.
func (ctx *Context) Despawn(entry *donburi.Entry) { ctx.World.Remove(entry.Entity()) }

// Now returns the current tick.
func (ctx *Context) Now() int { return ctx.Round.Tick }

// Ended reports whether the round has its outcome.
func (ctx *Context) Ended() bool { return ctx.Round.Outcome != c.Playing }

// Resting reports whether the board rests. There is no flag for it: a hole is
// always waited on by some busy entity, and a run by the next search.
func (ctx *Context) Resting() bool {
	return !ctx.Board.Unmatched && !ctx.Board.Altered && ctx.busy.empty(ctx)
}

// Emit adds an event to this tick's list.
func (ctx *Context) Emit(e c.Event) {
	e.Tick = ctx.Now()
	ctx.Tick.Events = append(ctx.Tick.Events, e)
}

// emitPiece adds an event about a piece in a cell.
func (ctx *Context) emitPiece(t c.EventType, cell grid.Cell, token c.Token) {
	ctx.Emit(c.Event{Type: t, Cells: 1, Cell: cell, Token: token})
}

// End gives the round its outcome, unless it has one.
func (ctx *Context) End(outcome c.Outcome, why c.Reason) {
	if ctx.Ended() {
		return
	}
	ctx.Round.Outcome, ctx.Round.Why = outcome, why
	ctx.Emit(c.Event{Type: c.EventGameOver, Reason: why})
}
