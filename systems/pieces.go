package systems

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Spawn puts a new piece in an empty cell or, if it is a floor, under one.
func (ctx *Context) Spawn(cell grid.Cell, token c.Token) *c.Slot {
	piece, slot := ctx.Pieces.Of(token), ctx.Board.At(cell)
	entry := piece.Spawn(ctx.World)
	if !isBare(entry) && entry.HasComponent(c.Floor) {
		slot = &ctx.Board.Floors[ctx.Board.Index(cell)]
	}
	slot.Entity, slot.Gem, slot.Motion, slot.Form = entry.Entity(), c.Gem.Get(entry), c.Motion.Get(entry), token
	slot.Gem.Token, slot.Gem.Cell, slot.Gem.Stopped = token, cell, -1
	ctx.Board.Playable = false
	return slot
}

// entry returns the entity of the piece in a slot. The dealer tries tokens out
// by writing them, so if the token is now another piece's, the entity is first
// made anew with that piece's components.
func (ctx *Context) entry(slot *c.Slot) *donburi.Entry {
	if !slot.Holds(slot.Gem.Token) {
		gem, motion, playable := *slot.Gem, *slot.Motion, ctx.Board.Playable
		ctx.World.Remove(slot.Entity)
		ctx.Spawn(gem.Cell, gem.Token)
		*slot.Gem, *slot.Motion, ctx.Board.Playable = gem, motion, playable
	}
	return ctx.World.Entry(slot.Entity)
}

// Has reports whether a cell holds a piece with a component.
func (ctx *Context) Has(cell grid.Cell, component donburi.IComponentType) bool {
	slot := ctx.Board.At(cell)
	return slot.Gem != nil && ctx.entry(slot).HasComponent(component)
}

// followTokens gives the pieces in some cells the components of their tokens, after a deal.
func (ctx *Context) followTokens(cells ...int) {
	for _, i := range cells {
		if slot := &ctx.Board.Slots[i]; slot.Gem != nil && !slot.Holds(slot.Gem.Token) {
			ctx.entry(slot)
		}
	}
}

// Grow puts a new gem in an empty cell, to be seen growing for that many ticks.
func (ctx *Context) Grow(cell grid.Cell, token c.Token, ticks int) {
	*ctx.Spawn(cell, token).Motion = c.MotionData{Gait: c.Appearing, From: cell, Start: ctx.Now(), Due: ctx.Now() + ticks}
}

// Remove takes the piece out of a cell, with no event.
func (ctx *Context) Remove(cell grid.Cell) {
	slot := ctx.Board.At(cell)
	ctx.World.Remove(slot.Entity)
	*slot, ctx.unsettled[cell.X] = c.Slot{}, true
}

// Exchange swaps what two cells hold. It is the one way that a gem changes
// cell, so the gem and the index always agree.
func (ctx *Context) Exchange(a, b grid.Cell) {
	first, second := ctx.Board.At(a), ctx.Board.At(b)
	*first, *second = *second, *first
	if first.Gem != nil {
		first.Gem.Cell = a
	} else {
		ctx.unsettled[a.X] = true
	}
	if second.Gem != nil {
		second.Gem.Cell = b
	} else {
		ctx.unsettled[b.X] = true
	}
}

// Carry puts the gem in a slot in motion from a cell, for that many ticks. It
// stays in the mover's hands until the mover's own timer is due, which is made
// to wait for it.
func (ctx *Context) Carry(mover *donburi.Entry, slot *c.Slot, gait c.Gait, from grid.Cell, ticks int) {
	ctx.carry(mover, c.Timer.Get(mover), slot, gait, from, ticks)
}

func (ctx *Context) carry(mover *donburi.Entry, timer *c.TimerData, slot *c.Slot, gait c.Gait, from grid.Cell, ticks int) {
	slot.Gem.Mover = mover.Entity()
	*slot.Motion = c.MotionData{Gait: gait, From: from, Start: ctx.Now(), Due: ctx.Now() + ticks}
	timer.Due = max(timer.Due, slot.Motion.Due)
}

// Stop lets go of a gem, which may now match as the given wave.
func (ctx *Context) Stop(gem *c.GemData, wave int) {
	gem.Mover, gem.Wave, gem.Stopped = donburi.Null, wave, ctx.Now()
}

// Rests reports whether the cell holds a piece that is fixed, or is still and
// has no hole below it. A destroyed piece is a hole from the tick of its hit.
func (ctx *Context) Rests(cell grid.Cell) bool {
	board := ctx.Board
	if gem := board.At(cell).Gem; gem == nil || gem.Mover != donburi.Null {
		return false
	}
	for i := board.Index(cell); i < board.Len(); i += board.Columns {
		if board.Hole(i) {
			return ctx.Has(cell, c.Fixed)
		}
	}
	return true
}
