package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
)

// freeFall is a bot's quicker way through the commonest fall, in which nothing can
// hold a piece up, make it slide or script what comes in. Such a fall needs no plan,
// so each stream is moved in one pass. A test holds it equal to the planned fall.
type freeFall struct {
	// entity is the Fall, once a piece has set off.
	entity  *donburi.Entry
	oneCell tuning.Millis
	longest int
	// steps is how far the new piece of each undealt cell falls.
	steps []int
}

// fallsFreely reports whether a freeFall can stand for a plan that has just been started.
func (ctx *Context) fallsFreely(plan *fallPlan) bool {
	return ctx.pool != nil && plan.allLoose && !plan.slides && len(ctx.vacated) == 0 &&
		!slices.ContainsFunc(ctx.Board.Waiting, func(script []c.Token) bool { return len(script) > 0 })
}

func (f *freeFall) run(ctx *Context, streams []int, wave int, refill Refill) {
	f.entity, f.oneCell, f.longest = nil, tuning.GravityTable.Get(ctx.Tables).Cell, 0
	f.steps, ctx.undealt = f.steps[:0], ctx.undealt[:0]
	for _, n := range streams {
		f.closeUp(ctx, &ctx.Board.Flow.Streams[n], wave)
	}
	if f.entity == nil {
		return
	}
	ctx.refillFall(refill, wave)
	for n, i := range ctx.undealt {
		if slot := &ctx.Board.Pieces()[i]; slot.Gem != nil && slot.Gem.Mover == donburi.Null {
			f.drop(ctx, slot, f.steps[n])
		}
	}
	timer := ctx.timerOf(f.entity.Entity())
	timer.Due = max(timer.Due, ctx.Now()+f.longest)
}

// closeUp moves a stream's pieces to its end, and lists the cells that its source must fill.
func (f *freeFall) closeUp(ctx *Context, stream *flow.Stream, wave int) {
	graph, slots, cells := ctx.Board.Flow, ctx.Board.Pieces(), stream.Cells
	to := len(cells) - 1
	for to >= 0 && slots[cells[to]].Gem != nil {
		to--
	}
	for from := to - 1; from >= 0; from-- {
		if i, j := cells[from], cells[to]; slots[i].Gem != nil {
			f.start(ctx, wave)
			ctx.shiftPiece(i, j)
			f.drop(ctx, &slots[j], graph.Depth(j)-graph.Depth(i))
			to--
		}
	}
	for queued := 0; stream.Fed && to >= 0; to, queued = to-1, queued+1 {
		f.start(ctx, wave)
		ctx.undealt, f.steps = append(ctx.undealt, cells[to]), append(f.steps, graph.Depth(cells[to])+queued)
	}
}

func (f *freeFall) start(ctx *Context, wave int) {
	if f.entity == nil {
		f.entity = ctx.StartFall(wave)
	}
}

func (f *freeFall) drop(ctx *Context, slot *c.Slot, steps int) {
	ticks := fallTicks(f.oneCell, steps)
	carry(slot, f.entity.Entity(), c.Falling, grid.Cell{}, ctx.Now(), ticks)
	slot.Motion.Steps, f.longest = steps, max(f.longest, ticks)
}
