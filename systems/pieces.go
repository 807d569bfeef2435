package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Spawn makes an entity of a piece, in a colour if it takes one. The cell must
// be empty in the piece's layer.
func (ctx *Context) Spawn(cell grid.Cell, piece *c.Form, color c.Color) *c.Slot {
	return ctx.spawnIn(piece.Layer, cell, piece, color)
}

func (ctx *Context) spawnIn(layer c.Layer, cell grid.Cell, piece *c.Form, color c.Color) *c.Slot {
	slot := ctx.Board.In(layer, cell)
	slot.Fill(piece.Spawn(ctx.World), piece)
	slot.Gem.Token, slot.Gem.Layer, slot.Gem.Cell, slot.Gem.Stopped = piece.In(color), layer, cell, -1
	ctx.Board.Playable = false
	return slot
}

// Grow is Spawn for a piece that is seen growing for that many ticks.
func (ctx *Context) Grow(cell grid.Cell, piece *c.Form, color c.Color, ticks int) *c.Slot {
	slot := ctx.Spawn(cell, piece, color)
	*slot.Motion = c.MotionData{Gait: c.Appearing, From: cell, Start: ctx.Now(), Due: ctx.Now() + ticks}
	return slot
}

// Replace turns the piece in a cell into another, with no event. That one
// carries on its motion. If only the colour changes, the entity stays.
func (ctx *Context) Replace(cell grid.Cell, piece *c.Form, color c.Color) {
	slot := ctx.Board.At(cell)
	if slot.Form() != piece {
		gem, motion := *slot.Gem, *slot.Motion
		ctx.Despawn(slot.Entry)
		ctx.Spawn(cell, piece, color)
		*slot.Gem, *slot.Motion = gem, motion
	}
	slot.Gem.Token = piece.In(color)
}

// Remove takes the piece out of a cell, with no event.
func (ctx *Context) Remove(cell grid.Cell) {
	slot := ctx.Board.At(cell)
	ctx.Despawn(slot.Entry)
	*slot = c.Slot{}
	ctx.unsettle(cell)
}

// Exchange swaps the pieces of two cells. It is the one way that a piece
// changes cell, so the piece and the index always agree.
func (ctx *Context) Exchange(a, b grid.Cell) {
	first, second := ctx.Board.At(a), ctx.Board.At(b)
	*first, *second = *second, *first
	if first.Gem != nil {
		first.Gem.Cell = a
	} else {
		ctx.unsettle(a)
	}
	if second.Gem != nil {
		second.Gem.Cell = b
	} else {
		ctx.unsettle(b)
	}
}

// Carry puts the piece in a slot in motion from a cell, for that many ticks. It
// stays in the mover's hands until the mover's own timer is due, which is made
// to wait for it.
func (ctx *Context) Carry(mover *donburi.Entry, slot *c.Slot, gait c.Gait, from grid.Cell, ticks int) {
	ctx.carry(mover, c.Timer.Get(mover), slot, gait, from, ticks)
}

func (ctx *Context) carry(mover *donburi.Entry, timer *c.TimerData, slot *c.Slot, gait c.Gait, from grid.Cell, ticks int) {
	slot.Gem.Mover = mover.Entity()
	motion := slot.Motion
	motion.Gait, motion.From, motion.Steps, motion.Path, motion.Start, motion.Due = gait, from, 0, nil, ctx.Now(), ctx.Now()+ticks
	timer.Due = max(timer.Due, motion.Due)
}

// Stop lets go of a piece, which may now match as the given wave.
func (ctx *Context) Stop(gem *c.GemData, wave int) {
	gem.Mover, gem.Wave, gem.Stopped = donburi.Null, wave, ctx.Now()
}

// Rests reports whether the cell holds a piece that is fixed, or is still and
// has no hole ahead of it. A destroyed piece is a hole from the tick of its hit.
func (ctx *Context) Rests(cell grid.Cell) bool {
	slot := ctx.Board.At(cell)
	if slot.Gem == nil || slot.Gem.Mover != donburi.Null {
		return false
	}
	return !slices.ContainsFunc(ctx.Board.Flow.Ahead(ctx.Board.Index(cell)), ctx.Board.Hole) || slot.Traits().Fixed
}
