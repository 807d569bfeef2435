package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

func startPlacing(ctx *Context, firing *Firing) {
	c.Placing.SetValue(archetypes.Placing.Spawn(ctx.World), c.PlacingData{Cell: firing.Cell, Places: *c.DataOf(firing.Piece, c.Places)})
}

// Place makes the waiting placings, once nothing flies or burns.
func Place() System {
	waiting := having(c.Placing)
	return System{Name: "place", When: whenServing, serves: &waiting, Run: func(ctx *Context) {
		if waiting.empty(ctx) || !ctx.flying.empty(ctx) {
			return
		}
		ctx.Progress.Work += turnWork
		for _, placing := range takeAll(ctx, &waiting, c.Placing) {
			if piece := ctx.Pieces.Named(placing.Places.Piece); piece != nil && !ctx.overworked() {
				makePlacing(ctx, placing, piece)
			}
		}
	}}
}

func makePlacing(ctx *Context, placing c.PlacingData, piece *c.Form) {
	board := ctx.Board
	ctx.Progress.Work += board.Len()
	var cells []int
	for i := range board.Len() {
		if takes(board, i, piece.Layer) && (placing.Places.Where != c.Beside || board.Cell(i).StepsTo(placing.Cell) == 1) {
			cells = append(cells, i)
		}
	}
	for range min(placing.Places.Count, len(cells)) {
		cell := board.Cell(ctx.drawFrom(&cells))
		piece := piece
		if placing.Places.EitherWay {
			piece = ctx.eitherWay(piece)
		}
		slot := ctx.takeOver(cell, piece, board.Token(cell).Color)
		ctx.Emit(c.Event{Type: c.EventPlace, Cells: 2, Cell: placing.Cell, To: cell, Token: slot.Gem.Token, Piece: piece})
	}
}

// takes reports whether cell i has a still, uncovered plain gem, and room in a layer for a piece to take it over.
func takes(board *c.BoardData, i int, layer c.Layer) bool {
	slot := &board.Pieces()[i]
	return slot.Gem != nil && slot.IsPlain() && slot.Gem.Mover == donburi.Null && !board.Covered(i) && (layer == c.PieceLayer || board.Layers[layer][i].Gem == nil)
}

// takeOver puts a piece in place of a plain gem or, if it lies in another layer, over or under it.
func (ctx *Context) takeOver(cell grid.Cell, piece *c.Form, color c.Color) *c.Slot {
	if piece.Layer == c.PieceLayer {
		if ctx.Selection.Cell == cell {
			ctx.Deselect()
		}
		ctx.Remove(cell)
	}
	if piece.Layer != c.FloorLayer || piece.Has(c.Paints) { // paint may meet a goal
		ctx.Board.ChangedInPlace = true
	}
	return ctx.Grow(cell, piece, color, tuning.ClearTable.Get(ctx.Tables).Time.Ticks())
}

// eitherWay returns a piece as it is or, as often, its upright form if it has one.
func (ctx *Context) eitherWay(piece *c.Form) *c.Form {
	if piece.Upright != nil && ctx.Random.Below(2) == 1 {
		return piece.Upright
	}
	return piece
}
