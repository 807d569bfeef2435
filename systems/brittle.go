package systems

import (
	"slices"

	c "gemfall/components"
)

// withBrittle appends to a group's cells those of the Brittle pieces beside it, in reading order.
func withBrittle(ctx *Context, cells []int) []int {
	if ctx.brittle.empty(ctx) {
		return cells
	}
	board, group := ctx.Board, len(cells)
	for _, i := range cells[:group] {
		for cell := range board.Neighbours(board.Cell(i)) {
			if slot := board.At(cell); slot.Gem != nil && !slot.IsPlain() && slot.Has(c.Brittle) && !slices.Contains(cells[:group], board.Index(cell)) {
				cells = append(cells, board.Index(cell))
			}
		}
	}
	slices.Sort(cells[group:])
	return cells[:group+len(slices.Compact(cells[group:]))]
}
