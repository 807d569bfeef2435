package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// What a hit on a blocker adds, by what it keeps gems from.
const (
	openWorth = 2 // a cell that stands empty
	digWorth  = 6 // a cell that a goal wants
)

// digging is, by cell, what each hit on its top does to open the way to a goal.
// It is nil where nothing can be in the way.
type digging []int

// worth returns that of a hit in a layer of a cell.
func (d digging) worth(board *c.BoardData, cell grid.Cell, layer c.Layer) int {
	if d == nil {
		return 0
	}
	if top := board.Top(board.Index(cell)); top.Gem == nil || top.Gem.Layer != layer {
		return 0
	}
	return d[board.Index(cell)]
}

// raise makes the top of cell i worth at least so much. A large piece is hit in its first cell.
func (d digging) raise(board *c.BoardData, i, worth int) {
	if top := board.Top(i); breakable(top.Form()) {
		first := board.Index(top.Gem.Cell)
		d[first] = max(d[first], worth)
	}
}

// surveyDigging finds the covers over what the goals want, the blockers ahead of
// their cargo, and those that keep new gems from where they are needed.
func surveyDigging(ctx *Context, goals []c.GoalData, cargo []int) digging {
	board, halts := ctx.Board, ctx.blockersHalt()
	if !halts && ctx.covers.empty(ctx) {
		return nil
	}
	d := make(digging, board.Len())
	var ways supply
	if halts {
		ways = findSupply(ctx)
	}
	for i := range d {
		wanted := func(goal c.GoalData) bool { return !goal.ByColor && wants(board, &goal, i) }
		beneath := func(goal c.GoalData) bool { return goal.Piece.Layer != c.CoverLayer && wanted(goal) }
		if board.Covered(i) && slices.ContainsFunc(goals, beneath) {
			d.raise(board, i, coverWorth)
		}
		switch {
		case !halts || board.Flow.Voids[i]:
		case slices.ContainsFunc(goals, wanted) && !board.Pieces()[i].Has(c.Cargo):
			ways.open(board, d, i, digWorth)
		case board.Hole(i):
			ways.open(board, d, i, openWorth)
		}
	}
	for _, from := range cargo {
		for _, i := range board.Flow.Ahead(from) {
			if halts && blocks(board, i) && board.Flow.Streams[board.Flow.StreamOf(i)].Drains {
				d.raise(board, i, descentWorth)
			}
		}
	}
	return d
}

// supply is, by cell, the way from a source that takes the fewest hits to open.
type supply []supplyStep

type supplyStep struct {
	// hits is what the blockers before the cell take, and from the cell before it, or -1.
	hits, from int
	// opened is the most that the way to it has been valued at.
	opened int
}

func findSupply(ctx *Context) supply {
	board, graph := ctx.Board, ctx.Board.Flow
	slides := tuning.GravityTable.Get(ctx.Tables).Blockers == tuning.Slide
	ways, queue := make(supply, board.Len()), make([]int, 0, board.Len())
	for i := range ways {
		if ways[i] = (supplyStep{hits: c.Never, from: -1}); graph.IsSource(i) {
			ways[i].hits, queue = 0, append(queue, i)
		}
	}
	for n := 0; n < len(queue); n++ {
		i := queue[n]
		hits := ways[i].hits
		if blocks(board, i) {
			top := board.Top(i).Form()
			if !breakable(top) {
				continue
			}
			hits += hitsLeft(top)
		}
		reach := func(to int, straight bool) {
			switch {
			case to < 0:
			case hits < ways[to].hits:
				ways[to].hits, ways[to].from, queue = hits, i, append(queue, to)
			case hits == ways[to].hits && straight: // of two equal ways, gems take this one
				ways[to].from = i
			}
		}
		if ahead := graph.Ahead(i); len(ahead) > 0 {
			reach(ahead[0], true)
		}
		for _, to := range graph.SlidesTo(i) {
			if slides {
				reach(int(to), false)
			}
		}
	}
	return ways
}

// open values the blockers on the way to a cell.
func (s supply) open(board *c.BoardData, d digging, i, worth int) {
	for s[i].hits > 0 && s[i].from >= 0 && s[i].opened < worth {
		if s[i].opened, i = worth, s[i].from; blocks(board, i) {
			d.raise(board, i, worth)
		}
	}
}

func (ctx *Context) blockersHalt() bool { return halts(tuning.GravityTable.Get(ctx.Tables).Blockers) }

// blocks reports whether cell i has a piece that is not loose.
func blocks(board *c.BoardData, i int) bool {
	slot := &board.Pieces()[i]
	return slot.Gem != nil && !slot.IsPlain() && slot.Traits().Fixed || holds(&board.Layers[c.CoverLayer][i])
}

// breakable reports whether enough hits of some kind take a piece off the board.
func breakable(piece *c.Form) bool {
	hitBy := c.DataOf(piece, c.HitBy)
	return !piece.Has(c.Lasts) && (hitBy == nil || len(hitBy.Kinds) > 0 || piece.OnClick)
}
