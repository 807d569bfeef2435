package blast

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/systems"
)

// Clicks appends one click for each group that is large enough, and each super tile.
func Clicks(ctx *systems.Context, moves []c.Command) []c.Command {
	for cells := range systems.TapGroups(ctx) {
		moves = append(moves, c.Command{})
		click := &moves[len(moves)-1] // filled in place, which is quicker
		click.Verb, click.Cell = c.VerbClick, ctx.Board.Cell(cells[0])
	}
	return moves
}

// Moves appends every legal move: the clicks, and the tools that are left.
func Moves(ctx *systems.Context, moves []c.Command) []c.Command {
	moves = Clicks(ctx, moves)
	if Supplies(ctx).Shuffles > 0 {
		moves = append(moves, c.Command{Verb: c.VerbShuffle})
	}
	for i := 0; Supplies(ctx).Boosters > 0 && i < ctx.Board.Len(); i++ {
		moves = append(moves, c.Command{Verb: c.VerbBooster, Cell: ctx.Board.Cell(i)})
	}
	return moves
}

func foresee(ctx *systems.Context, previewer *systems.Previewer, move c.Command) systems.Preview {
	switch move.Verb {
	case c.VerbBooster:
		return previewer.OfHitting(move, boosted(ctx, move.Cell))
	case c.VerbClick:
		return previewer.Of(move)
	}
	return systems.Preview{}
}

// Preview returns all the tiles that a move would destroy, and its points.
func Preview(ctx *systems.Context, move c.Command) (cells []grid.Cell, points int) {
	for _, e := range foresee(ctx, systems.NewPreviewer(ctx), move).Destroyed {
		cells = append(cells, e.Cell)
	}
	return cells, worth(len(cells))
}

// Appraiser values a move by its points, and a super tile that it leaves by
// half of what that will give.
func Appraiser(ctx *systems.Context, wins bool) func(c.Command) int {
	previewer := systems.NewPreviewer(ctx)
	return func(move c.Command) int {
		preview := foresee(ctx, previewer, move)
		points := worth(len(preview.Destroyed))
		value := points + preview.Bonuses*superWorth(ctx)
		if wins && ctx.Round.Score+points >= tuning.ScoreTable.Get(ctx.Tables).Target && previewer.Wins(move, true) {
			value += systems.SureWin
		}
		return value
	}
}

func superWorth(ctx *systems.Context) int { return worth(ctx.Board.Columns+ctx.Board.Rows-1) / 2 }

// Standing values a resting board by the score and by its super tiles.
func Standing(ctx *systems.Context) int {
	points := ctx.Round.Score
	for _, slot := range ctx.Board.Pieces() {
		if !ctx.Ended() && !slot.IsPlain() && slot.Has(c.OnClick) {
			points += superWorth(ctx)
		}
	}
	return points
}
