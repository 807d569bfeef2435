package systems

import (
	"iter"
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/flow"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/runs"
)

// openings yields each three cells that would offer a move if they had one
// colour, and the colours that they can all take. Only the given cells can be
// painted. On a cramped board there may be so few that chance never finds one.
func openings(field *runs.Field, graph *flow.Flow, cells []int) iter.Seq2[[3]int, runs.Suit] {
	takes := slices.Clone(field.Suits)
	for _, i := range cells {
		takes[i] = runs.Colors
	}
	return func(yield func([3]int, runs.Suit) bool) {
		for i := range field.Len() {
			gap := field.Cell(i) // where the third of the run is swapped in
			if field.Grips[i]&runs.Loose == 0 {
				continue
			}
			for _, way := range grid.Sides {
				for _, pair := range [...][2]grid.Cell{{gap.Plus(way, 1), gap.Plus(way, 2)}, {gap.Plus(way, 1), gap.Plus(way, -1)}} {
					if !field.Contains(pair[0]) || !field.Contains(pair[1]) {
						continue
					}
					for from := range field.Neighbours(gap) {
						three := [3]int{field.Index(pair[0]), field.Index(pair[1]), field.Index(from)}
						colors := takes[three[0]] & takes[three[1]] & takes[three[2]] & runs.Colors
						if from != pair[0] && from != pair[1] && field.Grips[three[2]]&runs.Loose != 0 && !graph.Walled(from, gap) && colors != runs.None && !yield(three, colors) {
							return
						}
					}
				}
			}
		}
	}
}

// hasOpening reports whether recolouring the pieces that a shuffle moves could give a move.
func hasOpening(ctx *Context) bool {
	for range openings(ctx.landedField(), ctx.Board.Flow, LooseCells(ctx)) {
		return true
	}
	return false
}

// plantMove paints a move into some cells of the field, with none of them in a
// run, and reports whether it could.
func plantMove(ctx *Context, cells []int) bool {
	board, tries := tuning.BoardTable.Get(ctx.Tables), tuning.ShuffleTable.Get(ctx.Tables).Tries
	for three, colors := range openings(ctx.field, ctx.Board.Flow, cells) {
		for color := range len(c.ColorLetters) {
			// A colour that is not dealt serves only where a given piece has it.
			if colors&(1<<color) == 0 || colors == runs.Colors && !board.Deals(color) {
				continue
			}
			for _, i := range three {
				if slices.Contains(cells, i) {
					ctx.paint(i, drawn{piece: ctx.Pieces.Gem(), color: c.Color(color)})
				}
			}
			others := slices.DeleteFunc(slices.Clone(cells), func(i int) bool { return slices.Contains(three[:], i) })
			if breakRuns(ctx, others) && !slices.ContainsFunc(cells, ctx.field.InRun) {
				if _, stuck := ctx.field.Stuck(ctx.Board.Window.Width); !stuck {
					return true
				}
			}
			if tries--; tries == 0 {
				return false
			}
		}
	}
	return false
}
