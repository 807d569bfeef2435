package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

func zapOnHit(ctx *Context, hit *Hit) {
	zap, zapping := c.Zap.Get(hit.Piece), c.ZappingData{Cell: hit.Cell, Color: shotColor(hit), Wave: hit.Wave}
	if hit.Partner.Colored {
		zapping.Color = hit.Partner.Token.Color
	}
	if zap.Infect {
		zapping.Infection = hit.Partner
	}
	c.Zapping.SetValue(ctx.Start(archetypes.Zapping, zap.Time.Ticks()), zapping)
}

// ZapTargets returns the colour that a zap would take now, and the cells that it would hit.
func ZapTargets(ctx *Context, zapping *c.ZappingData) (c.Color, []grid.Cell) {
	var byColor [len(c.ColorLetters)][]grid.Cell
	for i := range ctx.Board.Slots {
		if slot := &ctx.Board.Slots[i]; slot.Gem != nil && ctx.entry(slot).HasComponent(c.Colored) {
			byColor[slot.Gem.Token.Color] = append(byColor[slot.Gem.Token.Color], slot.Gem.Cell)
		}
	}
	color := zapping.Color
	if color == c.AnyColor {
		most := slices.MaxFunc(byColor[:], func(a, b []grid.Cell) int { return len(a) - len(b) })
		color = c.Color(slices.IndexFunc(byColor[:], func(cells []grid.Cell) bool { return len(cells) == len(most) }))
	}
	return color, byColor[color]
}

// Zap lands each zap that is due, on every piece of its colour at once.
func Zap() System {
	return OnDue("zap", c.Zapping, func(ctx *Context, entry *donburi.Entry) {
		zapping := c.Zapping.GetValue(entry)
		ctx.Despawn(entry)
		color, cells := ZapTargets(ctx, &zapping)
		ctx.emitPiece(c.EventZap, zapping.Cell, c.GemOf(color))
		for _, cell := range cells {
			plain := ctx.Board.Token(cell).IsGem()
			ctx.Destroy(cell, c.ByZap, zapping.Wave)
			if plain {
				infect(ctx, zapping.Infection, cell, color, zapping.Wave)
			}
		}
	})
}

// infect fires a partner's shots and blast from a cell.
func infect(ctx *Context, partner c.Partner, cell grid.Cell, color c.Color, wave int) {
	if partner.Shoots != nil || partner.Blast != nil {
		ctx.emitPiece(c.EventFire, cell, ctx.Pieces.Of(partner.Token).In(color))
	}
	if partner.Shoots != nil {
		shoot(ctx, partner.Shoots, partner.Upright, cell, color, wave)
	}
	if partner.Blast != nil {
		startFuse(ctx, c.FuseData{Cell: cell, Color: color, Wave: wave, Blast: *partner.Blast})
	}
}
