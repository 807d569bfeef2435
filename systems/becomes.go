package systems

import c "gemfall/components"

func becomeOnHit(ctx *Context, hit *Hit) {
	hit.Leaves = ctx.Pieces.Named(c.Becomes.Get(hit.Piece).Piece).In(hit.Token.Color)
}

// leave puts a piece where a destroyed one was. It carries on that one's
// motion, unless it is fixed.
func leave(ctx *Context, token c.Token, was c.GemData, motion c.MotionData) {
	slot := ctx.Spawn(was.Cell, token)
	if was.Token = token; ctx.entry(slot).HasComponent(c.Fixed) {
		*slot.Motion = c.MotionData{Gait: c.Appearing, From: was.Cell, Start: ctx.Now(), Due: ctx.Now()}
	} else {
		*slot.Gem, *slot.Motion = was, motion
	}
	if slot == ctx.Board.At(was.Cell) { // a floor makes no run
		ctx.Board.Altered, ctx.Board.Falls = true, max(ctx.Board.Falls, 1)
	}
	ctx.emitPiece(c.EventBecome, was.Cell, token)
}
