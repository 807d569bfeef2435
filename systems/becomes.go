package systems

import c "gemfall/components"

func becomeOnHit(ctx *Context, hit *Hit) {
	if !hit.Merged {
		hit.Leaves = ctx.Pieces.Named(c.Becomes.Get(hit.Piece).Piece)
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
	if piece.Layer == c.PieceLayer { // a floor makes no run
		ctx.Board.ChangedInPlace, ctx.Board.FallsSinceChange = true, max(ctx.Board.FallsSinceChange, 1)
	}
	ctx.Emit(c.EventAbout(c.EventBecome, slot))
}
