package systems

import (
	"cmp"
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

func spreadsOnHit(ctx *Context, hit *Hit) {
	if hit.By != c.ByExit {
		ctx.Progress.KindsHit[c.Gem.Get(hit.Piece).Token.Kind] = true
	}
}

// spread lets each kind of spreading piece that some moves left alone take a cell for each of them.
func spread(ctx *Context, moves int) {
	var kinds []*c.GemData // one piece of each
	for _, entry := range ctx.spreading.all(ctx) {
		gem := c.Gem.Get(entry)
		if !ctx.Progress.KindsHit[gem.Token.Kind] && !slices.ContainsFunc(kinds, func(seen *c.GemData) bool { return seen.Token.Kind == gem.Token.Kind }) {
			kinds = append(kinds, gem)
		}
	}
	slices.SortFunc(kinds, func(a, b *c.GemData) int { return cmp.Compare(a.Token.Kind, b.Token.Kind) })
	for _, gem := range kinds {
		for range moves {
			spreadOnce(ctx, gem.Token.Kind, gem.Layer)
		}
	}
}

// spreadOnce has a new piece of a kind take over a random plain gem beside one.
func spreadOnce(ctx *Context, kind c.Kind, layer c.Layer) {
	board := ctx.Board
	spreads := func(from grid.Cell) bool {
		parent := board.In(layer, from)
		return parent.Gem != nil && parent.Gem.Token.Kind == kind && parent.Has(c.Spreads) && (layer != c.PieceLayer || !board.Covered(board.Index(from)))
	}
	var ways [][2]grid.Cell
	for i := range board.Len() {
		if !takes(board, i, layer) {
			continue
		}
		to := board.Cell(i)
		for from := range board.Neighbours(to) {
			if spreads(from) && !board.Flow.Walled(from, to) {
				ways = append(ways, [2]grid.Cell{from, to})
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
	ctx.takeOver(event.To, event.Piece, event.Token.Color)
	ctx.Emit(event)
}
