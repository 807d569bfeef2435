package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Firing is a piece that has been set off. A hit, a combination, a timer, a tool,
// a seeker and a zap that infects all make one, and no effect knows which it was.
type Firing struct {
	Cell  grid.Cell
	Piece *c.Form
	Token c.Token
	// Color is what its effects have. It is AnyColor for a piece with none.
	Color c.Color
	Wave  int
	// Paint is the floor that paints in its cell, if any, as it starts.
	Paint c.Token
	// Partner is the other piece of the swap that set it off, if any.
	Partner c.Partner
	// Conjured says that the piece was never in the cell, and Infected that only
	// its Infectious effects fire.
	Conjured, Infected bool
}

// firingOf returns the firing of a piece that a hit sets off.
func firingOf(piece *c.Form, gem *c.GemData, hit *Hit) Firing {
	return Firing{Cell: gem.Cell, Piece: piece, Token: gem.Token, Color: colorOf(piece, gem.Token), Wave: hit.Wave, Partner: hit.Partner}
}

// conjure fires the piece of a name, if any, from a cell. A coloured one takes the colour of what fires it.
func (ctx *Context) conjure(name string, cell grid.Cell, color c.Color, wave int) {
	piece := ctx.Pieces.Named(name)
	if piece == nil {
		return
	}
	firing := Firing{Cell: cell, Piece: piece, Token: piece.Token, Color: c.AnyColor, Wave: wave, Conjured: true}
	if piece.Colored && color != c.AnyColor {
		firing.Token, firing.Color = piece.In(color), color
	}
	ctx.Fire(firing)
}

// Fire runs a piece's effects. What they set off in turn waits in one queue, in
// order, so effects never nest and the bound on a move's work holds for all.
func (ctx *Context) Fire(firing Firing) {
	if ctx.firings = append(ctx.firings, firing); len(ctx.firings) > 1 {
		return // the call further up will come to it
	}
	for n := 0; n < len(ctx.firings) && !ctx.overworked(); n++ {
		ctx.Progress.Work++
		ctx.runEffects(&ctx.firings[n])
	}
	ctx.firings = ctx.firings[:0]
}

func (ctx *Context) runEffects(firing *Firing) {
	firing.Paint = paintUnder(ctx, ctx.Board.Index(firing.Cell))
	fired := false
	announce := func() {
		fired = true
		ctx.Emit(c.Event{Type: c.EventFire, Cells: 1, Cell: firing.Cell, Token: firing.Token, Piece: firing.Piece, Conjured: firing.Conjured})
	}
	if firing.Piece.IsEffect() { // a goal may count it, even if it does nothing
		announce()
	}
	for _, component := range ctx.hooks.effect {
		if !firing.Piece.Has(component.Type) || firing.Infected && !component.Infectious {
			continue
		}
		if !fired {
			announce()
		}
		component.Effect(ctx, firing)
		ctx.kept.drop()
	}
	if fired && ctx.effects.count(ctx) > MaxEffects {
		ctx.Progress.Work = MaxWork + 1
	}
}

// colorOf returns a piece's colour, or AnyColor if it has none.
func colorOf(piece *c.Form, token c.Token) c.Color {
	if piece.Colored {
		return token.Color
	}
	return c.AnyColor
}
