package systems

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Exit returns the cell from which cargo leaves a column: its lowest. A column
// of voids has none.
func Exit(board *c.BoardData, x int) (grid.Cell, bool) {
	cell := grid.Cell{X: x, Y: board.Rows - 1}
	for cell.Y >= 0 && board.Voids[board.Index(cell)] {
		cell.Y--
	}
	return cell, cell.Y >= 0
}

// arrivedCargo returns a hit for each Cargo that rests at an exit.
func arrivedCargo(ctx *Context) (hits []Hit) {
	if ctx.cargo.empty(ctx) {
		return nil
	}
	for x := range ctx.Board.Columns {
		cell, ok := Exit(ctx.Board, x)
		if !ok {
			continue
		}
		if slot := ctx.Board.At(cell); slot.Gem != nil && slot.Gem.Mover == donburi.Null && ctx.entry(slot).HasComponent(c.Cargo) {
			hits = append(hits, Hit{Cell: cell, By: c.ByExit, Wave: exitWave(ctx, slot.Gem)})
		}
	}
	return hits
}

// exitWave is the wave in which cargo has landed. One that a hit or a group has
// left at the exit never lands, and goes with the wave that has just done so.
func exitWave(ctx *Context, cargo *c.GemData) int {
	wave := waveOf(ctx, cargo)
	for _, slot := range ctx.Board.Slots {
		if cargo.Stopped != ctx.Now() && slot.Gem != nil {
			wave = max(wave, waveOf(ctx, slot.Gem))
		}
	}
	return wave
}
