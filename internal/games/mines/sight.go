package mines

import (
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/internal/board/minefield"
	"gemfall/systems"
)

// Marks lists what Token prints.
var Marks = []string{"#", "F", "0", "1", "2", "3", "4", "5", "6", "7", "8"}

// Token prints a cell as the player sees it.
func Token(ctx *systems.Context, i int) string {
	switch plot := Field(ctx).Plots[i]; {
	case plot.Flag:
		return "F"
	case !plot.Open:
		return "#"
	case plot.Mine:
		return ctx.Pieces.Text(c.Token{Kind: c.Mine})
	default:
		return strconv.Itoa(plot.Around)
	}
}

// Solver returns a solver that knows only what the player can see.
func Solver(ctx *systems.Context) *minefield.Solver {
	field := Field(ctx)
	sights := make([]minefield.Sight, len(field.Plots))
	for i, plot := range field.Plots {
		switch {
		case !plot.Open:
			sights[i] = minefield.Closed
		case plot.Mine:
			sights[i] = minefield.Mine
		default:
			sights[i] = minefield.Sight(plot.Around)
		}
	}
	return minefield.NewSolver(ctx.Board.Grid, sights, field.Mines)
}

// Clicks appends a click on each cell that a click would open.
func Clicks(ctx *systems.Context, moves []c.Command) []c.Command {
	for _, plot := range Field(ctx).Plots {
		if !plot.Open && !plot.Flag {
			moves = append(moves, c.Command{Verb: c.VerbClick, Cell: plot.Cell})
		}
	}
	return moves
}

// Safest keeps the clicks that are proved safe or, if none is, those that are
// not proved to be mines.
func Safest(ctx *systems.Context, clicks []c.Command) []c.Command {
	solver := Solver(ctx)
	solver.Next()
	for _, want := range []minefield.Sight{minefield.Safe, minefield.Closed} {
		fits := func(click c.Command) bool { return solver.Sights[solver.Index(click.Cell)] == want }
		if slices.ContainsFunc(clicks, fits) {
			return slices.DeleteFunc(clicks, func(click c.Command) bool { return !fits(click) })
		}
	}
	return clicks
}

// Ticks returns how long the game has lasted since its first cell opened.
func Ticks(ctx *systems.Context) int { return max(ctx.Now()-1-Field(ctx).Started, 0) }
