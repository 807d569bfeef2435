package systems

import (
	"iter"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// tappable reports whether a tap on the first of a patch's cells hits it.
func tappable(ctx *Context, field *runs.Field, cells []int) bool {
	return ctx.Taps() && field.Suits[cells[0]] != runs.None && len(cells) >= tuning.GroupTable.Get(ctx.Tables).Min
}

// tapped returns the cells that a tap on cell i hits, or nil. It builds the list in room.
func tapped(ctx *Context, field *runs.Field, i int, room []int) []int {
	if field.Grips[i]&runs.Tappable != 0 {
		return append(room[:0], i)
	}
	if cells := field.Patch(i, room); tappable(ctx, field, cells) {
		return cells
	}
	return nil
}

// Tapped returns the cells that a tap on a cell would hit first, or nil if it would be refused.
func Tapped(ctx *Context, cell grid.Cell) []int {
	return tapped(ctx, ctx.restingField(), ctx.Board.Index(cell), nil)
}

// tapGroups yields the cells of each group that a tap would hit. A list is valid until the next.
func tapGroups(ctx *Context, field *runs.Field) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		seen, cells := make([]bool, field.Len()), make([]int, 0, field.Len())
		taps, needsTwo := ctx.Taps(), tuning.GroupTable.Get(ctx.Tables).Min > 1
		for i := range seen {
			if field.Grips[i]&runs.Tappable != 0 {
				cells = append(cells[:0], i)
			} else if seen[i] || !taps || needsTwo && field.Alone(i) {
				continue
			} else if cells = field.Patch(i, cells); !tappable(ctx, field, cells) {
				continue
			}
			for _, j := range cells {
				seen[j] = true
			}
			if !yield(cells) {
				return
			}
		}
	}
}

// TapGroups is tapGroups for the board once all that moves has arrived.
func TapGroups(ctx *Context) iter.Seq[[]int] { return tapGroups(ctx, ctx.landedField()) }

// HasTap reports whether the board has a tap, once all that moves has arrived.
func HasTap(ctx *Context) bool {
	for range TapGroups(ctx) {
		return true
	}
	return false
}

// Tap spends a move on the group in a cell, or on the piece there that is OnClick.
func Tap(ctx *Context, tap c.Command) c.Reason {
	if refusal := ctx.reachable(tap.Cell); refusal != "" {
		return refusal
	}
	field, i := ctx.restingField(), ctx.Board.Index(tap.Cell)
	own, group := field.Grips[i]&runs.Tappable != 0, tapped(ctx, field, i, ctx.patch)
	switch {
	case group == nil && ctx.Taps():
		return c.ReasonTooSmall
	case group == nil:
		return c.ReasonNoTap
	}
	if refusal := moveAllowed(ctx); refusal != "" {
		return refusal
	}
	ctx.Deselect()
	if ctx.patch = group; own {
		setOffByTap(ctx, tap.Cell)
	} else {
		hitTappedGroup(ctx, group)
	}
	return ""
}

func hitTappedGroup(ctx *Context, group []int) {
	color, paint := groupColor(ctx, group, group[0]), paintUnder(ctx, group...)
	leaves, anchor := EarnedByTap(ctx, len(group), color), group[0]
	if ctx.Board.Covered(anchor) {
		anchor = lastMoved(ctx, slices.Sorted(slices.Values(group)), true)
	}
	StrikeAsMove(ctx, withBrittle(ctx, group), Hit{By: c.ByMatch, Color: color, Paint: paint})
	if leaves == nil || anchor < 0 {
		return
	}
	if leaves.Has(c.MadeByTap) {
		leaves = ctx.eitherWay(leaves)
	}
	ctx.makeBonus(ctx.Board.Cell(anchor), leaves, color)
}

// EarnedByTap returns the piece that a tapped group leaves, or nil.
func EarnedByTap(ctx *Context, size int, color c.Color) (piece *c.Form) {
	if least, recipes := tuning.SuperTable.Get(ctx.Tables).Group, ctx.leftByClick.all(ctx); least > 0 && size >= least && len(recipes) > 0 {
		return c.Recipe.Get(recipes[0]).Piece
	}
	most := 0
	for _, recipe := range ctx.madeByTap.all(ctx) {
		least, made := c.MadeByTap.Get(recipe).Least, c.Recipe.Get(recipe).Piece
		if later := piece == nil || made.Token.Kind > piece.Token.Kind; least <= size && (least > most || least == most && later) && made.CanTake(color) {
			piece, most = made, least
		}
	}
	return piece
}

// StrikeAsMove spends a move on giving some cells one hit, all at once.
func StrikeAsMove(ctx *Context, cells []int, hit Hit) {
	startMoveAtOnce(ctx)
	for _, i := range cells {
		hit.Cell, hit.Wave = ctx.Board.Cell(i), 1
		ctx.Strike(hit)
	}
}

func startMoveAtOnce(ctx *Context) {
	beginMove(ctx)
	spendMove(ctx)
	ctx.Board.Waves++
	ctx.Board.Unmatched = true // so that a second command on this tick finds it busy
}
