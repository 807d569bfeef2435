package systems

import (
	"cmp"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Hit is the one thing that every source of damage causes.
type Hit struct {
	Cell grid.Cell
	By   c.Cause
	Wave int
	// From is the cell of the blast, zap or combination that caused it, and
	// Radius the blast's.
	From   grid.Cell
	Radius int
	// Color is that of the group, for a hit ByMatch. It is AnyColor if the group has none.
	Color c.Color
	// Own says that the piece's own swap or tap hit it or, for a floor, the piece on it.
	Own bool
	// Paint is the floor that it lays under a piece that it destroys, if any.
	Paint c.Token
	// Partner is the other piece of the swap, if that is what hit it.
	Partner c.Partner
	// Merged says that the piece goes into a combination. Nothing absorbs such a
	// hit, and the piece neither fires nor leaves anything.
	Merged bool

	// Piece is the entity that is hit. Strike sets it.
	Piece *donburi.Entry
	// Leaves is the piece to put in its place, for a component to set.
	Leaves *c.Form
}

// Strike hits the top of a cell, if it has one.
func (ctx *Context) Strike(hit Hit) { ctx.strike(ctx.Board.Top(ctx.Board.Index(hit.Cell)), &hit) }

// strike has the components of the entity in a slot answer a hit. First any may
// absorb it. Otherwise the piece leaves its cell at once, so that nothing can hit
// it twice; each component hears of that; and its effects fire. Last it leaves
// what it becomes, or else passes the hit on to its floor.
func (ctx *Context) strike(slot *c.Slot, hit *Hit) {
	if ctx.Progress.Work++; slot.Gem == nil || ctx.overworked() {
		return
	}
	form := slot.Form()
	if hit.Piece = slot.Entry; !form.Bare && !hit.Merged && ctx.absorbs(*hit) {
		return
	}
	gem, motion := slot.Gem, slot.Motion // they hold until the entity goes
	block := grid.Single
	if form.Bare {
		i := ctx.Board.Index(hit.Cell)
		*slot, ctx.unsettled[ctx.Board.Flow.StreamOf(i)] = c.Slot{HoleWave: hit.Wave}, true
		ctx.kept.empty(i)
	} else {
		block = ctx.vacate(gem, hit.Wave)
	}
	ctx.Progress.Work, ctx.Board.Playable = ctx.Progress.Work+destroyWork, false
	if gem.Mover != donburi.Null {
		spoilSwap(ctx, gem.Mover)
	}
	event := len(ctx.Tick.Events)
	ctx.Tick.Events = append(ctx.Tick.Events, c.Event{})
	e := &ctx.Tick.Events[event] // filled in place, which is quicker than Emit
	e.Tick, e.Type, e.Cells, e.Cell, e.Token, e.Piece = ctx.Now(), c.EventDestroy, 1, gem.Cell, gem.Token, form
	e.By, e.Wave, e.From, e.Radius, e.Merged = hit.By, hit.Wave, hit.From, hit.Radius, hit.Merged
	if !form.Bare || !hit.Paint.IsEmpty() || ctx.Board.In(c.FloorLayer, hit.Cell).Gem != nil {
		ctx.followUp(hit, form, gem, motion, block, event)
	}
	ctx.Despawn(hit.Piece)
}

// followUp is the rest of strike, once a piece has left its block of cells with an event. A
// bare one has no need of it, unless there is a floor or some paint.
func (ctx *Context) followUp(hit *Hit, form *c.Form, gem *c.GemData, motion *c.MotionData, block grid.Block, event int) {
	var leaves *c.Form
	if !form.Bare {
		leaves = ctx.notify(*hit)
	}
	outright := leaves == nil && gem.Layer == c.PieceLayer
	if outright && !hit.Paint.IsEmpty() { // before it fires, so that its effects paint too
		for cell := range block.Cells(gem.Cell) {
			layPaint(ctx, cell, hit)
		}
	}
	if !form.Bare && !hit.Merged {
		ctx.Fire(firingOf(form, gem, hit))
	}
	if leaves != nil {
		ctx.Tick.Events[event].Leaves = leaves
		leave(ctx, leaves, *gem, *motion)
	} else if outright {
		for cell := range block.Cells(gem.Cell) {
			hitFloor(ctx, cell, hit)
		}
	}
	if gem.Layer == c.CoverLayer {
		uncover(ctx, hit)
	}
}

func (ctx *Context) absorbs(hit Hit) bool {
	for _, component := range ctx.hooks.absorb {
		if hit.Piece.HasComponent(component.Type) {
			shared := hit
			absorbed := component.Absorb(ctx, &shared)
			if ctx.kept.drop(); absorbed {
				return true
			}
		}
	}
	return false
}

// notify tells a destroyed piece's components, and returns what they leave.
func (ctx *Context) notify(hit Hit) (leaves *c.Form) {
	for _, component := range ctx.hooks.onHit {
		if hit.Piece.HasComponent(component.Type) {
			shared := hit // only this copy escapes to the heap
			component.OnHit(ctx, &shared)
			ctx.kept.drop()
			leaves = cmp.Or(shared.Leaves, leaves)
		}
	}
	return leaves
}
