package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/grid"
)

// Swaps appends every swap of resting gems in sight that makes a run.
func Swaps(ctx *Context, moves []c.Command) []c.Command {
	field := ctx.RestingField()
	for i, j := range field.Moves(ctx.Board.Window) {
		moves = append(moves, c.Command{Verb: c.VerbSwap, Cell: field.Cell(i), To: field.Cell(j)})
	}
	return moves
}

// PreviewSwap returns the gems that a swap would destroy before anything
// falls, and how many bonuses it would make. It changes nothing.
func PreviewSwap(ctx *Context, swap c.Command) (hit []c.GemData, bonuses int) {
	ctx.Exchange(swap.Cell, swap.To)
	defer ctx.Exchange(swap.Cell, swap.To)
	var cells []grid.Cell
	for _, group := range ctx.RestingField().Groups() {
		if bonusFor(ctx.Tuning, describe(ctx, group)) != c.Empty {
			bonuses++
		}
		for _, i := range group.Cells {
			cells = append(cells, ctx.Board.Cell(i))
		}
	}
	for _, cell := range Reach(ctx, cells) {
		hit = append(hit, *ctx.Board.At(cell).Gem)
	}
	return hit, bonuses
}

// Reach extends a list of gems' cells with all that the bonuses among them
// would destroy in turn.
func Reach(ctx *Context, cells []grid.Cell) []grid.Cell {
	board := ctx.Board
	if !slices.ContainsFunc(cells, func(cell grid.Cell) bool { return board.Token(cell).Kind.Bonus() }) {
		return cells
	}
	listed := make([]bool, board.Len())
	for _, cell := range cells {
		listed[board.Index(cell)] = true
	}
	add := func(cell grid.Cell) {
		if i := board.Index(cell); !listed[i] && board.Slots[i].Gem != nil {
			listed[i], cells = true, append(cells, cell)
		}
	}
	for n := 0; n < len(cells); n++ {
		kind := board.Token(cells[n]).Kind
		for _, direction := range shots[kind] {
			for cell := cells[n]; board.Contains(cell); cell = cell.Plus(direction, 1) {
				add(cell)
			}
		}
		if kind == c.Bomb {
			for cell := range board.Square(cells[n], ctx.Tuning.Bomb.Radius) {
				add(cell)
			}
		}
	}
	return cells
}
