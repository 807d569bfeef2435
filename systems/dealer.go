package systems

import (
	"errors"
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// Dealer draws one random token. Its methods choose among its draws so that a
// match-3 board keeps a move.
type Dealer func(*Context) c.Token

// PlainGem draws a gem of a random colour.
func PlainGem(ctx *Context) c.Token {
	board := tuning.BoardTable.Get(ctx.Tables)
	if board.Weights.Count == 0 {
		return c.GemOf(c.Color(ctx.Random.Below(board.Colors)))
	}
	total := 0
	for _, weight := range board.Weights.Of {
		total += weight
	}
	color := c.Color(0)
	for roll := ctx.Random.Below(total); roll >= board.Weights.Of[color]; color++ {
		roll -= board.Weights.Of[color]
	}
	return c.GemOf(color)
}

// errNoDeal says that no playable board was found.
var errNoDeal = errors.New("no board with a move can be dealt; give it more columns or rows, or fewer colors")

// Deal colours the pieces of AnyColor, or fills an empty board, with no run and
// with a move in every window. The rest of a layout stays as it is, and its
// runs clear on the first tick.
func (d Dealer) Deal(ctx *Context) error {
	board := ctx.Board
	empty := !slices.ContainsFunc(board.Slots, func(slot c.Slot) bool { return slot.Gem != nil })
	cells := make([]int, 0, board.Len())
	for i := range board.Slots {
		if empty && board.Hole(i) {
			ctx.Spawn(board.Cell(i), c.GemOf(c.AnyColor))
		}
		if gem := board.Slots[i].Gem; gem != nil && gem.Token.Color == c.AnyColor {
			cells = append(cells, i)
		}
	}
	dealt := len(cells) == 0 || d.recolor(ctx, cells)
	if !dealt { // the last try may have left a run
		noRun := breakRuns(ctx, cells)
		if ctx.followTokens(cells...); !noRun {
			return errNoDeal
		}
	}
	board.Unmatched = ctx.landedField().HasRun() || len(arrivedCargo(ctx)) > 0
	// Where the given pieces leave the random ones no move, a shuffle may find one.
	if !dealt && (len(cells) == board.Len() || !board.Unmatched && !hasOpening(ctx)) {
		return errNoDeal
	}
	return nil
}

// Refill draws new gems freely. It steps in only if they would leave no move,
// or if the cascade has gone on too long.
func (d Dealer) Refill(ctx *Context, cells []int, wave int) {
	field, limits := ctx.landedField(), tuning.CascadeTable.Get(ctx.Tables)
	if wave >= min(limits.CalmWave, limits.LastWave) {
		d = PlainGem // two wildcards make a run with whatever lands next
	}
	for _, i := range cells {
		if wave < limits.CalmWave || !d.paintNoRun(ctx, i) {
			paint(ctx, i, d(ctx))
		}
	}
	if wave >= limits.LastWave && len(cells) > 0 { // a script is honoured while it lasts
		for i, slot := range ctx.Board.Slots {
			if slot.Gem != nil && slot.Gem.Mover != donburi.Null && field.InRun(i) {
				d.paintNoRun(ctx, i)
				ctx.followTokens(i)
			}
		}
	}
	_, stuck := field.Stuck(ctx.Board.Window.Width)
	ctx.Board.Playable = !stuck && ctx.swaps.empty(ctx) // a swap may yet go back
	if stuck && !field.HasRun() {
		repaintUntilMove(ctx, cells)
	}
}
