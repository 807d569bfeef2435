package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// Spawn puts a new gem in an empty cell.
func (ctx *Context) Spawn(cell grid.Cell, token c.Token) *c.Slot {
	slot := ctx.Board.At(cell)
	if last := len(ctx.spare) - 1; last >= 0 && !token.Kind.Bonus() {
		*slot, ctx.spare = ctx.spare[last], ctx.spare[:last]
	} else {
		entry := archetypes.For(token.Kind).Spawn(ctx.World)
		*slot = c.Slot{Entity: entry.Entity(), Gem: c.Gem.Get(entry), Motion: c.Motion.Get(entry)}
	}
	*slot.Gem, *slot.Motion = c.GemData{Token: token, Cell: cell, Stopped: -1}, c.MotionData{}
	ctx.Board.Playable = false
	return slot
}

// Grow puts a new gem in an empty cell, to be seen growing for that many ticks.
func (ctx *Context) Grow(cell grid.Cell, token c.Token, ticks int) {
	*ctx.Spawn(cell, token).Motion = c.MotionData{Gait: c.Appearing, From: cell, Start: ctx.Now(), Due: ctx.Now() + ticks}
}

// Remove takes the gem out of a cell, with no event. Making an entity costs
// more than all else that happens to a gem, so a common one is emptied and kept.
func (ctx *Context) Remove(cell grid.Cell) {
	slot := ctx.Board.At(cell)
	if slot.Gem.Token.Kind.Bonus() {
		ctx.World.Remove(slot.Entity)
	} else {
		*slot.Gem = c.GemData{}
		ctx.spare = append(ctx.spare, *slot)
	}
	*slot = c.Slot{}
}

// Exchange swaps what two cells hold. It is the one way that a gem changes
// cell, so the gem and the index always agree.
func (ctx *Context) Exchange(a, b grid.Cell) {
	first, second := ctx.Board.At(a), ctx.Board.At(b)
	*first, *second = *second, *first
	if first.Gem != nil {
		first.Gem.Cell = a
	}
	if second.Gem != nil {
		second.Gem.Cell = b
	}
}

// Carry puts the gem in a slot in motion from a cell, for that many ticks. It
// stays in the mover's hands until the mover's own timer is due, which is made
// to wait for it.
func (ctx *Context) Carry(mover *donburi.Entry, slot *c.Slot, gait c.Gait, from grid.Cell, ticks int) {
	slot.Gem.Mover = mover.Entity()
	*slot.Motion = c.MotionData{Gait: gait, From: from, Start: ctx.Now(), Due: ctx.Now() + ticks}
	timer := c.Timer.Get(mover)
	timer.Due = max(timer.Due, slot.Motion.Due)
}

// Stop lets go of a gem, which may now match as the given wave.
func (ctx *Context) Stop(gem *c.GemData, wave int) {
	gem.Mover, gem.Wave, gem.Stopped = donburi.Null, wave, ctx.Now()
}

// Rests reports whether the cell holds a gem that is still and has no hole
// below it. A destroyed gem is a hole from the tick on which it is hit.
func (ctx *Context) Rests(cell grid.Cell) bool {
	gem := ctx.Board.At(cell).Gem
	for ; cell.Y < ctx.Board.Rows; cell.Y++ {
		if ctx.Board.At(cell).Gem == nil {
			return false
		}
	}
	return gem.Mover == donburi.Null
}

// restingField returns the gems that rest, for the match rule to read. It is
// scratch space, valid until the next field is asked for.
func (ctx *Context) restingField() *runs.Field {
	board, suits := ctx.Board, ctx.field.Suits
	clear(suits)
	for x := range board.Columns {
		for i := board.Len() - board.Columns + x; i >= 0 && board.Slots[i].Gem != nil; i -= board.Columns {
			if gem := board.Slots[i].Gem; gem.Mover == donburi.Null {
				suits[i] = gem.Token.Suit()
			}
		}
	}
	return ctx.field
}

// landedField returns the board as it will be when all that moves has arrived.
func (ctx *Context) landedField() *runs.Field {
	for i := range ctx.Board.Slots {
		ctx.field.Suits[i] = runs.None
		if gem := ctx.Board.Slots[i].Gem; gem != nil {
			ctx.field.Suits[i] = gem.Token.Suit()
		}
	}
	return ctx.field
}
