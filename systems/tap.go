package systems

import (
	"iter"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// tapGroup returns the pieces of one colour that are joined to cell i and that
// seen has not marked, and marks them. A piece that is OnClick or has no colour
// is a group of its own. It builds the list in room.
func tapGroup(ctx *Context, i int, seen []bool, room []int) []int {
	board, slots, cells := ctx.Board, ctx.Board.Pieces(), append(room[:0], i)
	color := board.Token(board.Cell(i)).Color
	joins := func(slot *c.Slot) bool {
		return slot.Gem != nil && slot.Gem.Token.Color == color && (slot.IsPlain() || slot.Traits().Colored && !slot.Has(c.OnClick))
	}
	if seen[i] = true; !joins(&slots[i]) {
		return cells
	}
	for n := 0; n < len(cells); n++ {
		from := slots[cells[n]].Gem.Cell
		for _, side := range grid.Sides {
			cell := from.Plus(side, 1)
			if j := board.Index(cell); board.Contains(cell) && !seen[j] && joins(&slots[j]) {
				seen[j], cells = true, append(cells, j)
			}
		}
	}
	return cells
}

// tappable reports whether a tap hits the group.
func tappable(ctx *Context, cells []int) bool {
	first := &ctx.Board.Pieces()[cells[0]]
	if first.Gem == nil {
		return false
	}
	return len(cells) >= tuning.GroupTable.Get(ctx.Tables).Min && first.Traits().Colored || !first.IsPlain() && first.Has(c.OnClick)
}

// TapGroups yields the cells of each group that a tap would hit.
func TapGroups(ctx *Context) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		seen, room := make([]bool, ctx.Board.Len()), make([]int, 0, ctx.Board.Len())
		for i := range seen {
			if seen[i] {
				continue
			}
			cells := tapGroup(ctx, i, seen, room)
			if room = cells[len(cells):]; tappable(ctx, cells) && !yield(slices.Clip(cells)) {
				return
			}
		}
	}
}

// tapped returns the group that a tap on a cell hits, or nil, and the piece that it leaves, or nil.
func tapped(ctx *Context, cell grid.Cell) (group []int, leaves *c.Form) {
	const usual = 12
	group = tapGroup(ctx, ctx.Board.Index(cell), make([]bool, ctx.Board.Len()), make([]int, 0, usual))
	if !tappable(ctx, group) {
		return nil, nil
	}
	least, recipes := tuning.SuperTable.Get(ctx.Tables).Group, ctx.leftByClick.all(ctx)
	if least > 0 && len(group) >= least && len(recipes) > 0 && !ctx.Board.At(cell).Has(c.OnClick) {
		leaves = c.Recipe.Get(recipes[0]).Piece
	}
	return group, leaves
}

// Tap handles a click in a game of taps. It spends a move on the cell's group.
func Tap(ctx *Context, tap c.Command) c.Reason {
	group, leaves := tapped(ctx, tap.Cell)
	if group == nil {
		return c.ReasonTooSmall
	}
	color := ctx.Board.Token(tap.Cell).Color
	if !ctx.Board.At(tap.Cell).Has(c.OnClick) {
		group = withBrittle(ctx, group)
	}
	StrikeAsMove(ctx, group, c.ByMatch)
	if leaves != nil {
		ctx.makeBonus(tap.Cell, leaves, color)
	}
	return ""
}

// StrikeAsMove spends a move on hitting some cells at once.
func StrikeAsMove(ctx *Context, cells []int, by c.Cause) {
	beginMove(ctx)
	spendMove(ctx)
	ctx.Board.Unmatched = true // so that a second command on this tick finds it busy
	for _, i := range cells {
		ctx.Strike(Hit{Cell: ctx.Board.Cell(i), By: by, Wave: 1})
	}
}
