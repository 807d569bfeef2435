package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// draft is what the dealer has drawn for each cell, and not yet put on the
// board. It tries many pieces in a cell, and only the last becomes an entity.
type draft []drawn

// drawn is a piece in a colour. In a draft, a nil piece leaves the cell as it is.
type drawn struct {
	piece *c.Form
	color c.Color
	// count is the number that board text gave it.
	count int32
}

// Lay puts a token of board text in a cell. One of AnyColor that could match waits for the dealer.
func (ctx *Context) Lay(cell grid.Cell, token c.Token) {
	switch piece := ctx.Pieces.Declared(token); {
	case token.Color != c.AnyColor:
		ctx.Spawn(cell, piece, token.Color).SetCount(token.Count)
	case piece.Colored && !piece.Large:
		ctx.draft[ctx.Board.Index(cell)] = drawn{piece, c.AnyColor, token.Count}
	default:
		ctx.Spawn(cell, piece, RandomColor(ctx)).SetCount(token.Count)
	}
}

// formAt returns the piece that the draft has in a cell, or else the board, or nil.
func (ctx *Context) formAt(i int) *c.Form {
	if slot := &ctx.Board.Pieces()[i]; ctx.draft[i].piece == nil && slot.Gem != nil {
		return slot.Form()
	}
	return ctx.draft[i].piece
}

// paint drafts a piece in cell i, and shows it on the field. A coloured piece
// that is there, and is no plain gem, takes only the colour.
func (ctx *Context) paint(i int, next drawn) {
	if old := ctx.formAt(i); old != nil && old.Colored && !old.Plain {
		next.piece, next.count = old, ctx.draft[i].count
	}
	ctx.draft[i] = next
	ctx.showDrawn(i, next)
}

func (ctx *Context) showDrawn(i int, d drawn) {
	ctx.field.Suits[i], ctx.field.Grips[i] = colorSuits[d.color], ctx.gripOf(&d.piece.Traits, d.piece.Token)
	if !d.piece.Plain {
		ctx.field.Suits[i] = ctx.suitOf(d.piece, d.color)
	}
	if ctx.Board.Covered(i) {
		ctx.showCover(i)
	}
}

// place puts what the draft has in some cells on the board. A piece that only
// changes colour keeps its entity, and one that replaces another carries on its motion.
func (ctx *Context) place(cells ...int) {
	playable := ctx.Board.Playable // the dealer has judged the draft
	for _, i := range cells {
		d, slot := ctx.draft[i], &ctx.Board.Pieces()[i]
		switch ctx.draft[i] = (drawn{}); {
		case d.piece == nil:
		case slot.Gem == nil:
			ctx.Spawn(ctx.Board.Cell(i), d.piece, d.color).SetCount(d.count)
		default:
			ctx.Replace(slot.Gem.Cell, d.piece, d.color)
		}
	}
	ctx.Board.Playable = playable
}
