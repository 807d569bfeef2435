package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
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

// ClickToSwap handles a click: the first selects a gem, and the second swaps
// it with a neighbour or only clears the selection.
func ClickToSwap(ctx *Context, click c.Command) c.Reason {
	selected := ctx.Selection.Cell
	switch {
	case !ctx.Board.Sees(ctx.Board.Window, click.Cell):
		return c.ReasonOutOfSight
	case !ctx.Selection.Active:
		if refusal := ctx.movable(click.Cell); refusal != "" {
			return refusal
		}
		ctx.Select(click.Cell)
	case ctx.Board.Adjacent(selected, click.Cell):
		return StartSwap(ctx, c.Command{Cell: selected, To: click.Cell})
	default:
		ctx.Deselect()
	}
	return ""
}

// Selection clears the selection when its gem can no longer be swapped.
func Selection() System {
	return System{Name: "selection", Run: func(ctx *Context) {
		if ctx.Selection.Active && (ctx.movable(ctx.Selection.Cell) != "" || ctx.Now() >= ctx.Round.Closes) {
			ctx.Deselect()
		}
	}}
}
