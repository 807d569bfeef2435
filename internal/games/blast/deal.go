package blast

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// setup hands out the moves and the supplies and, with no layout, deals a board that has a move.
func setup(ctx *systems.Context, laidOut bool) {
	systems.StartLevel(ctx)
	ctx.Progress.MustWin, ctx.GameState = true, suppliesArchetype.Spawn(ctx.World)
	*Supplies(ctx) = SuppliesData{Shuffles: tuning.ShuffleTable.Get(ctx.Tables).Count, Boosters: tuning.BoosterTable.Get(ctx.Tables).Count}
	if laidOut {
		// Cargo may lie at its exit already.
		ctx.Board.Unmatched = slices.ContainsFunc(ctx.Board.Pieces(), func(slot c.Slot) bool { return slot.Has(c.Cargo) })
		return
	}
	for i := range ctx.Board.Len() {
		ctx.Spawn(ctx.Board.Cell(i), ctx.Pieces.Gem(), systems.RandomColor(ctx))
	}
	if !hasMove(ctx) {
		plantGroup(ctx)
	}
}

func hasMove(ctx *systems.Context) bool {
	for range systems.TapGroups(ctx) {
		return true
	}
	return false
}

// plantGroup makes a move where chance gives none: it brings tiles of the
// commonest colour together, and recolours others only if those are too few.
func plantGroup(ctx *systems.Context) {
	board, loose := ctx.Board, systems.LooseCells(ctx)
	if len(loose) == 0 {
		return
	}
	var counts [len(c.ColorLetters)]int
	spare := make([]bool, board.Len()) // the loose cells outside the patch
	for _, i := range loose {
		counts[board.Pieces()[i].Gem.Token.Color]++
		spare[i] = true
	}
	token := c.GemOf(c.Color(slices.Index(counts[:], slices.Max(counts[:]))))
	patch := []grid.Cell{board.Cell(loose[ctx.Random.Below(len(loose))])}
	spare[board.Index(patch[0])] = false
	for n := 0; n < len(patch); n++ {
		for cell := range board.Neighbours(patch[n]) {
			if i := board.Index(cell); spare[i] && len(patch) < tuning.GroupTable.Get(ctx.Tables).Min {
				spare[i], patch = false, append(patch, cell)
			}
		}
	}
	next := 0
	for _, cell := range patch {
		for next < board.Len() && (!spare[next] || board.Pieces()[next].Gem.Token != token) {
			next++
		}
		if board.Token(cell) != token && next < board.Len() {
			ctx.Exchange(cell, board.Cell(next))
		}
		ctx.Replace(cell, ctx.Pieces.Gem(), token.Color)
	}
}
