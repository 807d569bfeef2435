package systems

import c "gemfall/components"

// lastsAbsorbs has a piece's last hit score, count and fire it, and leave it as
// it was at first. Until the next wave, hits then do nothing.
func lastsAbsorbs(ctx *Context, hit *Hit) bool {
	lasts := c.Lasts.Get(hit.Piece)
	if ctx.Board.Waves < lasts.Until {
		return true
	}
	if hit.Piece.HasComponent(c.Hits) {
		hits := c.Hits.Get(hit.Piece)
		if hits.Left() > 1 {
			return false
		}
		hits.Taken = 0
	}
	lasts.Until = ctx.Board.Waves + 1
	slot := ctx.survive(c.EventYield, hit)
	ctx.Fire(firingOf(slot.Form(), slot.Gem, hit))
	return true
}
