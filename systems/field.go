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
	field := ctx.field
	if ctx.readField(false); !ctx.anyUnsettled() {
		return field
	}
	for _, t := range ctx.planUnsettled().trips {
		if t.waited == 0 {
			field.Suits[t.from], field.Grips[t.from] = runs.None, field.Grips[t.from]&^(runs.Loose|runs.Tappable)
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

// readField shows on the field what each piece matches as, and how it swaps.
func (ctx *Context) readField(movingToo bool) {
	// Before the first tick, a game's own Setup may yet edit an entity.
	switch keeps := ctx.pool != nil && ctx.Now() > 0 && (movingToo || ctx.busy.empty(ctx)); {
	case keeps && ctx.kept.valid:
		ctx.kept.show(ctx.field)
	case keeps:
		ctx.readEntities(true)
		ctx.kept.keep(ctx.field)
	default:
		ctx.readEntities(movingToo)
	}
}

// readEntities is readField from the entities themselves. Most pieces are plain gems, so
// it takes each for one, and then asks for those that have other components.
func (ctx *Context) readEntities(movingToo bool) {
	board := ctx.Board
	slots, suits, grips := board.Pieces(), ctx.field.Suits, ctx.field.Grips
	ctx.gemGrip, ctx.otherGrip = pairedGrips(ctx)
	ctx.field.Squares = squaresMatch(ctx)
	readAsGems(slots, suits, grips, movingToo)
	if ctx.otherGrip != runs.Held {
		for i := range slots {
			if gem := slots[i].Gem; grips[i] != runs.Held && (ctx.gemGrip != runs.Held || !gem.Token.IsGem()) {
				grips[i] |= runs.Paired
			}
		}
	}
	for _, entry := range ctx.unlikeGems.all(ctx) {
		gem := c.Gem.Get(entry)
		if i := board.Index(gem.Cell); gem.Layer == c.PieceLayer && grips[i] != runs.Held {
			ctx.showPiece(i)
		}
	}
	for _, entry := range ctx.covers.all(ctx) {
		if i := board.Index(c.Gem.Get(entry).Cell); board.Covered(i) && (slots[i].Gem == nil || movingToo || slots[i].Gem.Mover == donburi.Null) {
			ctx.showCover(i)
		}
	}
}

// showPiece shows on the field the piece whose first cell is i.
func (ctx *Context) showPiece(i int) {
	board, field, slot := ctx.Board, ctx.field, &ctx.Board.Pieces()[i]
	traits := slot.Traits()
	if field.Grips[i] = ctx.gripOf(traits, slot.Gem.Token); traits.Matches || traits.OnClick {
		field.Suits[i] = ctx.suitOf(slot.Form(), slot.Gem.Token.Color)
	} else if !traits.Colored {
		field.Suits[i] = runs.None
	}
	if traits.Large {
		for cell := range board.BlockOf(slot.Gem).Cells(slot.Gem.Cell) {
			field.Suits[board.Index(cell)], field.Grips[board.Index(cell)] = field.Suits[i], field.Grips[i]
		}
	}
}

// readAsGems takes each piece for a plain gem. It is the rules' hottest loop, and
// only as a function of its own does it keep all that it needs in registers.
//
//go:noinline
func readAsGems(slots []c.Slot, suits []runs.Suit, grips []runs.Grip, movingToo bool) {
	suits, grips = suits[:len(slots)], grips[:len(slots)]
	for i := range slots {
		if gem := slots[i].Gem; gem != nil && (gem.Mover == donburi.Null || movingToo) {
			suits[i], grips[i] = colorSuits[gem.Token.Color], runs.Loose
		} else {
			suits[i], grips[i] = runs.None, runs.Held
		}
	}
}

// suitOf returns what a piece in a colour matches as. One that is OnClick joins no tapped group.
func (ctx *Context) suitOf(piece *c.Form, color c.Color) runs.Suit {
	switch {
	case piece.OnClick && ctx.Taps():
	case piece.Colored:
		return colorSuits[color]
	case piece.Matches:
		return ctx.suitOfKind(piece.Token.Kind, c.DataOf(piece, c.Matches))
	}
	return runs.None
}

// colorSuits is by colour. AnyColor has none.
var colorSuits = [256]runs.Suit{1, 2, 4, 8, 16, 32, 64, 128}

// gripOf returns how a piece at rest takes part in moves.
func (ctx *Context) gripOf(piece *c.Traits, token c.Token) runs.Grip {
	grip := runs.Loose | ctx.otherGrip
	switch {
	case piece.Fixed:
		grip = runs.Held
	case token.IsGem():
		grip = runs.Loose | ctx.gemGrip
	}
	if piece.OnSwap && !piece.Fixed {
		grip |= runs.Eager
	}
	if piece.OnClick {
		grip |= runs.Tappable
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
