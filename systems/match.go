package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/runs"
)

// searchIsDue reports whether runs are to be looked for on this tick.
func (ctx *Context) searchIsDue() bool {
	return ctx.Board.Unmatched || ctx.Board.ChangedInPlace && ctx.busy.empty(ctx)
}

// Match hits every group that clears by itself, and lets arrived cargo leave. It lists
// the groups for Bonus.
func Match(matching Matching) System {
	var cells []int
	// struck is a cell that a group hits, and the group's wave.
	type struck struct{ cell, wave int }
	var hits []struck
	return System{Name: "match", Run: func(ctx *Context) {
		if !ctx.searchIsDue() {
			return
		}
		ctx.Board.Unmatched = false
		ctx.Board.ChangedInPlace = ctx.Board.ChangedInPlace && !ctx.busy.empty(ctx)
		// All choose their cells before any is hit.
		hits = hits[:0]
		for _, group := range matching.Groups(ctx) {
			match := describe(ctx, group)
			ctx.Tick.Matches = append(ctx.Tick.Matches, match)
			cells = withBrittle(ctx, append(cells[:0], group.Cells...))
			for _, i := range cells {
				hits = append(hits, struck{i, match.Wave})
			}
		}
		ctx.vacated = ctx.vacated[:0]
		leaving := arrivedCargo(ctx)
		for _, hit := range hits {
			ctx.strike(&ctx.Board.Pieces()[hit.cell], &Hit{Cell: ctx.Board.Cell(hit.cell), By: c.ByMatch, Wave: hit.wave})
		}
		for _, hit := range leaving {
			ctx.Strike(hit)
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
		if slot := &ctx.Board.Pieces()[i]; (match.Color == c.AnyColor || slot.Gem == last) && slot.Traits().Colored {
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
		slot := &ctx.Board.Pieces()[i]
		rank := 0
		if slot.Gem.Stopped == ctx.Now() {
			rank = c.Never
			if slot.Motion.Gait == c.Falling {
				rank = slot.Motion.Steps
			}
		}
		if rank > bestRank || rank == bestRank && slot.Gem.Cell.Y > best.Cell.Y {
			best, bestRank = slot.Gem, rank
		}
	}
	return best
}
