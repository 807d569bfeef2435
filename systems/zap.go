package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

func startZap(ctx *Context, firing *Firing) {
	zap, zapping := c.DataOf(firing.Piece, c.Zap), c.ZappingData{Cell: firing.Cell, Color: firing.Color, Wave: firing.Wave}
	if partner := firing.Partner; partner.Piece != nil && partner.Color != c.AnyColor {
		zapping.Color = partner.Color
	}
	if zap.Infect {
		zapping.Infection = firing.Partner.Piece
	}
	c.Zapping.SetValue(ctx.Start(archetypes.Zapping, zap.Time.Ticks()), zapping)
}

// ZapTargets returns the colour that a zap would take now, and the cells that it would hit.
func ZapTargets(ctx *Context, zapping *c.ZappingData) (color c.Color, cells []grid.Cell) {
	slots := ctx.Board.Pieces()
	if color = zapping.Color; color == c.AnyColor {
		var counts [len(c.ColorLetters)]int
		for i := range slots {
			if slot := &slots[i]; slot.Gem != nil && slot.Traits().Colored {
				counts[slot.Gem.Token.Color]++
			}
		}
		color = c.Color(slices.Index(counts[:], slices.Max(counts[:])))
	}
	for i := range slots {
		if slot := &slots[i]; slot.Gem != nil && slot.Gem.Token.Color == color && slot.Traits().Colored {
			cells = append(cells, slot.Gem.Cell)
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
		ctx.Emit(c.Event{Type: c.EventZap, Cells: 1, Cell: zapping.Cell, Token: c.GemOf(color), Piece: ctx.Pieces.Gem()})
		for _, cell := range cells {
			slot := ctx.Board.At(cell)
			plain := slot.Gem != nil && slot.Traits().Plain
			ctx.Strike(Hit{Cell: cell, By: c.ByZap, Wave: zapping.Wave, From: zapping.Cell})
			if piece := zapping.Infection; plain && piece != nil {
				ctx.Fire(Firing{Cell: cell, Piece: piece, Token: piece.In(color), Color: color, Wave: zapping.Wave, Conjured: true, Infected: true})
			}
		}
	})
}
