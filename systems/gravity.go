package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// Refill gives the new gems in these cells their tokens. They will land as
// the given wave.
type Refill func(ctx *Context, cells []int, wave int)

// Gravity drops gems into holes, and new gems in from above. All the columns
// that can fall on a tick do so as one Fall.
func Gravity(refill Refill) System {
	holds := having(c.HoldsGravity)
	var fallen, arrivals []arrival
	var random []int
	return System{"gravity", func(ctx *Context) {
		if !holds.empty(ctx) {
			return
		}
		var fall *donburi.Entry
		wave := 0
		fallen, arrivals = fallen[:0], arrivals[:0]
		for x, unsettled := range ctx.unsettled {
			if !unsettled {
				continue
			}
			if holeWave, ready := readyToFall(ctx, x); ready {
				if fall == nil {
					fall = ctx.Start(archetypes.Fall, 1)
				}
				wave = max(wave, holeWave+1)
				fallen, arrivals = dropColumn(ctx, x, fallen, arrivals)
				ctx.unsettled[x] = false
			}
		}
		if fall != nil {
			c.Fall.Get(fall).Wave = wave
			if ctx.Board.Falls > 0 {
				ctx.Board.Falls++
			}
			random, fallen = bringIn(ctx, arrivals, random[:0]), append(fallen, arrivals...)
			ctx.drop(fall, fallen...)
			refill(ctx, random, max(wave, ctx.Board.Falls))
			ctx.followTokens(random...)
		}
	}}
}

// readyToFall reports whether a column has a hole and nothing moving in it,
// and the highest wave that made its holes.
func readyToFall(ctx *Context, x int) (wave int, ready bool) {
	for i := x; i < len(ctx.Board.Slots); i += ctx.Board.Columns {
		switch slot := &ctx.Board.Slots[i]; {
		case ctx.Board.Hole(i):
			wave, ready = max(wave, slot.HoleWave), true
		case slot.Gem != nil && slot.Gem.Mover != donburi.Null:
			return 0, false
		}
	}
	ctx.unsettled[x] = ready
	return wave, ready
}

func (ctx *Context) unsettleAll() {
	for x := range ctx.unsettled {
		ctx.unsettled[x] = true
	}
}

// arrival is a cell that a piece falls into, from that many rows above.
type arrival struct {
	cell   grid.Cell
	height int
}

// dropColumn closes a column's holes: pieces fall through voids and behind
// Fixed pieces. It appends the pieces that move, and then the new gems that
// must come in at the top.
func dropColumn(ctx *Context, x int, fallen, arrivals []arrival) (_, _ []arrival) {
	board, anyFixed := ctx.Board, !ctx.fixed.empty(ctx)
	// above returns the next cell up that a piece can fall from or into.
	above := func(cell grid.Cell) grid.Cell {
		for cell.Y--; cell.Y >= 0 && (board.Voids[board.Index(cell)] || anyFixed && ctx.Has(cell, c.Fixed)); {
			cell.Y--
		}
		return cell
	}
	to := above(grid.Cell{X: x, Y: board.Rows})
	for from := to; from.Y >= 0; from = above(from) {
		if board.At(from).Gem == nil {
			continue
		}
		if from != to {
			ctx.Exchange(from, to)
			fallen = append(fallen, arrival{to, to.Y - from.Y})
		}
		to = above(to)
	}
	for row := -1; to.Y >= 0; to, row = above(to), row-1 {
		arrivals = append(arrivals, arrival{to, to.Y - row})
	}
	return fallen, arrivals
}

// bringIn spawns the new gems, from the scripts while they last. It appends the
// cells of the others to random.
func bringIn(ctx *Context, arrivals []arrival, random []int) []int {
	for _, a := range arrivals {
		if waiting := &ctx.Board.Waiting[a.cell.X]; len(*waiting) > 0 {
			ctx.Spawn(a.cell, (*waiting)[len(*waiting)-1])
			*waiting = (*waiting)[:len(*waiting)-1]
		} else {
			ctx.Spawn(a.cell, c.GemOf(c.AnyColor))
			random = append(random, ctx.Board.Index(a.cell))
		}
	}
	return random
}

// Drop has the gem in a cell arrive there from that many cells above.
func (ctx *Context) Drop(fall *donburi.Entry, cell grid.Cell, height int) {
	ctx.drop(fall, arrival{cell, height})
}

func (ctx *Context) drop(fall *donburi.Entry, arrivals ...arrival) {
	oneCell, timer := tuning.GravityTable.Get(ctx.Tables).Cell, c.Timer.Get(fall)
	height, ticks := -1, 0
	for _, a := range arrivals {
		if a.height != height {
			height, ticks = a.height, fallTicks(oneCell, a.height)
		}
		ctx.carry(fall, timer, ctx.Board.At(a.cell), c.Falling, a.cell.Plus(grid.Up, height), ticks)
	}
}

// fallTicks returns the time of a fall under steady acceleration: the time for
// one cell, times the square root of the height.
func fallTicks(oneCell tuning.Millis, height int) int {
	const scale = 16 // the root is found in sixteenths, as the rules use no floats
	root := scale
	for root*root < height*scale*scale {
		root++
	}
	return (oneCell * tuning.Millis(root) / scale).Ticks()
}

// Land stops the gems of each fall whose last gem has landed, and leaves the
// board for the next system to look over.
func Land() System {
	return OnDue("land", c.Fall, func(ctx *Context, entry *donburi.Entry) {
		fall, wave := entry.Entity(), c.Fall.Get(entry).Wave
		for i := range ctx.Board.Slots {
			if gem := ctx.Board.Slots[i].Gem; gem != nil && gem.Mover == fall {
				ctx.Stop(gem, wave)
			}
		}
		ctx.Despawn(entry)
		ctx.Board.Unmatched = true
	})
}
