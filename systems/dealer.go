package systems

import (
	"errors"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// Dealer draws one random token. Its methods choose among its draws so that a
// match-3 board keeps a move.
type Dealer func(*Context) c.Token

// PlainGem draws a gem of a random colour.
func PlainGem(ctx *Context) c.Token {
	return c.Token{Kind: c.Plain, Color: c.Color(ctx.Random.Below(ctx.Tuning.Board.Colors))}
}

// errNoDeal says that no playable board was found.
var errNoDeal = errors.New("no board with a move can be dealt; give it more columns or rows, or fewer colors")

// Deal fills an empty board at random, with no run and with a move in every
// window. A layout stays as it is, and its runs clear on the first tick.
func (d Dealer) Deal(ctx *Context) error {
	if ctx.Board.Slots[0].Gem != nil {
		ctx.Board.Unmatched = ctx.landedField().HasRun()
		return nil
	}
	for i := range ctx.Board.Slots {
		ctx.Spawn(ctx.Board.Cell(i), c.Token{})
	}
	if !d.recolour(ctx) {
		return errNoDeal
	}
	return nil
}

// recolour gives every gem a new colour, and reports whether that left no run
// and a move in every window. Bonuses stay bonuses.
func (d Dealer) recolour(ctx *Context) bool {
	const attempts = 8 // each searches on its own for shuffle.tries
	cells := make([]int, ctx.Board.Len())
	for i := range cells {
		cells[i] = i
	}
	for range attempts {
		clear(ctx.field.Suits)
		for _, i := range cells {
			if !d.calm(ctx, i) {
				paint(ctx, i, PlainGem(ctx))
			}
		}
		// Where no colour would do, as between two wildcards, another gem gives way.
		for _, i := range cells {
			if ctx.field.InRun(i) {
				Dealer(PlainGem).calm(ctx, i)
			}
		}
		if !ctx.field.HasRun() && mend(ctx, cells) {
			return true
		}
	}
	return false
}

// Refill draws new gems freely. It steps in only if they would leave no move,
// or if the cascade has gone on too long.
func (d Dealer) Refill(ctx *Context, cells []int, wave int) {
	field, limits := ctx.landedField(), ctx.Tuning.Cascade
	if wave >= min(limits.CalmWave, limits.LastWave) {
		d = PlainGem // two wildcards make a run with whatever lands next
	}
	for _, i := range cells {
		if wave < limits.CalmWave || !d.calm(ctx, i) {
			paint(ctx, i, d(ctx))
		}
	}
	if wave >= limits.LastWave && len(cells) > 0 { // a script is honoured while it lasts
		for i, slot := range ctx.Board.Slots {
			if slot.Gem != nil && slot.Gem.Mover != donburi.Null && field.InRun(i) {
				d.calm(ctx, i)
			}
		}
	}
	if _, stuck := field.Stuck(ctx.Board.Window.Width); stuck && !field.HasRun() {
		mend(ctx, cells)
	}
}

// paint gives the gem in cell i a token, in the world and on the field. A
// bonus takes only the colour.
func paint(ctx *Context, i int, token c.Token) {
	gem := ctx.Board.Slots[i].Gem
	if gem.Token.Kind.Bonus() {
		token.Kind = gem.Token.Kind
	}
	gem.Token, ctx.field.Suits[i] = token, token.Suit()
}

// calm gives cell i a random token that makes no run. If no colour will do, it
// changes nothing and returns false.
func (d Dealer) calm(ctx *Context, i int) bool {
	gem, colors := ctx.Board.Slots[i].Gem, ctx.Tuning.Board.Colors
	oldToken, oldSuit := gem.Token, ctx.field.Suits[i]
	fits := func(token c.Token) bool {
		paint(ctx, i, token)
		return !ctx.field.InRun(i)
	}
	if fits(d(ctx)) {
		return true
	}
	first := ctx.Random.Below(colors)
	for n := range colors {
		if fits(c.Token{Kind: c.Plain, Color: c.Color((first + n) % colors)}) {
			return true
		}
	}
	gem.Token, ctx.field.Suits[i] = oldToken, oldSuit
	return false
}

// mend redraws some of the given cells until every window has a move, and
// reports whether it got there. It draws only gems, as stones would not help.
func mend(ctx *Context, cells []int) bool {
	width := ctx.Board.Window.Width
	var near []int
	for range ctx.Tuning.Shuffle.Tries * (1 + ctx.Board.Columns - width) {
		window, stuck := ctx.field.Stuck(width)
		if !stuck {
			return true
		}
		near = cellsNear(near[:0], ctx.field, window, cells)
		if len(near) == 0 {
			return false
		}
		Dealer(PlainGem).calm(ctx, near[ctx.Random.Below(len(near))])
	}
	return false
}

// cellsNear appends the cells that could be part of a run made in the window.
func cellsNear(near []int, field *runs.Field, w grid.Window, cells []int) []int {
	const reach = 2
	wider := grid.Window{First: w.First - reach, Width: w.Width + 2*reach}
	for _, i := range cells {
		if field.Sees(wider, field.Cell(i)) {
			near = append(near, i)
		}
	}
	return near
}
