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
// whether the board has a hole. Most pieces are plain gems, so it takes each for
// one, and then asks for those that have other components.
func (ctx *Context) readField(movingToo bool) (holes bool) {
	board := ctx.Board
	slots, suits, grips := board.Pieces(), ctx.field.Suits, ctx.field.Grips
	ctx.gemGrip, ctx.otherGrip = pairedGrips(ctx)
	holes = readAsGems(slots, suits, grips, movingToo) > board.Flow.VoidCount
	if ctx.otherGrip != runs.Held {
		for i := range slots {
			if gem := slots[i].Gem; grips[i] != runs.Held && (ctx.gemGrip != runs.Held || !gem.Token.IsGem()) {
				grips[i] |= runs.Paired
			}
		}
	}
	for _, entry := range ctx.unlikeGems.all(ctx) {
		gem := c.Gem.Get(entry)
		i := board.Index(gem.Cell)
		if gem.Layer != c.PieceLayer || grips[i] == runs.Held {
			continue
		}
		traits := slots[i].Traits()
		if grips[i] = ctx.gripOf(traits, gem.Token); !traits.Colored && traits.Matches {
			suits[i] = ctx.suitOfKind(gem.Token.Kind, c.Matches.Get(entry))
		} else if !traits.Colored {
			suits[i] = runs.None
		}
	}
	return holes
}

// readAsGems takes each piece for a plain gem, and counts the empty cells.
func readAsGems(slots []c.Slot, suits []runs.Suit, grips []runs.Grip, movingToo bool) (empty int) {
	suits, grips = suits[:len(slots)], grips[:len(slots)]
	for i := range slots {
		if gem := slots[i].Gem; gem != nil && (movingToo || gem.Mover == donburi.Null) {
			suits[i], grips[i] = colorSuits[gem.Token.Color], runs.Loose
		} else if suits[i], grips[i] = runs.None, runs.Held; gem == nil {
			empty++
		}
	}
	return empty
}

// colorSuits is by colour. AnyColor has none.
var colorSuits = [256]runs.Suit{1, 2, 4, 8, 16, 32, 64, 128}

// gripOf returns how a piece at rest takes part in swaps.
func (ctx *Context) gripOf(piece *c.Traits, token c.Token) runs.Grip {
	grip := runs.Loose | ctx.otherGrip
	switch {
	case piece.Fixed:
		return runs.Held
	case token.IsGem():
		grip = runs.Loose | ctx.gemGrip
	}
	if piece.OnSwap {
		grip |= runs.Eager
	}
	return grip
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
