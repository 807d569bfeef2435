package systems

import (
	"slices"

	c "gemfall/components"
)

// withBrittle appends to a group's cells those of the Brittle pieces beside it.
func withBrittle(ctx *Context, cells []int) []int {
	if ctx.brittle.empty(ctx) {
		return cells
	}
	group := len(cells)
	for _, i := range cells[:group] {
		for cell := range ctx.Board.Neighbours(ctx.Board.Cell(i)) {
			slot, j := ctx.Board.At(cell), ctx.Board.Index(cell)
			if _, inGroup := slices.BinarySearch(cells[:group], j); !inGroup && slot.Gem != nil && ctx.entry(slot).HasComponent(c.Brittle) {
				cells = append(cells, j)
			}
		}
	}
	slices.Sort(cells[group:])
	return cells[:group+len(slices.Compact(cells[group:]))]
}
