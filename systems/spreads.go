package systems

import (
	"cmp"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

func spreadsOnHit(ctx *Context, hit *Hit) {
	if hit.By != c.ByExit {
		ctx.Progress.KindsHit[c.Gem.Get(hit.Piece).Token.Kind] = true
	}
}

// Spread lets each kind of spreading piece take a cell for each move that left
// it alone, once the board rests.
func Spread() System {
	spreading := having(c.Spreads)
	var kinds []c.GemData // one piece of each
	return System{Name: "spread", SkipInTrial: true, Run: func(ctx *Context) {
		moves := ctx.Progress.MovesSinceRest
		if moves == 0 || !ctx.Resting() {
			return
		}
		ctx.Progress.MovesSinceRest, kinds = 0, kinds[:0]
		for _, entry := range spreading.all(ctx) {
			gem := c.Gem.Get(entry)
			if !ctx.Progress.KindsHit[gem.Token.Kind] && !slices.ContainsFunc(kinds, func(seen c.GemData) bool { return seen.Token.Kind == gem.Token.Kind }) {
				kinds = append(kinds, *gem)
			}
		}
		slices.SortFunc(kinds, func(a, b c.GemData) int { return cmp.Compare(a.Token.Kind, b.Token.Kind) })
		for _, gem := range kinds {
			for range moves {
				spreadOnce(ctx, gem.Token.Kind, gem.Layer)
			}
		}
	}}
}

// spreadOnce puts a new piece of a kind in place of a random plain gem beside
// one. A floor goes under the gem instead, where the cell is bare.
func spreadOnce(ctx *Context, kind c.Kind, layer c.Layer) {
	board := ctx.Board
	var ways [][2]grid.Cell
	for i, slot := range board.Pieces() {
		if slot.Gem == nil || !slot.IsPlain() || layer != c.PieceLayer && board.Layers[layer][i].Gem != nil {
			continue
		}
		for from := range board.Neighbours(slot.Gem.Cell) {
			if parent := board.In(layer, from); parent.Gem != nil && parent.Gem.Token.Kind == kind && parent.Has(c.Spreads) {
				ways = append(ways, [2]grid.Cell{from, slot.Gem.Cell})
				break
			}
		}
	}
	if len(ways) == 0 {
		return
	}
	way := ways[ctx.Random.Below(len(ways))]
	event := c.EventBetween(c.EventSpread, way[0], way[1])
	event.Token = board.In(layer, event.Cell).Gem.Token
	event.Piece = ctx.Pieces.Declared(event.Token)
	if layer == c.PieceLayer {
		if ctx.Selection.Cell == event.To {
			ctx.Deselect()
		}
		ctx.Remove(event.To)
		board.ChangedInPlace = true
	}
	ctx.Grow(event.To, event.Piece, event.Token.Color, tuning.ClearTable.Get(ctx.Tables).Time.Ticks())
	ctx.Emit(event)
}
