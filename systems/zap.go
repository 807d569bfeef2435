package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

func startZap(ctx *Context, firing *Firing) {
	zap, zapping := c.DataOf(firing.Piece, c.Zap), c.ZappingData{Cell: firing.Cell, Color: firing.Color, Wave: firing.Wave, Paint: firing.Paint}
	zapping.Piece = ctx.Pieces.Named(zap.Piece)
	if partner := firing.Partner; partner.Piece != nil && partner.Color != c.AnyColor {
		zapping.Color = partner.Color
	}
	if zap.Infect {
		zapping.Infection = firing.Partner.Piece
	}
	c.Zapping.SetValue(ctx.Start(archetypes.Zapping, zap.Time.Ticks()), zapping)
}

// ZapTargets returns the colour that a zap would take now, which is AnyColor if it has none, and the cells that it would hit.
func ZapTargets(ctx *Context, zapping *c.ZappingData) (color c.Color, cells []grid.Cell) {
	board, slots := ctx.Board, ctx.Board.Pieces()
	if zapping.Piece != nil {
		for i := range slots {
			if top := board.Top(i); top.Gem != nil && top.Gem.Token.Kind == zapping.Piece.Token.Kind {
				cells = append(cells, board.Cell(i))
			}
		}
		return zapping.Color, cells
	}
	shows := func(i int) bool { return slots[i].Gem != nil && slots[i].Traits().Colored && !Hidden(board, i) }
	if color = zapping.Color; color == c.AnyColor {
		var counts [len(c.ColorLetters)]int
		for i := range slots {
			if shows(i) {
				counts[slots[i].Gem.Token.Color]++
			}
		}
		color = c.Color(slices.Index(counts[:], slices.Max(counts[:])))
	}
	for i := range slots {
		if shows(i) && slots[i].Gem.Token.Color == color {
			cells = append(cells, board.Cell(i))
		}
	}
	return color, cells
}

// Zap lands each zap that is due, on every piece of its colour at once.
func Zap() System {
	return OnDue("zap", c.Zapping, func(ctx *Context, entry *donburi.Entry) {
		zapping := c.Zapping.GetValue(entry)
		ctx.Despawn(entry)
		color, cells := ZapTargets(ctx, &zapping)
		ctx.Progress.Work += ctx.Board.Len()
		event := c.Event{Type: c.EventZap, Cells: 1, Cell: zapping.Cell, Token: c.GemOf(color), Piece: ctx.Pieces.Gem()}
		if piece := zapping.Piece; piece != nil {
			event.Token, event.Piece = piece.Token, piece
		}
		ctx.Emit(event)
		for _, cell := range cells {
			top := ctx.Board.Top(ctx.Board.Index(cell))
			plain := top.Gem != nil && top.Traits().Plain
			if plain {
				color = top.Gem.Token.Color
			}
			ctx.Strike(Hit{Cell: cell, By: c.ByZap, Wave: zapping.Wave, From: zapping.Cell, Paint: zapping.Paint})
			if piece := zapping.Infection; plain && piece != nil {
				ctx.Fire(Firing{Cell: cell, Piece: piece, Token: piece.In(color), Color: color, Wave: zapping.Wave, Conjured: true, Infected: true})
			}
		}
	})
}
