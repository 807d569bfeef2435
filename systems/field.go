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
	if holes := ctx.readField(false); !holes {
		return field
	}
	for _, stream := range board.Flow.Streams {
		overHole := false
		for _, i := range slices.Backward(stream.Cells) {
			switch slot := &board.Pieces()[i]; {
			case slot.Gem == nil:
				overHole = overHole || !slices.Contains(ctx.vacated, i)
			case overHole && !slot.Traits().Fixed:
				field.Suits[i], field.Grips[i] = runs.None, field.Grips[i]&^runs.Loose
			}
		}
	}
	return field
}

// landedField returns the board as it will be when all that moves has arrived,
// with the dealer's draft laid over it.
func (ctx *Context) landedField() *runs.Field {
	ctx.readField(true)
	for i := range ctx.draft {
		if drawn := &ctx.draft[i]; drawn.piece != nil {
			ctx.showDrawn(i, *drawn)
		}
	}
	return ctx.field
}

// readField copies what each entity matches as, and how it swaps. It reports
// whether the board has a hole.
func (ctx *Context) readField(movingToo bool) (holes bool) {
	slots := ctx.Board.Pieces()
	suits, grips := ctx.field.Suits[:len(slots)], ctx.field.Grips[:len(slots)]
	ctx.gemGrip, ctx.otherGrip = pairedGrips(ctx)
	plain := runs.Loose | ctx.gemGrip
	for i := range slots {
		switch slot := &slots[i]; {
		case slot.Gem == nil:
			suits[i], grips[i], holes = runs.None, runs.Held, holes || !ctx.Board.Flow.Voids[i]
		case !movingToo && slot.Gem.Mover != donburi.Null:
			suits[i], grips[i] = runs.None, runs.Held
		case slot.IsPlain():
			suits[i], grips[i] = colorSuits[slot.Gem.Token.Color], plain
		default:
			traits := slot.Traits()
			if suits[i], grips[i] = runs.None, ctx.gripOf(traits); traits.Colored {
				suits[i] = colorSuits[slot.Gem.Token.Color]
			} else if traits.Matches {
				suits[i] = ctx.suitOfKind(slot.Gem.Token.Kind, c.Matches.Get(slot.Entry))
			}
		}
	}
	return holes
}

// colorSuits is by colour. AnyColor has none.
var colorSuits = [256]runs.Suit{1, 2, 4, 8, 16, 32, 64, 128}

// gripOf returns how a piece at rest takes part in swaps.
func (ctx *Context) gripOf(piece *c.Traits) runs.Grip {
	switch {
	case piece.Plain:
		return runs.Loose | ctx.gemGrip
	case piece.Fixed:
		return runs.Held
	case piece.OnSwap:
		return runs.Loose | runs.Eager | ctx.otherGrip
	}
	return runs.Loose | ctx.otherGrip
}

// kindSuit is pieces of one kind that need the same of a run, and so match each other.
type kindSuit struct {
	kind c.Kind
	need runs.Need
}

// suitOfKind returns what a piece with Matches matches as.
func (ctx *Context) suitOfKind(kind c.Kind, matches *c.MatchesData) runs.Suit {
	if matches.Any {
		return runs.Wild
	}
	suit := kindSuit{kind, runs.Need{Length: matches.Length, Wilds: matches.Wilds}}
	n := slices.Index(ctx.suits, suit)
	if n < 0 {
		n, ctx.suits, ctx.field.Needs = len(ctx.suits), append(ctx.suits, suit), append(ctx.field.Needs, suit.need)
	}
	return runs.KindSuit(n)
}
