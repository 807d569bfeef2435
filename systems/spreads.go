package systems

import (
	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

func spreadsOnHit(ctx *Context, hit *Hit) {
	if hit.By != c.ByExit {
		ctx.Progress.KindsHit[hit.Token.Kind] = true
	}
}

// Spread lets each kind of spreading piece take a cell for each move that left
// it alone, once the board rests.
func Spread() System {
	spreading := having(c.Spreads)
	return System{"spread", func(ctx *Context) {
		moves := ctx.Progress.MovesSinceRest
		if moves == 0 || !ctx.Resting() {
			return
		}
		ctx.Progress.MovesSinceRest = 0
		if spreading.empty(ctx) {
			return
		}
		for _, piece := range ctx.Pieces.All {
			for n := 0; n < moves && piece.Has(c.Spreads) && !ctx.Progress.KindsHit[piece.Token.Kind]; n++ {
				spreadOnce(ctx, piece)
			}
		}
	}}
}

// spreadOnce copies one piece of a kind over a random plain gem beside it. A
// floor goes under the gem instead, where the cell is bare.
func spreadOnce(ctx *Context, piece *archetypes.Piece) {
	board, floor := ctx.Board, piece.Has(c.Floor)
	layer := board.Slots
	if floor {
		layer = board.Floors
	}
	var ways []c.Event
	for i := range layer {
		to := board.Cell(i)
		if !board.Token(to).IsGem() || floor && layer[i].Gem != nil {
			continue
		}
		for from := range board.Neighbours(to) {
			if slot := &layer[board.Index(from)]; slot.Gem != nil && slot.Form.Kind == piece.Token.Kind && ctx.entry(slot).HasComponent(c.Spreads) {
				ways = append(ways, c.Event{Type: c.EventSpread, Cells: 2, Cell: from, To: to, Token: slot.Gem.Token})
				break
			}
		}
	}
	if len(ways) == 0 {
		return
	}
	way := ways[ctx.Random.Below(len(ways))]
	if !floor {
		clearForSpread(ctx, way.To)
	}
	ctx.Grow(way.To, way.Token, tuning.ClearTable.Get(ctx.Tables).Time.Ticks())
	ctx.Emit(way)
}

func clearForSpread(ctx *Context, cell grid.Cell) {
	if ctx.Selection.Cell == cell {
		ctx.Deselect()
	}
	ctx.Remove(cell)
	ctx.Board.Altered = true
}
