package systems

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Hit is the one thing that every source of damage causes. The components of
// the piece answer it, in the order of the Registry.
type Hit struct {
	Cell grid.Cell
	By   c.Cause
	Wave int
	// Piece is the entity, which has left its cell and is about to go.
	Piece *donburi.Entry
	Token c.Token
	// Partner is the other piece of the swap, if that is what hit it.
	Partner c.Partner
	// Leaves is the piece to put in the cell, for a component to set.
	Leaves c.Token
}

// Destroy hits the piece in a cell, if there is one that can be hit.
func (ctx *Context) Destroy(cell grid.Cell, by c.Cause, wave int) {
	if slot := ctx.Board.At(cell); slot.Gem != nil && !ctx.entry(slot).HasComponent(c.Cargo) {
		ctx.destroy(slot, Hit{Cell: cell, By: by, Wave: wave}, ctx.observers)
	}
}

// destroy takes a piece or a floor off the board at once, so that nothing can
// hit it twice, and tells those of its components that are among the observers.
func (ctx *Context) destroy(slot *c.Slot, hit Hit, observers []Component) {
	hit.Piece, hit.Token = ctx.entry(slot), slot.Gem.Token
	gem, motion := *slot.Gem, *slot.Motion
	*slot, ctx.unsettled[hit.Cell.X] = c.Slot{HoleWave: hit.Wave}, true
	if gem.Mover != donburi.Null {
		spoilSwap(ctx, gem.Mover)
	}
	event := len(ctx.Tick.Events)
	ctx.Emit(c.Event{Type: c.EventDestroy, Cells: 1, Cell: hit.Cell, Token: hit.Token, By: hit.By, Wave: hit.Wave})
	leaves := ctx.notify(hit, observers)
	ctx.Despawn(hit.Piece)

	if !leaves.IsEmpty() {
		ctx.Tick.Events[event].Leaves = leaves
		leave(ctx, leaves, gem, motion)
	} else {
		hitFloor(ctx, hit)
	}
}

// notify has a piece's components answer a hit, and returns what they leave.
func (ctx *Context) notify(hit Hit, observers []Component) c.Token {
	if isBare(hit.Piece) {
		return c.Token{}
	}
	shared, fired := new(hit), false
	for i := range observers {
		observer := &observers[i]
		if !hit.Piece.HasComponent(observer.Type) {
			continue
		}
		if observer.Fires && !fired {
			fired = true
			ctx.emitPiece(c.EventFire, hit.Cell, hit.Token)
		}
		observer.OnHit(ctx, shared)
	}
	return shared.Leaves
}

// isBare reports whether a piece has only a colour, as most do: there is then
// no need to ask for each component in turn.
func isBare(piece *donburi.Entry) bool {
	const gemMotionColored = 3
	components := piece.Archetype().ComponentTypes()
	return len(components) == gemMotionColored && components[2] == donburi.IComponentType(c.Colored)
}
