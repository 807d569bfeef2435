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
func Match() System { return System{Name: "match", keepsField: true, Run: new(matcher).run} }

// matcher is Match's working space: the groups that it has found, and the cells that they hit.
type matcher struct {
	groups     []struck
	cells, one []int
}

// struck is a group's hit, which goes to the matcher's cells up to end.
type struck struct {
	end, wave int
	color     c.Color
	paint     c.Token
}

func (m *matcher) run(ctx *Context) {
	board := ctx.Board
	if !ctx.searchIsDue() {
		return
	}
	if !board.Unmatched { // no motion has started this wave
		board.Waves++
	}
	board.Unmatched = false
	board.ChangedInPlace = board.ChangedInPlace && !ctx.busy.empty(ctx)
	// All choose their cells before any is hit.
	m.groups, m.cells = m.groups[:0], m.cells[:0]
	groups := ctx.matching.groups(ctx)
	for n := range groups {
		group := &groups[n]
		match := describe(ctx, group)
		ctx.Tick.Matches = append(ctx.Tick.Matches, match)
		m.one = withBrittle(ctx, append(m.one[:0], group.Cells...))
		m.cells = append(m.cells, m.one...)
		m.groups = append(m.groups, struck{len(m.cells), match.Wave, match.Color, paintUnder(ctx, group.Cells...)})
	}
	ctx.vacated = ctx.vacated[:0]
	leaving, start := arrivedCargo(ctx), 0
	for _, group := range m.groups {
		hit := Hit{By: c.ByMatch, Wave: group.wave, Color: group.color, Paint: group.paint}
		for _, i := range m.cells[start:group.end] {
			hit.Cell = board.Cell(i)
			ctx.strike(board.Top(i), &hit)
		}
		start = group.end
	}
	for _, hit := range leaving {
		ctx.Strike(hit)
	}
}

func describe(ctx *Context, group *runs.Group) c.Match {
	board, last := ctx.Board, lastMoved(ctx, group.Cells, false)
	anchor := lastMoved(ctx, group.Crossings, true)
	if anchor < 0 {
		if anchor = last; board.Covered(last) {
			anchor = lastMoved(ctx, group.Cells, true)
		}
	}
	return c.Match{
		Color:    groupColor(ctx, group.Cells, last),
		Anchor:   board.Cell(max(anchor, 0)),
		Covered:  anchor < 0,
		Crossed:  len(group.Crossings) > 0,
		Square:   group.Square,
		Longest:  group.Longest,
		Vertical: group.Axis == runs.Vertical,
		Wave:     waveOf(ctx, board.Pieces()[last].Gem),
	}
}

// groupColor returns the colour of the piece in cell i, or else of the first in
// its group that has one, as a wildcard has none to give.
func groupColor(ctx *Context, group []int, i int) c.Color {
	slots := ctx.Board.Pieces()
	for n := 0; !slots[i].Traits().Colored; n++ {
		if n == len(group) {
			return c.AnyColor
		}
		i = group[n]
	}
	return slots[i].Gem.Token.Color
}

// waveOf returns the wave in which a piece clears: that of the motion which has
// just ended, or else 1.
func waveOf(ctx *Context, gem *c.GemData) int {
	if gem.Stopped == ctx.Now() {
		return gem.Wave
	}
	return 1
}

// lastMoved returns the cell whose piece was just swapped or else just fell
// furthest, or -1. Ties go to the lowest, then the leftmost.
func lastMoved(ctx *Context, cells []int, uncovered bool) int {
	board, best, bestRank := ctx.Board, -1, -1
	for _, i := range cells { // in reading order, so the leftmost comes first
		if uncovered && board.Covered(i) {
			continue
		}
		slot, rank := &board.Pieces()[i], 0
		if slot.Gem.Stopped == ctx.Now() {
			rank = c.Never
			if slot.Motion.Gait == c.Falling {
				rank = slot.Motion.Steps
			}
		}
		if rank > bestRank || rank == bestRank && board.Cell(i).Y > board.Cell(best).Y {
			best, bestRank = i, rank
		}
	}
	return best
}
