package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/runs"
)

// restingField returns the pieces that rest, for the match rule to read. It is
// scratch space, valid until the next field is asked for.
func (ctx *Context) restingField() *runs.Field {
	board, field := ctx.Board, ctx.field
	clear(field.Suits)
	clear(field.Grips)
	slots, suits, grips, columns := board.Slots, field.Suits, field.Grips, board.Columns
	for x := range columns {
		for i := len(slots) - columns + x; i >= 0; i -= columns {
			gem := slots[i].Gem
			if gem == nil && !board.Voids[i] && !slices.Contains(ctx.vacated, i) {
				break
			}
			if gem != nil && gem.Mover == donburi.Null {
				suits[i], grips[i] = 1<<gem.Token.Color, runs.Free
			}
		}
	}
	return ctx.withComponents(field)
}

// landedField returns the board as it will be when all that moves has arrived.
func (ctx *Context) landedField() *runs.Field {
	slots, suits, grips := ctx.Board.Slots, ctx.field.Suits, ctx.field.Grips
	for i := range slots {
		if gem := slots[i].Gem; gem != nil {
			suits[i], grips[i] = 1<<gem.Token.Color, runs.Free
		} else {
			suits[i], grips[i] = runs.None, runs.Held
		}
	}
	return ctx.withComponents(ctx.field)
}

// withComponents corrects a field that took every piece for a plain gem. Most
// are, so asking for the others is far quicker than asking each.
func (ctx *Context) withComponents(field *runs.Field) *runs.Field {
	if !ctx.combines.empty(ctx.World) {
		for i, grip := range field.Grips[:field.Len()] {
			if grip == runs.Free && ctx.Pieces.Of(ctx.Board.Slots[i].Form).Grip != runs.Free {
				field.Grips[i] = runs.Paired
			}
		}
	}
	for _, entry := range ctx.eager.all(ctx.World) {
		if i := field.Index(c.Gem.Get(entry).Cell); field.Grips[i] != runs.Held {
			field.Grips[i] = runs.Eager
		}
	}
	for _, entry := range ctx.fixed.all(ctx.World) {
		gem := c.Gem.Get(entry)
		i := field.Index(gem.Cell)
		field.Suits[i], field.Grips[i] = 1<<gem.Token.Color, runs.Held
	}
	for _, entry := range ctx.colorless.all(ctx.World) {
		gem := c.Gem.Get(entry)
		if suit := &field.Suits[field.Index(gem.Cell)]; *suit != runs.None && entry.HasComponent(c.Matches) {
			*suit = ctx.Pieces.Of(gem.Token).Suit(0)
		} else {
			*suit = runs.None
		}
	}
	return field
}
