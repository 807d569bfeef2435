package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// trial is a copy of a world, on which a move is played to see what it does.
// It has no gravity, so it shows nothing of the gems to come, and it makes no
// bonus, so that one is counted for itself and not for what may hit it.
type trial struct {
	*Context
	systems []System
	start   Snapshot
}

// startTrials notes the board as it stands, for the trials that follow.
func (ctx *Context) startTrials() *trial {
	if ctx.trial == nil {
		ctx.trial = &trial{
			Context: newContext(ctx.Pieces, ctx.Board.Grid),
			systems: []System{Swap(), Match(), Destroyer(), Fuse(), Zap()},
		}
		ctx.trial.Tables = ctx.Tables // the same entity, so that the two cannot differ
		ctx.trial.Reset(0)
		ctx.trial.Pool()
	}
	ctx.saveBoard(&ctx.trial.start)
	return ctx.trial
}

// play begins something on the copy, and returns all the events and matches
// that follow until it is still. They are valid until the next play.
func (t *trial) play(begin func(*Context)) *c.TickData {
	t.Restore(&t.start)
	t.Board.Unmatched, t.Board.Altered = false, false
	t.Tick.Events, t.Tick.Matches = t.Tick.Events[:0], t.Tick.Matches[:0]
	for begin(t.Context); !t.Resting(); t.Round.Tick++ {
		if !t.searchIsDue() {
			t.Round.Tick = t.firstDue(&t.busy)
		}
		for _, system := range t.systems {
			system.Run(t.Context)
		}
	}
	return t.Tick
}

// inert reports whether a hit on a cell only destroys its piece, so that there
// is nothing to learn from a trial.
func (ctx *Context) inert(cell grid.Cell) bool {
	slot := ctx.Board.At(cell)
	if slot.Gem == nil {
		return true
	}
	entry := ctx.entry(slot)
	answers := func(observer Component) bool { return entry.HasComponent(observer.Type) }
	return ctx.Board.Floors[ctx.Board.Index(cell)].Gem == nil &&
		(isBare(entry) || !entry.HasComponent(c.Cargo) && !slices.ContainsFunc(ctx.observers, answers))
}

// Reach extends a list of cells with all that a hit on each would destroy in
// turn. It learns that on a copy of the world.
func Reach(ctx *Context, cells []grid.Cell) []grid.Cell {
	if !slices.ContainsFunc(cells, func(cell grid.Cell) bool { return !ctx.inert(cell) }) {
		return cells
	}
	listed := make([]bool, ctx.Board.Len())
	played := ctx.startTrials().play(func(copied *Context) {
		for _, cell := range cells {
			listed[ctx.Board.Index(cell)] = true
			copied.Destroy(cell, c.ByMatch, 1)
		}
	})
	for _, e := range played.Events {
		if i := ctx.Board.Index(e.Cell); e.Type == c.EventDestroy && !listed[i] {
			listed[i], cells = true, append(cells, e.Cell)
		}
	}
	return cells
}
