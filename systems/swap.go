package systems

import (
	"github.com/yohamta/donburi"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// movable says why the player may not move the gem in a cell, if so.
func (ctx *Context) movable(cell grid.Cell) c.Reason {
	switch {
	case !ctx.Board.Sees(ctx.Board.Window, cell):
		return c.ReasonOutOfSight
	case !ctx.Tuning.Swap.WhileBusy && !ctx.Resting():
		return c.ReasonBusy
	case !ctx.Rests(cell):
		return c.ReasonNotResting
	}
	return ""
}

// StartSwap handles a drag: it sets two neighbouring gems moving.
func StartSwap(ctx *Context, drag c.Command) c.Reason {
	if !ctx.Board.Adjacent(drag.Cell, drag.To) {
		return c.ReasonNotNeighbours
	}
	for _, cell := range [...]grid.Cell{drag.Cell, drag.To} {
		if refusal := ctx.movable(cell); refusal != "" {
			return refusal
		}
	}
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
	ticks := ctx.Tuning.Swap.Time.Ticks()
	entry := ctx.Start(archetypes.Swap, ticks)
	c.Swap.SetValue(entry, swap)
	ctx.Exchange(swap.A, swap.B)
	ctx.Carry(entry, ctx.Board.At(swap.A), gait, swap.B, ticks)
	ctx.Carry(entry, ctx.Board.At(swap.B), gait, swap.A, ticks)
	ctx.Emit(c.EventBetween(event, swap.A, swap.B))
}

// Swap ends each swap that has arrived, and sends it back if it made no run.
// One that lost a gem on the way stays.
func Swap() System {
	return OnDue("swap", c.Swap, func(ctx *Context, entry *donburi.Entry) {
		swap, arrived := c.Swap.GetValue(entry), 0
		for _, cell := range [...]grid.Cell{swap.A, swap.B} {
			if gem := ctx.Board.At(cell).Gem; gem != nil && gem.Mover == entry.Entity() {
				ctx.Stop(gem, 1)
				arrived++
			}
		}
		entry.Remove()
		ctx.Board.Unmatched = true
		if swap.Back || arrived < 2 {
			return
		}
		field := ctx.restingField()
		if !field.InRun(field.Index(swap.A)) && !field.InRun(field.Index(swap.B)) {
			swap.Back = true
			startSwap(ctx, swap)
		}
	})
}
