package systems

import c "gemfall/components"

func becomeOnHit(ctx *Context, hit *Hit) {
	if names := c.Becomes.Get(hit.Piece).Pieces; !hit.Merged && len(names) > 0 {
		hit.Leaves = ctx.Pieces.Named(names[ctx.choose(len(names))])
	}
}

// leave puts a piece where a destroyed one was, in its colour. It carries on
// that one's motion, unless it is fixed.
func leave(ctx *Context, piece *c.Form, was c.GemData, motion c.MotionData) {
	slot := ctx.Spawn(was.Cell, piece, was.Token.Color)
	if was.Token, was.Layer = slot.Gem.Token, slot.Gem.Layer; piece.Fixed {
		*slot.Motion = c.MotionData{Gait: c.Appearing, From: was.Cell, Start: ctx.Now(), Due: ctx.Now()}
	} else {
		*slot.Gem, *slot.Motion = was, motion
	}
	if piece.Layer != c.FloorLayer { // a floor makes no run
		ctx.changedInPlace()
	}
	ctx.Emit(c.EventAbout(c.EventBecome, slot))
}
