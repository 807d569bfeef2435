package speech

import (
	"strconv"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/internal/games/blast"
	"gemfall/internal/games/lines"
	"gemfall/internal/games/mines"
)

// Blast is that game's voice. Its moves are its groups, each with its points.
func Blast() Voice {
	return Voice{
		Moves: func(b *Board) []c.Command { return blast.Clicks(b.Context, nil) },
		Move: func(b *Board, move c.Command) string {
			cells, points := blast.Preview(b.Context, move)
			return list(b.Move(move), b.t("clears", b.n("gems", len(cells))), b.Lang.N("count.points", points))
		},
		Supplies: func(b *Board) []string {
			left := blast.Supplies(b.Context)
			return []string{b.Lang.T("button.shuffle", strconv.Itoa(left.Shuffles)), b.Lang.T("button.booster", strconv.Itoa(left.Boosters))}
		},
	}
}

// Lines is that game's voice. It has thousands of moves, so they are stepped
// through in two halves: the balls that can roll, and then where the selected one can.
func Lines() Voice {
	return Voice{
		Cell: func(b *Board, cell grid.Cell) string {
			if b.Selection.Active && b.Board.At(cell).Gem == nil && !b.onOffer(cell) {
				return list(b.t("empty"), b.t("no_path"))
			}
			return b.layers(cell)
		},
		Moves: func(b *Board) (moves []c.Command) {
			if !b.Selection.Active {
				return clicks(b, func(cell grid.Cell) bool {
					return b.Board.At(cell).Gem != nil && len(lines.Reachable(b.Board, cell)) > 0
				})
			}
			for _, cell := range lines.Reachable(b.Board, b.Selection.Cell) {
				moves = append(moves, c.Command{Verb: c.VerbClick, Cell: cell})
			}
			return moves
		},
		Move: func(b *Board, move c.Command) string {
			if b.Selection.Active {
				return b.Move(c.Command{Verb: c.VerbMove, Cell: b.Selection.Cell, To: move.Cell})
			}
			return b.n("reaches", len(lines.Reachable(b.Board, move.Cell)), b.Place(move.Cell))
		},
		Standing: func(b *Board) []string {
			if b.Ended() {
				return []string{b.score()}
			}
			return []string{b.t("next", NextBalls(b)), b.score()}
		},
	}
}

// NextBalls lists the colours that are to come in Lines.
func NextBalls(b *Board) string {
	var colors []string
	for _, ball := range lines.Queue(b.Context).Next {
		colors = append(colors, b.color(ball.Color))
	}
	return list(colors...)
}

// Mines is that game's voice. It asks a closed cell for nothing but its flag.
func Mines() Voice {
	return Voice{
		Diagonals: true,
		Cell: func(b *Board, cell grid.Cell) string {
			switch plot := plotAt(b, cell); {
			case plot.Flag:
				return b.t("flag")
			case !plot.Open:
				return b.t("closed")
			case plot.Mine:
				return b.t("mine")
			case plot.Around == 0:
				return b.t("empty")
			default:
				return strconv.Itoa(plot.Around)
			}
		},
		Kinds: func(b *Board, cell grid.Cell) []string {
			switch plot := plotAt(b, cell); {
			case !plot.Open || plot.Mine:
				return []string{b.contents(cell)}
			case touches(b, cell, isClosed):
				return []string{b.t("frontier")}
			}
			return nil
		},
		// The cells that a number says something of, or failing that all that are closed.
		Moves: func(b *Board) []c.Command {
			closed := func(cell grid.Cell) bool { return isClosed(plotAt(b, cell)) }
			open := func(plot *mines.PlotData) bool { return plot.Open }
			if frontier := clicks(b, func(cell grid.Cell) bool { return closed(cell) && touches(b, cell, open) }); frontier != nil {
				return frontier
			}
			return clicks(b, closed)
		},
		Move: func(b *Board, move c.Command) string { return b.Place(move.Cell) },
		Standing: func(b *Board) []string {
			parts := []string{b.t("mines_left", strconv.Itoa(mines.Left(b.Context))), b.t("safe_left", strconv.Itoa(mines.Field(b.Context).Closed))}
			if !tuning.MinesTable.Get(b.Tables).Fatal && b.Context.Round.Score > 0 {
				parts = append(parts, b.Lang.T("stat.penalty")+": "+strconv.Itoa(b.Context.Round.Score))
			}
			return parts
		},
	}
}

func plotAt(b *Board, cell grid.Cell) *mines.PlotData {
	return mines.Field(b.Context).Plots[b.Board.Index(cell)]
}

func isClosed(plot *mines.PlotData) bool { return !plot.Open && !plot.Flag }

func touches(b *Board, cell grid.Cell, such func(*mines.PlotData) bool) bool {
	for i := range minefield.Around(b.Board.Grid, b.Board.Index(cell)) {
		if such(mines.Field(b.Context).Plots[i]) {
			return true
		}
	}
	return false
}

// clicks returns a click on each of some cells, in reading order.
func clicks(b *Board, on func(grid.Cell) bool) (moves []c.Command) {
	for i := range b.Board.Len() {
		if cell := b.Board.Cell(i); on(cell) {
			moves = append(moves, c.Command{Verb: c.VerbClick, Cell: cell})
		}
	}
	return moves
}
