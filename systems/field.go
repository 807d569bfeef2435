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
	if whole := readGems(field, board.Slots, false); !whole {
		for x := range board.Columns {
			overHole := false
			for i := board.Len() - board.Columns + x; i >= 0; i -= board.Columns {
				if overHole = overHole || board.Hole(i) && !slices.Contains(ctx.vacated, i); overHole {
					field.Suits[i], field.Grips[i] = runs.None, runs.Held
				}
			}
		}
	}
	return ctx.withComponents(field)
}

// landedField returns the board as it will be when all that moves has arrived.
func (ctx *Context) landedField() *runs.Field {
	readGems(ctx.field, ctx.Board.Slots, true)
	return ctx.withComponents(ctx.field)
}

// readGems takes each piece for a plain gem, and reports whether no cell was
// left out for being empty or for moving.
func readGems(field *runs.Field, slots []c.Slot, movingToo bool) (whole bool) {
	suits, grips := field.Suits[:len(slots)], field.Grips[:len(slots)]
	whole = true
	for i := range slots {
		if gem := slots[i].Gem; gem != nil && (movingToo || gem.Mover == donburi.Null) {
			suits[i], grips[i] = colorSuits[gem.Token.Color], runs.Free
		} else {
			suits[i], grips[i], whole = runs.None, runs.Held, false
		}
	}
	return whole
}

// colorSuits is by colour. AnyColor has none.
var colorSuits = [256]runs.Suit{1, 2, 4, 8, 16, 32, 64, 128}

// withComponents corrects a field that took every piece for a plain gem. Most
// are, so asking for the others is far quicker than asking each.
func (ctx *Context) withComponents(field *runs.Field) *runs.Field {
	if !ctx.combines.empty(ctx) {
		for i, grip := range field.Grips[:field.Len()] {
			if grip == runs.Free && ctx.Pieces.Of(ctx.Board.Slots[i].Form).Grip != runs.Free {
				field.Grips[i] = runs.Paired
			}
		}
	}
	for _, entry := range ctx.onSwap.all(ctx) {
		if i := field.Index(c.Gem.Get(entry).Cell); field.Grips[i] != runs.Held {
			field.Grips[i] = runs.Eager
		}
	}
	for _, entry := range ctx.fixed.all(ctx) {
		gem := c.Gem.Get(entry)
		i := field.Index(gem.Cell)
		field.Suits[i], field.Grips[i] = 1<<gem.Token.Color, runs.Held
	}
	for _, entry := range ctx.colorless.all(ctx) {
		gem := c.Gem.Get(entry)
		if suit := &field.Suits[field.Index(gem.Cell)]; *suit != runs.None && entry.HasComponent(c.Matches) {
			*suit = ctx.Pieces.Of(gem.Token).Suit(0)
		} else {
			*suit = runs.None
		}
	}
	return field
}
