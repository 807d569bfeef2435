package blast

import (
	"slices"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Setup hands out the supplies and, if no layout has filled the board, deals
// one that has a move.
func Setup(ctx *systems.Context) {
	ctx.Own = archetypes.Supplies.Spawn(ctx.World)
	*Supplies(ctx) = c.SuppliesData{Shuffles: tuning.ShuffleTable.Get(ctx.Tables).Count, Boosters: tuning.BoosterTable.Get(ctx.Tables).Count}
	if ctx.Board.Slots[0].Gem != nil {
		return
	}
	for i := range ctx.Board.Slots {
		ctx.Spawn(ctx.Board.Cell(i), systems.PlainGem(ctx))
	}
	if !hasMove(ctx) {
		plantGroup(ctx)
	}
}

// Refill gives new tiles random colours.
func Refill(ctx *systems.Context, cells []int, _ int) {
	for _, i := range cells {
		ctx.Board.Slots[i].Gem.Token = systems.PlainGem(ctx)
	}
}

// plantGroup makes a move where chance gives none: it brings tiles of the
// commonest colour together, and recolours others only if those are too few.
func plantGroup(ctx *systems.Context) {
	board := ctx.Board
	var counts [len(c.ColorLetters)]int
	for _, slot := range board.Slots {
		counts[slot.Gem.Token.Color]++
	}
	token := c.GemOf(c.Color(slices.Index(counts[:], slices.Max(counts[:]))))

	patch, inPatch := []grid.Cell{board.Cell(ctx.Random.Below(board.Len()))}, make([]bool, board.Len())
	inPatch[board.Index(patch[0])] = true
	for n := 0; n < len(patch); n++ {
		for cell := range board.Neighbours(patch[n]) {
			if i := board.Index(cell); !inPatch[i] && len(patch) < tuning.GroupTable.Get(ctx.Tables).Min {
				inPatch[i], patch = true, append(patch, cell)
			}
		}
	}
	spare := 0
	for _, cell := range patch {
		for spare < board.Len() && (inPatch[spare] || board.Slots[spare].Gem.Token != token) {
			spare++
		}
		if board.Token(cell) != token && spare < board.Len() {
			ctx.Exchange(cell, board.Cell(spare))
		}
		board.At(cell).Gem.Token = token
	}
}
