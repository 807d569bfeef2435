package lines

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// History returns the moves that can be undone.
func History(ctx *systems.Context) *HistoryData { return historyComponent.Get(ctx.GameState) }

// CanUndo reports whether there is a move to take back.
func CanUndo(ctx *systems.Context) bool { return len(History(ctx).Moves) > 0 }

// checkpoint notes the state before a move. The generator is part of it, so
// the same move made again brings the same balls.
func checkpoint(ctx *systems.Context, move c.Command) {
	past := History(ctx)
	past.Moves = append(past.Moves, PastMove{
		From: move.Cell, To: move.To, Score: ctx.Round.Score, Random: *ctx.Random, Queue: *Queue(ctx),
	})
}

// remember notes what a cell holds, before the current move changes it.
func remember(ctx *systems.Context, cell grid.Cell) {
	if moves := History(ctx).Moves; len(moves) > 0 {
		latest := &moves[len(moves)-1]
		latest.Changes = append(latest.Changes, Change{Cell: cell, Was: ctx.Board.Token(cell)})
	}
}

// undo takes back the latest move, and rolls its ball home.
func undo(ctx *systems.Context, _ c.Command) c.Reason {
	if !CanUndo(ctx) {
		return ReasonNothingToUndo
	}
	past := History(ctx)
	latest := past.Moves[len(past.Moves)-1]
	past.Moves = past.Moves[:len(past.Moves)-1]
	ctx.Deselect()
	ctx.Emit(c.EventBetween(c.EventUndo, latest.To, latest.From))
	for _, change := range slices.Backward(latest.Changes) {
		if change.Was.IsEmpty() {
			ctx.Emit(c.EventAbout(c.EventVanish, ctx.Board.At(change.Cell)))
			ctx.Remove(change.Cell)
		} else {
			grow(ctx, change.Cell, change.Was.Color)
		}
	}
	ctx.Round.Score, *ctx.Random, *Queue(ctx) = latest.Score, latest.Random, latest.Queue
	roll(ctx, Path(ctx.Board, latest.To, latest.From))
	return ""
}
