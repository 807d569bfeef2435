// Package systems is the rules that games share: one system or component a
// file. Schedule lists the systems in the order that they run on each tick, and
// Registry the components that a piece can have. Nothing here knows of a
// window, a wall clock or which game it serves.
package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// Plan is all that a world is made from.
type Plan struct {
	Tuning tuning.Set
	Pieces *archetypes.Catalog
	Flow   *flow.Flow
	// Taps says that groups are tapped, and nothing is swapped.
	Taps bool
	// Components is what the game's pieces can have.
	Components []Component
	// Schedule returns new systems for one world, input first.
	Schedule func() []System
}

// Context is a world and its singleton components.
type Context struct {
	World donburi.World
	// Tables is the entity that has the tuning's tables as its components, and
	// Tuning is where their data is kept.
	Tables *donburi.Entry
	Tuning *tuning.Set
	// Pieces makes new entities, and prints tokens.
	Pieces    *archetypes.Catalog
	Round     *c.RoundData
	Tick      *c.TickData
	Random    *c.RandomData
	Progress  *c.ProgressData
	Board     *c.BoardData
	Selection *c.SelectionData
	// GameState is the entity with the singletons that only this game has, if any.
	GameState *donburi.Entry

	plan     *Plan
	matching matching
	hooks    hooks
	// round is the entity of the singletons.
	round *donburi.Entry
	// unsettled marks the streams in which something may fall, for Gravity to look at.
	unsettled []bool
	queries
	scratch
	// trial is the copy on which moves are tried. In the copy, inTrial is set.
	trial   *trial
	inTrial bool
	depth   trialDepth
	// pool, if set, is the World. Nobody draws such a world, so its falls need not say where they come from.
	pool *archetypes.Pool
}

// scratch is the rules' working space. No snapshot needs it.
type scratch struct {
	field *runs.Field
	kept  keptField
	draft draft
	// suits lists the kinds of piece that match their own kind.
	suits []kindSuit
	// gemGrip and otherGrip are pairedGrips, as of the latest field.
	gemGrip, otherGrip runs.Grip
	// firings is the queue of effects.
	firings []Firing
	// vacated is the cells that this tick's swaps have emptied.
	vacated  []int
	fall     fallPlan
	freeFall freeFall
	// ready is the streams that Gravity lets fall on this tick.
	ready []int
	// lifted, undealt and patch are room for relocate, for the cells that a fall refills and for a tapped group.
	lifted         []c.Slot
	undealt, patch []int
	// toExit is the flow's StepsToExit, once a bot has asked.
	toExit []int
	// knownTimers is by entity id, going round.
	knownTimers [knownTimers]knownTimer
}

// NewContext returns a world with an empty board.
func NewContext(plan Plan) *Context {
	ctx := newContext(&plan)
	plan.Tuning.Attach(ctx.World)
	ctx.Tuning = &plan.Tuning
	ctx.Tables, _ = Query(tuning.BoardTable).First(ctx.World)
	return ctx
}

// newContext returns a world that has yet to be given its Tables.
func newContext(plan *Plan) *Context {
	w, shape := archetypes.NewWorld(), plan.Flow.Grid
	round, board := archetypes.Round.Spawn(w), archetypes.Board.Spawn(w)
	ctx := &Context{
		World: w, Pieces: plan.Pieces,
		Round: c.Round.Get(round), Tick: c.Tick.Get(round), Random: c.Random.Get(round), Progress: c.Progress.Get(round),
		Board: c.Board.Get(board), Selection: c.Selection.Get(board),
		plan: plan, round: round, matching: byRuns(), hooks: hooksOf(plan.Components), queries: newQueries(), unsettled: make([]bool, len(plan.Flow.Streams)),
		scratch: scratch{field: runs.NewField(shape), draft: make(draft, shape.Len()), fall: newFallPlan(plan.Flow)},
	}
	if plan.Taps {
		ctx.matching = byTaps()
	}
	ctx.field.Walls = plan.Flow.Sides
	ctx.field.Combine = func(i, j int) bool { return combination(ctx, i, j) != nil }
	for _, piece := range plan.Pieces.All {
		if piece.SpawnRecipe(w); piece.Matches { // so that suits are numbered in the order of the file
			ctx.suitOfKind(piece.Token.Kind, c.DataOf(piece, c.Matches))
		}
	}
	*ctx.Board = c.BoardData{Grid: shape, Flow: plan.Flow, Waiting: make([][]c.Token, shape.Columns)}
	for layer := range ctx.Board.Layers {
		ctx.Board.Layers[layer] = make([]c.Slot, shape.Len())
	}
	ctx.Reset(0)
	return ctx
}

// Reset empties the world for another round, at a tenth of the cost of a new one.
func (ctx *Context) Reset(seed int64) {
	for _, q := range []*query{&ctx.pieces, &ctx.motions, &ctx.lasting} {
		q.removeAll(ctx)
	}
	board := ctx.Board
	for _, slots := range board.Layers {
		clear(slots)
	}
	clear(board.Waiting)
	clear(ctx.draft)
	ctx.kept.drop()
	board.BoardState = c.BoardState{Window: grid.Window{Width: board.Columns}}
	*ctx.Round = c.RoundData{Outcome: c.Playing, Closes: c.Never}
	*ctx.Random, *ctx.Progress = c.NewRandom(seed, 0), c.ProgressData{MovesLeft: c.Unlimited}
	*ctx.Selection, ctx.GameState = c.SelectionData{}, nil
	ctx.unsettleAll()
}

// Pool makes a world quicker that nobody will look into, as archetypes.Pool says.
func (ctx *Context) Pool() {
	ctx.pool = archetypes.Pooled(ctx.World)
	ctx.World = ctx.pool
}

// Despawn removes an entity. Unlike its own Remove, that lets a pool keep it.
func (ctx *Context) Despawn(entry *donburi.Entry) { ctx.World.Remove(entry.Entity()) }

// Now returns the current tick.
func (ctx *Context) Now() int { return ctx.Round.Tick }

// Ended reports whether the round has its outcome.
func (ctx *Context) Ended() bool { return ctx.Round.Why != "" }

// Resting reports whether the board rests. There is no flag for it: a fall is
// always waited on by some busy entity, and a run by the next search.
func (ctx *Context) Resting() bool {
	return !ctx.Board.Unmatched && !ctx.Board.ChangedInPlace && ctx.busy.empty(ctx)
}

// changedInPlace notes that a piece has changed without moving, so that runs are looked for again.
func (ctx *Context) changedInPlace() {
	ctx.Board.ChangedInPlace, ctx.Board.FallsSinceChange = true, max(ctx.Board.FallsSinceChange, 1)
}

// choose returns a number from 0 to n-1. It draws on chance only if there is a choice.
func (ctx *Context) choose(n int) int {
	if n == 1 {
		return 0
	}
	return ctx.Random.Below(n)
}

// drawFrom takes a random cell out of a list.
func (ctx *Context) drawFrom(cells *[]int) int {
	list := *cells
	n, last := ctx.choose(len(list)), len(list)-1
	list[n], list[last], *cells = list[last], list[n], list[:last]
	return list[last]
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
