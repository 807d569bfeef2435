package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// progress values what a move does for one goal, and returns what it leaves to collect or to fill.
func progress(ctx *Context, goal *c.GoalData, result Preview) (worth, left int) {
	wanted, left := goal.Piece, goal.Left
	for _, events := range [...][]c.Event{result.Destroyed, result.Others} {
		for i := 0; i < len(events) && left > 0; i++ {
			e := &events[i]
			switch piece := e.Piece; {
			case goal.ByColor:
				if Counts(goal, e) {
					worth, left = worth+colorWorth, left-1
				}
			case Counts(goal, e) || goal.Fill && (e.Type == c.EventPaint || e.Type == c.EventPlace) && piece.LeadsTo(wanted):
				worth, left = worth+layerWorth, left-1
			case e.Type == c.EventPlace && piece.LeadsTo(wanted) && goal.Clear:
				worth -= layerWorth
			case e.Type == c.EventPlace && piece.LeadsTo(wanted):
				worth += coverWorth
			case !e.Type.Scores():
			case piece.LeadsTo(wanted):
				worth += layerWorth
			case e.Type == c.EventWear && !goal.Clear && supplies(ctx, piece, wanted):
				worth += coverWorth
			case piece.Fixed && isObstacle(piece) && needsFloor(ctx, e.Cell, goal):
				worth += coverWorth
			}
		}
	}
	return worth, left
}

// needsFloor reports whether a goal has yet to hit or to lay the floor of a cell.
func needsFloor(ctx *Context, cell grid.Cell, goal *c.GoalData) bool {
	return goal.Piece.Layer == c.FloorLayer && wants(ctx.Board, goal, ctx.Board.Index(cell))
}

// supplies reports whether a piece places one that is wanted, when it fires.
func supplies(ctx *Context, piece, wanted *c.Form) bool {
	places := c.DataOf(piece, c.Places)
	return places != nil && ctx.Pieces.Named(places.Piece).LeadsTo(wanted)
}

// effort returns the worth of all that a goal still takes.
func effort(ctx *Context, goal *c.GoalData) (sum int) {
	wanted := goal.Piece
	switch {
	case goal.ByColor:
		return (colorWorth + 1) * goal.Left
	case goal.Fill:
		return layerWorth * goal.Left
	case wanted.Has(c.Lasts):
		return lastingEffort(ctx, goal)
	}
	toCome := (2 + hitsLeft(wanted)) * layerWorth // for a piece that the board has yet to get
	if wanted.Has(c.Cargo) {
		toCome += descentWorth * ctx.Board.Rows
	}
	var each []int
	for slot := range leadingTo(ctx, wanted) {
		gem, worth := slot.Gem, layerWorth*hitsLeft(slot.Form())
		for piece := slot.Form(); piece.Token.Kind != wanted.Token.Kind; {
			piece = piece.Toward(wanted)
			worth += layerWorth * hitsLeft(piece)
		}
		if wanted.Has(c.Cargo) {
			worth += descentWorth * ctx.stepsToExit(ctx.Board.Index(gem.Cell))
		} else if gem.Layer == c.FloorLayer && ctx.Board.At(gem.Cell).Has(c.Fixed) {
			worth += coverWorth
		}
		each = append(each, worth)
	}
	slices.Sort(each)
	for _, worth := range each[:min(len(each), goal.Left)] {
		sum += worth
	}
	return sum + toCome*max(goal.Left-len(each), 0)
}

// lastingEffort is effort for a piece that can be collected again and again.
func lastingEffort(ctx *Context, goal *c.GoalData) int {
	each := hitsLeft(goal.Piece)
	hits := each * goal.Left
	for slot := range leadingTo(ctx, goal.Piece) {
		hits -= max(each-hitsLeft(slot.Form()), 0)
	}
	return layerWorth * max(hits, goal.Left)
}
