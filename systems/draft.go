package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// draft is what the dealer has drawn for each cell, and not yet put on the
// board. It tries many pieces in a cell, and only the last becomes an entity.
type draft []drawn

// drawn is a piece in a colour. In a draft, a nil piece leaves the cell as it is.
type drawn struct {
	piece *c.Form
	color c.Color
}

// Lay puts a token of board text in a cell. One of AnyColor waits for Deal.
func (ctx *Context) Lay(cell grid.Cell, token c.Token) {
	if piece := ctx.Pieces.Declared(token); token.Color == c.AnyColor {
		ctx.draft[ctx.Board.Index(cell)] = drawn{piece, c.AnyColor}
	} else {
		ctx.Spawn(cell, piece, token.Color)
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
		next.piece = old
	}
	ctx.draft[i] = next
	ctx.showDrawn(i, next)
}

func (ctx *Context) showDrawn(i int, d drawn) {
	suit := runs.None
	if d.piece.Colored {
		suit = colorSuits[d.color]
	} else if d.piece.Matches {
		suit = ctx.suitOfKind(d.piece.Token.Kind, c.DataOf(d.piece, c.Matches))
	}
	ctx.field.Suits[i], ctx.field.Grips[i] = suit, ctx.gripOf(&d.piece.Traits, d.piece.Token)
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
			ctx.Spawn(ctx.Board.Cell(i), d.piece, d.color)
		default:
			ctx.Replace(slot.Gem.Cell, d.piece, d.color)
		}
	}
	ctx.Board.Playable = playable
}
