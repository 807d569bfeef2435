package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/runs"
)

// Swaps appends every swap of resting gems in sight that would be kept.
func Swaps(ctx *Context, moves []c.Command) []c.Command {
	field := ctx.restingField()
	for i, j := range field.Moves(ctx.Board.Window) {
		moves = append(moves, c.Command{Verb: c.VerbSwap, Cell: field.Cell(i), To: field.Cell(j)})
	}
	return moves
}

// Appraiser returns a function that values moves on the board as it stands,
// for a bot or a hint. That function holds until the next Appraiser or tick.
type Appraiser func(*Context) func(c.Command) int

// SwapAppraiser values a swap by worth, which is given the pieces that the swap
// would destroy before anything falls, and how many bonuses it would make.
func SwapAppraiser(worth func(ctx *Context, hit []c.Token, bonuses int) int) Appraiser {
	return func(ctx *Context) func(c.Command) int {
		preview := swapPreview(ctx)
		var hit []c.Token
		return func(swap c.Command) int {
			destroyed, bonuses := preview(swap)
			hit = hit[:0]
			for i := range destroyed {
				hit = append(hit, destroyed[i].Token)
			}
			return worth(ctx, hit, bonuses)
		}
	}
}

// swapPreview returns a function that says what a swap would destroy before
// anything falls, and how many bonuses it would make. A swap that touches a
// special piece is played on a copy. The function holds until the next preview
// or tick, and its events until its next call.
func swapPreview(ctx *Context) func(c.Command) (destroyed []c.Event, bonuses int) {
	field := ctx.restingField()
	var copied *trial
	var events []c.Event
	var cells []int
	return func(swap c.Command) ([]c.Event, int) {
		i, j := field.Index(swap.Cell), field.Index(swap.To)
		simple := field.Grips[i] != runs.Eager && field.Grips[j] != runs.Eager && combination(ctx, swap.Cell, swap.To) == nil &&
			!ctx.Has(swap.Cell, c.Cargo) && !ctx.Has(swap.To, c.Cargo)
		bonuses := 0
		events = events[:0]
		ctx.Exchange(swap.Cell, swap.To)
		for _, group := range field.GroupsAfter(i, j) {
			if earnedBy(ctx, c.Match{Crossed: len(group.Crossings) > 0, Longest: group.Longest}) != nil {
				bonuses++
			}
			cells = withBrittle(ctx, append(cells[:0], group.Cells...))
			simple = simple && len(cells) == len(group.Cells)
			for _, n := range group.Cells {
				cell := field.Cell(n)
				simple = simple && ctx.inert(cell)
				events = append(events, c.Event{Type: c.EventDestroy, Cells: 1, Cell: cell, Token: ctx.Board.Token(cell), By: c.ByMatch, Wave: 1})
			}
		}
		ctx.Exchange(swap.Cell, swap.To)
		if simple {
			return events, bonuses
		}
		if copied == nil {
			copied = ctx.startTrials()
		}
		played := copied.play(func(copied *Context) { startSwap(copied, c.SwapData{A: swap.Cell, B: swap.To}) })
		bonuses = 0
		for _, match := range played.Matches {
			if earnedBy(ctx, match) != nil {
				bonuses++
			}
		}
		return slices.DeleteFunc(played.Events, func(e c.Event) bool { return e.Type != c.EventDestroy }), bonuses
	}
}
