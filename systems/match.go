package systems

import (
	c "gemfall/components"
	"gemfall/internal/board/runs"
)

// Match destroys every run of resting gems, and lists the groups for Bonus.
func Match() System {
	return System{"match", func(ctx *Context) {
		if !ctx.Board.Unmatched {
			return
		}
		ctx.Board.Unmatched = false
		groups := ctx.restingField().Groups()
		for _, group := range groups {
			match := describe(ctx, group)
			ctx.Tick.Matches = append(ctx.Tick.Matches, match)
			for _, i := range group.Cells {
				ctx.Destroy(ctx.Board.Cell(i), c.ByMatch, match.Wave)
			}
		}
	}}
}

func describe(ctx *Context, group runs.Group) c.Match {
	last := lastMoved(ctx, group.Cells)
	match := c.Match{
		Color:    last.Token.Color,
		Anchor:   last.Cell,
		Crossed:  len(group.Crossings) > 0,
		Longest:  group.Longest,
		Vertical: group.Axis == runs.Vertical,
		Wave:     1,
	}
	if last.Stopped == ctx.Now() {
		match.Wave = last.Wave
	}
	if match.Crossed {
		match.Anchor = lastMoved(ctx, group.Crossings).Cell
	}
	return match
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
