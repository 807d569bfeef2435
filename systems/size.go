package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// occupy puts a large piece that is in its first cell's slot into all its others.
func (ctx *Context) occupy(first *c.Slot, piece *c.Form) {
	for cell := range piece.Block().Cells(first.Gem.Cell) {
		if slot := ctx.Board.At(cell); slot != first {
			if slot.Gem != nil {
				ctx.Remove(cell)
			}
			*slot = *first
		}
	}
}

// vacate empties the slots of a piece that may be large, and returns the block that it filled.
func (ctx *Context) vacate(gem *c.GemData, wave int) grid.Block {
	ctx.kept.drop()
	block := ctx.Board.BlockOf(gem)
	for cell := range block.Cells(gem.Cell) {
		*ctx.Board.In(gem.Layer, cell) = c.Slot{HoleWave: wave}
		ctx.unsettle(cell)
	}
	return block
}
