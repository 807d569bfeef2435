package systems

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// Refill puts new pieces in some empty cells. They will land as the given wave.
type Refill func(ctx *Context, cells []int, wave int)

// Gravity lets the pieces fall that can, and brings new ones in at the sources. All
// the streams that can fall on a tick do so as one Fall.
func Gravity(refill Refill) System {
	return System{Name: "gravity", keepsField: true, Run: func(ctx *Context) { letFall(ctx, refill) }}
}

func letFall(ctx *Context, refill Refill) {
	if !ctx.anyUnsettled() || ctx.inTrial && ctx.depth != playedOut || !ctx.effects.empty(ctx) {
		return
	}
	plan := ctx.startPlan()
	if plan.slides && !ctx.carriers.empty(ctx) { // slides cross streams, so nothing may move anywhere
		return
	}
	streams, wave := takeReadyStreams(ctx)
	if ctx.fallsFreely(plan) {
		ctx.freeFall.run(ctx, streams, wave, refill)
		return
	}
	for _, n := range streams {
		plan.add(ctx, n)
	}
	if plan.slideAll(ctx); len(plan.trips) == 0 {
		return
	}
	fall := ctx.StartFall(wave)
	ctx.carryOut(plan)
	ctx.undealt = ctx.enter(plan, ctx.undealt[:0])
	ctx.travel(fall, plan)
	ctx.refillFall(refill, wave)
	ctx.travel(fall, plan)
	ctx.Progress.Work += len(plan.legs)
}

// refillFall counts a fall, and puts new pieces in the cells that it has left undealt.
func (ctx *Context) refillFall(refill Refill, wave int) {
	if ctx.Board.FallsSinceChange > 0 {
		ctx.Board.FallsSinceChange++
	}
	if ctx.inTrial {
		refillWithBlanks(ctx, ctx.undealt)
	} else {
		refill(ctx, ctx.undealt, max(wave, ctx.Board.FallsSinceChange))
	}
}

// takeReadyStreams returns the unsettled streams in which nothing moves, and the wave of their fall. They now count as settled.
func takeReadyStreams(ctx *Context) (streams []int, wave int) {
	slots, still, emptied, freed := ctx.Board.Pieces(), ctx.busy.empty(ctx), 0, 0
	ctx.ready = ctx.ready[:0]
	for n, unsettled := range ctx.unsettled {
		if !unsettled {
			continue
		}
		if cells := ctx.Board.Flow.Streams[n].Cells; still || allStill(slots, cells) {
			emptied, freed = takeWaves(slots, cells, emptied, freed)
			ctx.ready, ctx.unsettled[n] = append(ctx.ready, n), false
		}
	}
	return ctx.ready, cmp.Or(emptied, freed) + 1
}

// allStill reports whether no piece in some cells is moving.
func allStill(slots []c.Slot, cells []int) bool {
	for _, i := range cells {
		if gem := slots[i].Gem; gem != nil && gem.Mover != donburi.Null {
			return false
		}
	}
	return true
}

// takeWaves raises emptied and freed to the latest waves that did so to some cells, which then forget them.
func takeWaves(slots []c.Slot, cells []int, emptied, freed int) (int, int) {
	for _, i := range cells {
		switch slot := &slots[i]; {
		case slot.HoleWave == 0:
		case slot.Gem == nil:
			emptied, slot.HoleWave = max(emptied, slot.HoleWave), 0
		default:
			freed, slot.HoleWave = max(freed, slot.HoleWave), 0
		}
	}
	return emptied, freed
}

// carryOut puts the pieces of a plan in their new cells.
func (ctx *Context) carryOut(plan *fallPlan) {
	if len(plan.legs) > 0 || !plan.allLoose {
		ctx.relocate(plan.trips)
		return
	}
	// With no slide, each trip ends in a cell that is empty by then.
	for n := range plan.trips {
		if t := &plan.trips[n]; t.waited == 0 {
			ctx.shiftPiece(t.from, t.to)
		}
	}
}

// shiftPiece is relocate for one piece that goes to an empty cell, on a board with no cover.
func (ctx *Context) shiftPiece(from, to int) {
	slots := ctx.Board.Pieces()
	ctx.kept.move(from, to)
	slots[to] = slots[from]
	slots[from] = c.Slot{}
	if gem := slots[to].Gem; gem != nil {
		gem.Cell = ctx.Board.Cell(to)
	}
}

// enter lays the new pieces of a fall that a script brings, and appends the cells
// of those that the dealer must draw or colour.
func (ctx *Context) enter(plan *fallPlan, random []int) []int {
	board := ctx.Board
	for n := range plan.trips {
		t := &plan.trips[n]
		if t.waited == 0 {
			continue
		}
		if !t.token.IsEmpty() {
			ctx.Lay(board.Cell(t.to), t.token)
		}
		if board.Pieces()[t.to].Gem == nil {
			random = append(random, t.to)
		}
	}
	for x, taken := range plan.scripted {
		if taken > 0 {
			board.Waiting[x] = board.Waiting[x][:len(board.Waiting[x])-taken]
		}
	}
	return random
}

// fallAtOnce is the fall before a round starts. Its random gems are left as drafts.
func fallAtOnce(ctx *Context) {
	plan := ctx.planUnsettled()
	ctx.relocate(plan.trips)
	shift(ctx.draft, plan.trips, nil)
	for _, i := range ctx.enter(plan, nil) {
		if ctx.draft[i].piece == nil {
			ctx.draft[i] = drawn{piece: ctx.Pieces.Gem(), color: c.AnyColor}
		}
	}
}

func (ctx *Context) unsettle(cell grid.Cell) {
	ctx.unsettled[ctx.Board.Flow.StreamOf(ctx.Board.Index(cell))] = true
}

func (ctx *Context) anyUnsettled() bool { return slices.Contains(ctx.unsettled, true) }

func (ctx *Context) unsettleAll() {
	for n := range ctx.unsettled {
		ctx.unsettled[n] = true
	}
}

// StartFall returns a new Fall, whose pieces will land as a wave.
func (ctx *Context) StartFall(wave int) *donburi.Entry {
	fall := ctx.Start(archetypes.Fall, 1)
	c.Fall.Get(fall).Wave = wave
	return fall
}

// Drop has the piece in cell i fall straight into it, from that many steps back.
func (ctx *Context) Drop(fall *donburi.Entry, i, steps int) {
	slot := &ctx.Board.Pieces()[i]
	ctx.Carry(fall, slot, c.Falling, ctx.Board.Flow.Behind(i, steps), fallTicks(tuning.GravityTable.Get(ctx.Tables).Cell, steps))
	slot.Motion.Steps = steps
}

// travel sets each piece of a plan moving that is on the board, and still.
func (ctx *Context) travel(fall *donburi.Entry, plan *fallPlan) {
	graph, slots, trips := ctx.Board.Flow, ctx.Board.Pieces(), plan.trips
	mover, now, oneCell, longest := fall.Entity(), ctx.Now(), tuning.GravityTable.Get(ctx.Tables).Cell, 0
	for n := range trips {
		t := &trips[n]
		slot := &slots[t.to]
		if slot.Gem == nil || slot.Gem.Mover != donburi.Null {
			continue
		}
		ticks := fallTicks(oneCell, t.steps)
		carry(slot, mover, c.Falling, grid.Cell{}, now, ticks)
		if slot.Motion.Steps, longest = t.steps, max(longest, ticks); ctx.pool == nil {
			slot.Motion.From, slot.Motion.Path = graph.Behind(t.from, t.waited), plan.path(graph, t)
		}
	}
	timer := ctx.timerOf(mover)
	timer.Due = max(timer.Due, now+longest)
}

// fallTicks returns the time of a fall under steady acceleration: the time for
// one cell, times the square root of the steps.
func fallTicks(oneCell tuning.Millis, steps int) int {
	if steps < len(shortRoots) {
		return (oneCell * shortRoots[steps] / rootScale).Ticks()
	}
	return (oneCell * scaledRoot(steps) / rootScale).Ticks()
}

// rootScale has roots found in sixteenths, as the rules use no floats.
const rootScale = 16

// scaledRoot returns a square root times rootScale, rounded up. That of 0 is that of 1.
func scaledRoot(n int) tuning.Millis {
	root := rootScale
	for stride := rootScale; stride > 0; stride /= 4 {
		for (root+stride-1)*(root+stride-1) < n*rootScale*rootScale {
			root += stride
		}
	}
	return tuning.Millis(root)
}

// shortRoots is scaledRoot for the falls of most boards.
var shortRoots = func() (roots [32]tuning.Millis) {
	for n := range roots {
		roots[n] = scaledRoot(n)
	}
	return roots
}()

// Land stops the pieces of each fall whose last one has landed, and leaves the
// board for the next system to look over.
func Land() System {
	return keepingField(OnDue("land", c.Fall, land))
}

func land(ctx *Context, entry *donburi.Entry) {
	fall, wave, slots := entry.Entity(), c.Fall.Get(entry).Wave, ctx.Board.Pieces()
	for i := range slots {
		if gem := slots[i].Gem; gem != nil && gem.Mover == fall {
			ctx.Stop(gem, wave)
		}
	}
	ctx.Despawn(entry)
	ctx.Board.Unmatched = true
	ctx.Board.Waves++
}
