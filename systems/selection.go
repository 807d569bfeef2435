package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// Select picks the gem in a cell.
func (ctx *Context) Select(cell grid.Cell) {
	*ctx.Selection = c.SelectionData{Active: true, Cell: cell}
	ctx.Emit(c.EventAt(c.EventSelect, cell))
}

// Deselect clears the selection, if there is one.
func (ctx *Context) Deselect() {
	if ctx.Selection.Active {
		ctx.Selection.Active = false
		ctx.Emit(c.EventAt(c.EventDeselect, ctx.Selection.Cell))
	}
}

// Click handles a click. Where pieces swap, the first selects one, and the second swaps
// it with a neighbour, taps it or only clears the selection.
func Click(ctx *Context, click c.Command) c.Reason {
	selected := ctx.Selection.Cell
	switch {
	case ctx.Taps():
		return Tap(ctx, click)
	case !ctx.Board.Sees(ctx.Board.Window, click.Cell):
		return c.ReasonOutOfSight
	case !ctx.Selection.Active:
		if refusal := ctx.offers(click.Cell, runs.Loose|runs.Tappable); refusal != "" {
			return refusal
		}
		ctx.Select(click.Cell)
	case ctx.Board.Adjacent(selected, click.Cell):
		return StartSwap(ctx, c.Command{Cell: selected, To: click.Cell})
	case selected == click.Cell && ctx.offers(selected, runs.Tappable) == "":
		return Tap(ctx, click)
	default:
		ctx.Deselect()
	}
	return ""
}

// Selection clears the selection when its gem can no longer be swapped or tapped.
func Selection() System {
	return System{Name: "selection", keepsField: true, Run: checkSelection}
}

func checkSelection(ctx *Context) {
	if ctx.Selection.Active && (ctx.offers(ctx.Selection.Cell, runs.Loose|runs.Tappable) != "" || ctx.Now() >= ctx.Round.Closes) {
		ctx.Deselect()
	}
}
