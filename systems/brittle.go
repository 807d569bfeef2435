package systems

import (
	"slices"

	c "gemfall/components"
)

// withBrittle appends to a group's cells those beside it whose top is Brittle, in reading order.
func withBrittle(ctx *Context, cells []int) []int {
	if ctx.brittle.empty(ctx) {
		return cells
	}
	board, group := ctx.Board, len(cells)
	for _, i := range cells[:group] {
		from := board.Cell(i)
		for cell := range board.Neighbours(from) {
			j := board.Index(cell)
			if top := board.Top(j); top.Gem != nil && !top.IsPlain() && top.Has(c.Brittle) && !board.Flow.Walled(from, cell) && !slices.Contains(cells[:group], j) {
				cells = append(cells, j)
			}
		}
	}
	slices.Sort(cells[group:])
	return cells[:group+len(slices.Compact(cells[group:]))]
}
