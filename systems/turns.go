package systems

import c "gemfall/components"

// moveAllowed says why a level lets no more moves start, if so.
func moveAllowed(ctx *Context) c.Reason {
	left := ctx.Progress.MovesLeft
	// A round with only a target score takes swaps until its board rests.
	if isLevel := left != c.Unlimited || !ctx.goals.empty(ctx); isLevel && goalsMet(ctx) {
		return c.ReasonGoals
	}
	if ctx.Progress.Doomed {
		return c.ReasonDoomed
	}
	if left == c.Unlimited {
		return ""
	}
	for _, entry := range ctx.swaps.all(ctx) {
		if !c.Swap.Get(entry).Back {
			left--
		}
	}
	if left <= 0 {
		return c.ReasonNoTurns
	}
	return ""
}

// beginMove forgets what the last move did, unless that one is still under way.
func beginMove(ctx *Context) {
	if ctx.Progress.MovesSinceRest == 0 && ctx.swaps.empty(ctx) {
		clear(ctx.Progress.KindsHit[:])
	}
	ctx.Board.FallsSinceChange = 0
}

// spendMove counts a move that is kept.
func spendMove(ctx *Context) {
	progress := ctx.Progress
	progress.Work = 0
	progress.MovesMade++
	progress.MovesSinceRest++
	if progress.MovesLeft > 0 {
		progress.MovesLeft--
	}
}

// Turns ends the round once the board rests with no move left.
func Turns() System {
	return System{Name: "turns", keepsField: true, When: WhenResting, Run: func(ctx *Context) {
		if ctx.Progress.MovesLeft == 0 {
			endUnwon(ctx, c.ReasonNoTurns)
		}
	}}
}

// Extend lets a round that has ended for lack of moves go on with some more, and
// reports whether it was one. It is for measuring how near a loss was.
func Extend(ctx *Context, moves int) bool {
	if ctx.Round.Why != c.ReasonNoTurns {
		return false
	}
	ctx.Round.Outcome, ctx.Round.Why, ctx.Progress.MovesLeft = c.Playing, "", moves
	return true
}
