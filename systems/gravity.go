package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
)

// Refill puts new pieces in some empty cells. They will land as the given wave.
type Refill func(ctx *Context, cells []int, wave int)

// Gravity drops pieces into holes, and new gems in at the sources. All the
// streams that can fall on a tick do so as one Fall.
func Gravity(refill Refill) System {
	var fallen, entering []arrival
	var random []int
	return System{Name: "gravity", Run: func(ctx *Context) {
		if ctx.inTrial && !ctx.playsOut || !slices.Contains(ctx.unsettled, true) || !ctx.effects.empty(ctx) {
			return
		}
		wave := 0
		fallen, entering = fallen[:0], entering[:0]
		for n, unsettled := range ctx.unsettled {
			if !unsettled {
				continue
			}
			if holeWave, ready := readyToFall(ctx, n); ready {
				wave = max(wave, holeWave+1)
				fallen, entering = dropStream(ctx, ctx.Board.Flow.Streams[n], fallen, entering)
				ctx.unsettled[n] = false
			}
		}
		if wave == 0 {
			return
		}
		fall := ctx.StartFall(wave)
		if ctx.Board.FallsSinceChange > 0 {
			ctx.Board.FallsSinceChange++
		}
		ctx.drop(fall, fallen...)
		random = random[:0]
		for _, a := range entering {
			random = append(random, a.cell)
		}
		if ctx.inTrial {
			refillWithBlanks(ctx, random)
		} else {
			refill(ctx, random, max(wave, ctx.Board.FallsSinceChange))
		}
		ctx.drop(fall, entering...)
	}}
}

// readyToFall reports whether a stream has a hole and nothing moving in it,
// and the highest wave that made its holes.
func readyToFall(ctx *Context, stream int) (wave int, ready bool) {
	slots := ctx.Board.Pieces()
	for _, i := range ctx.Board.Flow.Streams[stream].Cells {
		switch slot := &slots[i]; {
		case slot.Gem == nil:
			wave, ready = max(wave, slot.HoleWave), true
		case slot.Gem.Mover != donburi.Null:
			return 0, false
		}
	}
	ctx.unsettled[stream] = ready
	return wave, ready
}

func (ctx *Context) unsettle(cell grid.Cell) {
	ctx.unsettled[ctx.Board.Flow.StreamOf(ctx.Board.Index(cell))] = true
}

func (ctx *Context) unsettleAll() {
	for n := range ctx.unsettled {
		ctx.unsettled[n] = true
	}
}

// arrival is a cell that a piece falls into, from that many steps back.
type arrival struct{ cell, steps int }

// dropStream closes a stream's holes: pieces fall behind Fixed ones, and the
// source's script fills the rest while it lasts. It appends the pieces that
// move, and the cells that random gems must enter.
func dropStream(ctx *Context, stream flow.Stream, fallen, entering []arrival) (_, _ []arrival) {
	board, cells, slots, anyFixed := ctx.Board, stream.Cells, ctx.Board.Pieces(), !ctx.fixed.empty(ctx)
	// back returns the place before one in the stream that a piece can fall from or into.
	back := func(n int) int {
		for n--; n >= 0 && anyFixed && slots[cells[n]].Gem != nil && slots[cells[n]].Traits().Fixed; {
			n--
		}
		return n
	}
	to := len(cells) - 1
	for slots[cells[to]].Gem != nil {
		to--
	}
	for from := back(to); from >= 0; from = back(from) {
		if slot := &slots[cells[from]]; slot.Gem != nil {
			ctx.Exchange(slot.Gem.Cell, board.Cell(cells[to]))
			fallen = append(fallen, arrival{cells[to], board.Flow.Depth(cells[to]) - board.Flow.Depth(cells[from])})
			to = back(to)
		}
	}
	script := &board.Waiting[board.Cell(stream.Source()).X]
	for queued := 0; to >= 0; to, queued = back(to), queued+1 {
		a := arrival{cells[to], board.Flow.Depth(cells[to]) + queued}
		if last := len(*script) - 1; last >= 0 {
			ctx.Lay(board.Cell(a.cell), (*script)[last])
			*script, fallen = (*script)[:last], append(fallen, a)
		} else {
			entering = append(entering, a)
		}
	}
	return fallen, entering
}

// StartFall returns a new Fall, whose pieces will land as a wave.
func (ctx *Context) StartFall(wave int) *donburi.Entry {
	fall := ctx.Start(archetypes.Fall, 1)
	c.Fall.Get(fall).Wave = wave
	return fall
}

// Drop has the piece in cell i arrive there from that many steps back.
func (ctx *Context) Drop(fall *donburi.Entry, i, steps int) { ctx.drop(fall, arrival{i, steps}) }

func (ctx *Context) drop(fall *donburi.Entry, arrivals ...arrival) {
	oneCell, timer := tuning.GravityTable.Get(ctx.Tables).Cell, c.Timer.Get(fall)
	steps, ticks := -1, 0
	for _, a := range arrivals {
		if a.steps != steps {
			steps, ticks = a.steps, fallTicks(oneCell, a.steps)
		}
		slot := &ctx.Board.Pieces()[a.cell]
		ctx.carry(fall, timer, slot, c.Falling, ctx.Board.Flow.Behind(a.cell, steps), ticks)
		slot.Motion.Steps = steps
	}
}

// fallTicks returns the time of a fall under steady acceleration: the time for
// one cell, times the square root of the steps.
func fallTicks(oneCell tuning.Millis, steps int) int {
	const scale = 16 // the root is found in sixteenths, as the rules use no floats
	root := scale
	for stride := scale; stride > 0; stride /= 4 {
		for (root+stride-1)*(root+stride-1) < steps*scale*scale {
			root += stride
		}
	}
	return (oneCell * tuning.Millis(root) / scale).Ticks()
}

// Land stops the pieces of each fall whose last one has landed, and leaves the
// board for the next system to look over.
func Land() System {
	return OnDue("land", c.Fall, func(ctx *Context, entry *donburi.Entry) {
		fall, wave, slots := entry.Entity(), c.Fall.Get(entry).Wave, ctx.Board.Pieces()
		for i := range slots {
			if gem := slots[i].Gem; gem != nil && gem.Mover == fall {
				ctx.Stop(gem, wave)
			}
		}
		ctx.Despawn(entry)
		ctx.Board.Unmatched = true
	})
}
