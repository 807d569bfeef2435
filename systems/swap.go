package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// reachable says why the player can do nothing in a cell now, if so.
func (ctx *Context) reachable(cell grid.Cell) c.Reason {
	switch {
	case !ctx.Board.Sees(ctx.Board.Window, cell):
		return c.ReasonOutOfSight
	case ctx.Board.Flow.Voids[ctx.Board.Index(cell)]:
		return c.ReasonVoid
	case ctx.MustWait():
		return c.ReasonBusy
	case !ctx.Rests(cell):
		return c.ReasonNotResting
	}
	return ""
}

// offers says why the player can use the piece in a cell in none of some ways, if so.
func (ctx *Context) offers(cell grid.Cell, ways runs.Grip) c.Reason {
	if refusal := ctx.reachable(cell); refusal != "" {
		return refusal
	}
	grip := ctx.gripOf(ctx.Board.At(cell).Traits(), ctx.Board.Token(cell))
	if cover := ctx.Board.In(c.CoverLayer, cell); cover.Gem != nil {
		grip = gripUnder(cover, grip)
	}
	if grip&ways == 0 {
		return c.ReasonFixed
	}
	return ""
}

// StartSwap handles a drag: it sets two neighbouring gems moving.
func StartSwap(ctx *Context, drag c.Command) c.Reason {
	switch {
	case ctx.Taps():
		return c.ReasonNoSwaps
	case !ctx.Board.Adjacent(drag.Cell, drag.To):
		return c.ReasonNotNeighbours
	case ctx.Board.Flow.Walled(drag.Cell, drag.To):
		return c.ReasonWall
	}
	for _, cell := range [...]grid.Cell{drag.Cell, drag.To} {
		if refusal := ctx.offers(cell, runs.Loose); refusal != "" {
			return refusal
		}
	}
	if refusal := moveAllowed(ctx); refusal != "" {
		return refusal
	}
	beginMove(ctx)
	if ctx.Selection.Cell != drag.Cell {
		ctx.Deselect()
	}
	ctx.Selection.Active = false
	startSwap(ctx, c.SwapData{A: drag.Cell, B: drag.To})
	return ""
}

func startSwap(ctx *Context, swap c.SwapData) {
	gait, event := c.Swapping, c.EventSwap
	if swap.Back {
		gait, event = c.Returning, c.EventSwapBack
	}
	ticks := tuning.SwapTable.Get(ctx.Tables).Time.Ticks()
	entry := ctx.Start(archetypes.Swap, ticks)
	c.Swap.SetValue(entry, swap)
	ctx.Exchange(swap.A, swap.B)
	ctx.Carry(entry, ctx.Board.At(swap.A), gait, swap.B, ticks)
	ctx.Carry(entry, ctx.Board.At(swap.B), gait, swap.A, ticks)
	ctx.Emit(c.EventBetween(event, swap.A, swap.B))
}

// spoilSwap notes that a piece has been hit, if what carries it is a swap.
func spoilSwap(ctx *Context, mover donburi.Entity) {
	if ctx.World.Valid(mover) && ctx.World.Entry(mover).HasComponent(c.Swap) {
		c.Swap.Get(ctx.World.Entry(mover)).Lost = true
	}
}

// Swap ends each swap that has arrived, and sends it back unless it is kept.
func Swap() System {
	return keepingField(OnDue("swap", c.Swap, endSwap))
}

func endSwap(ctx *Context, entry *donburi.Entry) {
	swap := c.Swap.GetValue(entry)
	for _, cell := range [...]grid.Cell{swap.A, swap.B} {
		if gem := ctx.Board.At(cell).Gem; gem != nil && gem.Mover == entry.Entity() {
			ctx.Stop(gem, 1)
		} else {
			swap.Lost = true
		}
	}
	ctx.Despawn(entry)
	ctx.Board.Unmatched = true
	if swap.Back {
		return
	}
	if ctx.Board.Waves++; swap.Lost || keep(ctx, swap) {
		spendMove(ctx)
		ctx.unsettleExits(swap.A, swap.B)
	} else {
		swap.Back = true
		startSwap(ctx, swap)
	}
}

// keep carries out the verdict on a swap that has arrived, and reports whether it is kept.
func keep(ctx *Context, swap c.SwapData) bool {
	verdict := ctx.restingField().Judge(ctx.Board.Index(swap.A), ctx.Board.Index(swap.B))
	switch verdict {
	case runs.Combined:
		combine(ctx, swap.A, swap.B)
	case runs.SetOff:
		setOffBySwap(ctx, swap)
	}
	return verdict != runs.Returned
}
