package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// Swaps appends every swap of resting gems in sight that makes a run.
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

// SwapAppraiser values a swap by worth, which is given the gems that the swap
// would destroy before anything falls, and how many bonuses it would make.
func SwapAppraiser(worth func(ctx *Context, hit []c.Token, bonuses int) int) Appraiser {
	return func(ctx *Context) func(c.Command) int {
		field := ctx.restingField()
		var cells []grid.Cell
		var hit []c.Token
		return func(swap c.Command) int {
			cells, hit = cells[:0], hit[:0]
			bonuses := 0
			for _, group := range field.GroupsAfter(field.Index(swap.Cell), field.Index(swap.To)) {
				if bonusFor(ctx.Tuning, c.Match{Crossed: len(group.Crossings) > 0, Longest: group.Longest}) != c.Empty {
					bonuses++
				}
				for _, i := range group.Cells {
					cells = append(cells, field.Cell(i))
				}
			}
			ctx.Exchange(swap.Cell, swap.To)
			for _, cell := range Reach(ctx, cells) {
				hit = append(hit, ctx.Board.Token(cell))
			}
			ctx.Exchange(swap.Cell, swap.To)
			return worth(ctx, hit, bonuses)
		}
	}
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
