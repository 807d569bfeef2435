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
	var random []int
	return System{Name: "gravity", Run: func(ctx *Context) {
		if ctx.inTrial && !ctx.playsOut || !slices.Contains(ctx.unsettled, true) || !ctx.effects.empty(ctx) {
			return
		}
		plan, wave := planReady(ctx)
		if len(plan.trips) == 0 {
			return
		}
		fall := ctx.StartFall(wave)
		if ctx.Board.FallsSinceChange > 0 {
			ctx.Board.FallsSinceChange++
		}
		ctx.carryOut(plan)
		random = ctx.enter(plan, random[:0])
		ctx.travel(fall, plan)
		if ctx.inTrial {
			refillWithBlanks(ctx, random)
		} else {
			refill(ctx, random, max(wave, ctx.Board.FallsSinceChange))
		}
		ctx.travel(fall, plan)
		ctx.Progress.Work += len(plan.legs)
	}}
}

// planReady plans the fall of the unsettled streams in which nothing moves, and
// returns its wave. Slides cross streams, so with them nothing may move anywhere.
func planReady(ctx *Context) (plan *fallPlan, wave int) {
	if plan = ctx.startPlan(); plan.slides && !ctx.carriers.empty(ctx) {
		return plan, 0
	}
	slots, emptied, freed := ctx.Board.Pieces(), 0, 0
	for n, unsettled := range ctx.unsettled {
		cells := ctx.Board.Flow.Streams[n].Cells
		if !unsettled || slices.ContainsFunc(cells, func(i int) bool { return slots[i].Gem != nil && slots[i].Gem.Mover != donburi.Null }) {
			continue
		}
		for _, i := range cells {
			if slot := &slots[i]; slot.Gem == nil {
				emptied, slot.HoleWave = max(emptied, slot.HoleWave), 0
			} else {
				freed, slot.HoleWave = max(freed, slot.HoleWave), 0
			}
		}
		plan.add(ctx, n)
		ctx.unsettled[n] = false
	}
	plan.slideAll(ctx)
	return plan, cmp.Or(emptied, freed) + 1
}

// carryOut puts the pieces of a plan in their new cells.
func (ctx *Context) carryOut(plan *fallPlan) {
	if len(plan.legs) > 0 || !plan.allLoose {
		ctx.relocate(plan.trips)
		return
	}
	// With no slide, each trip ends in a cell that is empty by then.
	board, slots := ctx.Board, ctx.Board.Pieces()
	for n := range plan.trips {
		if t := &plan.trips[n]; t.waited == 0 {
			if slots[t.to], slots[t.from] = slots[t.from], (c.Slot{}); slots[t.to].Gem != nil {
				slots[t.to].Gem.Cell = board.Cell(t.to)
			}
		}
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
	graph, oneCell, timer := ctx.Board.Flow, tuning.GravityTable.Get(ctx.Tables).Cell, ctx.timerOf(fall.Entity())
	for n := range plan.trips {
		t := &plan.trips[n]
		slot := &ctx.Board.Pieces()[t.to]
		if slot.Gem == nil || slot.Gem.Mover != donburi.Null {
			continue
		}
		ctx.carry(fall, timer, slot, c.Falling, graph.Behind(t.from, t.waited), fallTicks(oneCell, t.steps))
		if slot.Motion.Steps = t.steps; !ctx.unseen {
			slot.Motion.Path = plan.path(graph, t)
		}
	}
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
	return OnDue("land", c.Fall, func(ctx *Context, entry *donburi.Entry) {
		fall, wave, slots := entry.Entity(), c.Fall.Get(entry).Wave, ctx.Board.Pieces()
		for i := range slots {
			if gem := slots[i].Gem; gem != nil && gem.Mover == fall {
				ctx.Stop(gem, wave)
			}
		}
		ctx.Despawn(entry)
		ctx.Board.Unmatched = true
		ctx.Board.Waves++
	})
}
