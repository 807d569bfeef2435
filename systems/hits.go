package systems

import c "gemfall/components"

// wearAbsorbs takes each hit before a piece's last.
func wearAbsorbs(ctx *Context, hit *Hit) bool {
	hits := c.Hits.Get(hit.Piece)
	if hits.Left() <= 1 {
		return false
	}
	hits.Taken++
	slot := ctx.survive(c.EventWear, hit)
	if piece := slot.Traits(); piece.Colored || piece.Matches || piece.Layer == c.CoverLayer { // its run may still stand
		if !ctx.Board.ChangedInPlace {
			ctx.Progress.Work += turnWork
		}
		ctx.changedInPlace()
	}
	return true
}

// survive reports a hit that scores, and leaves the piece in its slot, which it returns.
func (ctx *Context) survive(kind c.EventType, hit *Hit) *c.Slot {
	gem := c.Gem.Get(hit.Piece)
	slot := ctx.Board.In(gem.Layer, gem.Cell)
	event := c.EventAbout(kind, slot)
	event.By, event.Wave, event.From, event.Radius = hit.By, hit.Wave, hit.From, hit.Radius
	ctx.Emit(event)
	ctx.Progress.Work += destroyWork
	if slot.Has(c.Spreads) {
		spreadsOnHit(ctx, hit)
	}
	return slot
}
