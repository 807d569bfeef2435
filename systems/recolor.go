package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// paintNoRun drafts in cell i a random piece that makes no run. If no colour will
// do, it changes nothing and returns false.
func (d Dealer) paintNoRun(ctx *Context, i int) bool {
	field, board := ctx.field, tuning.BoardTable.Get(ctx.Tables)
	old, oldSuit, oldGrip := ctx.draft[i], field.Suits[i], field.Grips[i]
	fits := func(next drawn) bool {
		ctx.paint(i, next)
		return !field.InRun(i)
	}
	if fits(d.draw(ctx, i)) {
		return true
	}
	first := ctx.Random.Below(board.Colors)
	for n := range board.Colors {
		if color := (first + n) % board.Colors; board.Deals(color) && fits(drawn{piece: ctx.Pieces.Gem(), color: c.Color(color)}) {
			return true
		}
	}
	ctx.draft[i], field.Suits[i], field.Grips[i] = old, oldSuit, oldGrip
	return false
}

// recolor drafts new colours for the pieces in some cells, and reports whether that
// left none of them in a run, and a move in every window.
func (d Dealer) recolor(ctx *Context, cells []int) bool {
	const attempts = 8 // each searches on its own for shuffle.tries
	field := ctx.landedField()
	for range attempts {
		for _, i := range cells {
			field.Suits[i] = runs.None
		}
		for _, i := range cells {
			if !d.paintNoRun(ctx, i) {
				ctx.paint(i, Dealer(PlainGem).draw(ctx, i))
			}
		}
		if breakRuns(ctx, cells) && repaintUntilMove(ctx, cells) {
			return true
		}
	}
	return len(cells) < field.Len() && plantMove(ctx, cells)
}

// breakRuns repaints those of the cells that are in a run, as where no colour
// would do between two wildcards. It reports whether none is left in one.
func breakRuns(ctx *Context, cells []int) bool {
	for _, i := range cells {
		if ctx.field.InRun(i) {
			Dealer(PlainGem).paintNoRun(ctx, i)
		}
	}
	return !slices.ContainsFunc(cells, ctx.field.InRun)
}

// repaintUntilMove redraws some of the given cells until every window has a
// move, and reports whether it got there. It draws only plain gems.
func repaintUntilMove(ctx *Context, cells []int) bool {
	width := ctx.Board.Window.Width
	var near [][]int // by a window's first column, once it has been stuck
	for range tuning.ShuffleTable.Get(ctx.Tables).Tries * (1 + ctx.Board.Columns - width) {
		window, stuck := ctx.field.Stuck(width)
		if !stuck {
			return true
		}
		if near == nil {
			near = make([][]int, ctx.Board.Columns)
		}
		if near[window.First] == nil {
			near[window.First] = cellsNear(ctx.field, window, cells)
		}
		choice := near[window.First]
		if len(choice) == 0 {
			return false
		}
		Dealer(PlainGem).paintNoRun(ctx, choice[ctx.Random.Below(len(choice))])
	}
	return false
}

// cellsNear returns the cells that could be part of a run made in the window.
func cellsNear(field *runs.Field, w grid.Window, cells []int) (near []int) {
	const reach = 2
	wider := grid.Window{First: w.First - reach, Width: w.Width + 2*reach}
	for _, i := range cells {
		if field.Sees(wider, field.Cell(i)) {
			near = append(near, i)
		}
	}
	return near
}
