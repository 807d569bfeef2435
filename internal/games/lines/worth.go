package lines

import (
	"math"
	"math/bits"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// appraiser values a move by its points and, among equals, by how much nearer
// to a line it brings the ball. A large board has a hundred thousand moves, so
// it remembers what they share.
type appraiser struct {
	ctx    *systems.Context
	length int
	// leaving is by cell, and arriving by cell and colour. Both hold a value
	// plus 1, so that 0 is one not yet known.
	leaving  []int
	arriving [][colors]int
}

const colors = len(c.ColorLetters)

func newAppraiser(ctx *systems.Context) *appraiser {
	return &appraiser{ctx, tuning.RunTable.Get(ctx.Tables).Length, make([]int, ctx.Board.Len()), make([][colors]int, ctx.Board.Len())}
}

// Appraiser is the systems.Appraiser of Lines.
func Appraiser(ctx *systems.Context, _ bool) func(c.Command) int {
	a := newAppraiser(ctx)
	return func(move c.Command) int { return a.worth(move.Cell, move.To) }
}

// BestMoves appends the moves that Appraiser values most, in the order of Moves,
// and counts all the moves. It passes over each ball that has no hope of the best.
func BestMoves(ctx *systems.Context, moves []c.Command) (best []c.Command, offered int) {
	a, empty, top := newAppraiser(ctx), newAreas(ctx.Board), math.MinInt
	hopes := map[[2]int]int{} // the most that a colour can gain in an area
	for ball, area := range empty.rolls {
		cells, color, lost := empty.cells[area], ctx.Board.Token(ball).Color, a.leaves(ball)
		offered += len(cells)
		hope, known := hopes[[2]int{area, int(color)}]
		if !known {
			for _, to := range cells {
				hope = max(hope, a.gains(to, color))
			}
			hopes[[2]int{area, int(color)}] = hope
		}
		for n := 0; n < len(cells) && hope-lost >= top; n++ {
			if a.gains(cells[n], color)-lost < top {
				continue
			}
			worth := a.worth(ball, cells[n])
			if worth > top {
				best, top = moves, worth
			}
			if worth == top {
				best = append(best, c.Command{Verb: c.VerbMove, Cell: ball, To: cells[n]})
			}
		}
	}
	return best, offered
}

func (a *appraiser) worth(from, to grid.Cell) int {
	color, lost := a.ctx.Board.Token(from).Color, a.leaves(from)
	dx, dy := max(from.X-to.X, to.X-from.X), max(from.Y-to.Y, to.Y-from.Y)
	if inLine := dx == 0 || dy == 0 || dx == dy; !inLine || max(dx, dy) >= a.length {
		return a.gains(to, color) - lost
	}
	// It cannot count on itself, so it may gain less than another of its colour.
	a.ctx.Exchange(from, to)
	defer a.ctx.Exchange(from, to)
	return a.place(to, color) - lost
}

// leaves values a ball where it stands.
func (a *appraiser) leaves(ball grid.Cell) int {
	known := &a.leaving[a.ctx.Board.Index(ball)]
	if *known == 0 {
		*known = 1 + a.place(ball, a.ctx.Board.Token(ball).Color)
	}
	return *known - 1
}

// gains values one more ball, in an empty cell.
func (a *appraiser) gains(to grid.Cell, color c.Color) int {
	known := &a.arriving[a.ctx.Board.Index(to)][color]
	if *known == 0 {
		*known = 1 + a.place(to, color)
	}
	return *known - 1
}

// place values a ball in a cell by its points, and then by how near it is to a
// line: on each axis, it takes the best place for one that no other colour blocks.
func (a *appraiser) place(cell grid.Cell, color c.Color) (worth int) {
	const perPoint = 1 << 20 // more than any nearness
	mayScore := false
	for _, axis := range axes {
		behind, backRoom := a.look(cell, grid.Cell{}.Plus(axis, -1), color)
		ahead, room := a.look(cell, axis, color)
		best := 0
		for on := a.length - 1 - backRoom; on <= room && behind|ahead != 0; on++ {
			back := a.length - 1 - on
			best = max(best, bits.OnesCount64(ahead&(1<<on-1))+bits.OnesCount64(behind&(1<<back-1)))
		}
		worth, mayScore = worth+best*best*best, mayScore || best == a.length-1
	}
	if mayScore {
		worth += perPoint * points(a.ctx, 1+othersInLines(a.ctx, cell, c.GemOf(color)))
	}
	return worth
}

// look goes one way from a cell, as far as a line through it could. It returns a
// bit for each ball of the colour, and how many cells it passed.
func (a *appraiser) look(cell, step grid.Cell, color c.Color) (alike uint64, room int) {
	board := a.ctx.Board
	shape, slots := board.Grid, board.Pieces()
	for cell = cell.Plus(step, 1); room < a.length-1 && shape.Contains(cell); cell, room = cell.Plus(step, 1), room+1 {
		if ball := slots[shape.Index(cell)].Gem; ball != nil {
			if ball.Token.Color != color {
				break
			}
			alike |= 1 << room
		}
	}
	return alike, room
}
