package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/runs"
)

// searchIsDue reports whether runs are to be looked for on this tick.
func (ctx *Context) searchIsDue() bool {
	return ctx.Board.Unmatched || ctx.Board.Altered && ctx.busy.empty(ctx)
}

// Match hits every run of resting pieces and lets arrived cargo leave. It lists
// the groups for Bonus.
func Match() System {
	var cells []int
	var hits []Hit
	return System{"match", func(ctx *Context) {
		if !ctx.searchIsDue() {
			return
		}
		ctx.Board.Unmatched = false
		ctx.Board.Altered = ctx.Board.Altered && !ctx.busy.empty(ctx)
		// All choose their cells before any is hit.
		hits = hits[:0]
		for _, group := range ctx.restingField().Groups() {
			match := describe(ctx, group)
			ctx.Tick.Matches = append(ctx.Tick.Matches, match)
			cells = withBrittle(ctx, append(cells[:0], group.Cells...))
			for _, i := range cells {
				hits = append(hits, Hit{Cell: ctx.Board.Cell(i), Wave: match.Wave})
			}
		}
		ctx.vacated = ctx.vacated[:0]
		leaving := arrivedCargo(ctx)
		for i := range hits {
			ctx.Destroy(hits[i].Cell, c.ByMatch, hits[i].Wave)
		}
		for _, hit := range leaving {
			ctx.destroy(ctx.Board.At(hit.Cell), hit, ctx.observers)
		}
	}}
}

func describe(ctx *Context, group runs.Group) c.Match {
	last := lastMoved(ctx, group.Cells)
	match := c.Match{
		Color:    c.AnyColor,
		Anchor:   last.Cell,
		Crossed:  len(group.Crossings) > 0,
		Longest:  group.Longest,
		Vertical: group.Axis == runs.Vertical,
		Wave:     waveOf(ctx, last),
	}
	for _, i := range group.Cells { // a wildcard has no colour to give
		if slot := &ctx.Board.Slots[i]; (match.Color == c.AnyColor || slot.Gem == last) && ctx.Pieces.Of(slot.Form).Colored {
			match.Color = slot.Gem.Token.Color
		}
	}
	if match.Crossed {
		match.Anchor = lastMoved(ctx, group.Crossings).Cell
	}
	return match
}

// waveOf returns the wave in which a piece clears: that of the motion which has
// just ended, or else 1.
func waveOf(ctx *Context, gem *c.GemData) int {
	if gem.Stopped == ctx.Now() {
		return gem.Wave
	}
	return 1
}

// lastMoved returns the gem that was just swapped or else the one that just
// fell furthest. Ties go to the lowest, then the leftmost.
func lastMoved(ctx *Context, cells []int) *c.GemData {
	var best *c.GemData
	bestRank := -1
	for _, i := range cells { // in reading order, so the leftmost comes first
		slot := &ctx.Board.Slots[i]
		rank := 0
		if slot.Gem.Stopped == ctx.Now() {
			rank = c.Never
			if slot.Motion.Gait == c.Falling {
				rank = slot.Gem.Cell.Y - slot.Motion.From.Y
			}
		}
		if rank > bestRank || rank == bestRank && slot.Gem.Cell.Y > best.Cell.Y {
			best, bestRank = slot.Gem, rank
		}
	}
	return best
}
