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
	holds := &watch{component: c.HoldsGravity}
	var random []int
	return System{"gravity", func(ctx *Context) {
		if !holds.empty(ctx.World) {
			return
		}
		var fall *donburi.Entry
		wave := 0
		random = random[:0]
		for x := range ctx.Board.Columns {
			if holeWave, ready := readyToFall(ctx, x); ready {
				if fall == nil {
					fall = ctx.Start(archetypes.Fall, 1)
				}
				wave = max(wave, holeWave+1)
				random = dropColumn(ctx, fall, x, random)
			}
		}
		if fall != nil {
			c.Fall.Get(fall).Wave = wave
			refill(ctx, random, wave)
		}
	}}
}

// readyToFall reports whether a column has a hole and nothing moving in it,
// and the highest wave that made its holes.
func readyToFall(ctx *Context, x int) (wave int, ready bool) {
	for i := x; i < len(ctx.Board.Slots); i += ctx.Board.Columns {
		switch slot := &ctx.Board.Slots[i]; {
		case slot.Gem == nil:
			wave, ready = max(wave, slot.HoleWave), true
		case slot.Gem.Mover != donburi.Null:
			return 0, false
		}
	}
	return wave, ready
}

// dropColumn closes a column's holes. It appends to random the cells of the
// new gems that no script gave a token.
func dropColumn(ctx *Context, fall *donburi.Entry, x int, random []int) []int {
	holes := 0
	for from := (grid.Cell{X: x, Y: ctx.Board.Rows - 1}); from.Y >= 0; from.Y-- {
		if ctx.Board.At(from).Gem == nil {
			holes++
		} else if holes > 0 {
			to := from.Plus(grid.Down, holes)
			ctx.Exchange(from, to)
			ctx.Drop(fall, to, holes)
		}
	}
	waiting := &ctx.Board.Waiting[x]
	for cell := (grid.Cell{X: x, Y: holes - 1}); cell.Y >= 0; cell.Y-- {
		var token c.Token
		if n := len(*waiting); n > 0 {
			token, *waiting = (*waiting)[n-1], (*waiting)[:n-1]
		} else {
			random = append(random, ctx.Board.Index(cell))
		}
		ctx.Spawn(cell, token)
		ctx.Drop(fall, cell, holes)
	}
	return random
}

// Drop has the gem in a cell arrive there from that many cells above.
func (ctx *Context) Drop(fall *donburi.Entry, cell grid.Cell, height int) {
	ctx.Carry(fall, ctx.Board.At(cell), c.Falling, cell.Plus(grid.Up, height), fallTicks(ctx.Tuning.Gravity.Cell, height))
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
		entry.Remove()
		ctx.Board.Unmatched = true
	})
}
