package blast

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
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
	if !systems.HasTap(ctx) {
		systems.PlantGroup(ctx, systems.LooseCells(ctx))
	}
}
