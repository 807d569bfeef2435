package mines

import (
	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/board/minefield"
	"gemfall/systems"
)

// Field returns the game's singleton.
func Field(ctx *systems.Context) *MinefieldData { return minefieldComponent.Get(ctx.GameState) }

// Left counts the mines without a flag. A win flags them all.
func Left(ctx *systems.Context) int {
	if ctx.Round.Outcome == c.Won {
		return 0
	}
	field := Field(ctx)
	return field.Mines - field.Flags - field.Hit
}

// Setup covers the board with closed plots. With no layout, the mines wait for
// the first click.
func Setup(ctx *systems.Context, layout []bool, codes map[string]grid.Cell) {
	ctx.GameState = minefieldArchetype.Spawn(ctx.World)
	field, count := Field(ctx), tuning.MinesTable.Get(ctx.Tables).Count
	*field = MinefieldData{Codes: codes, Mines: count, Closed: ctx.Board.Len() - count, Started: c.Never}
	for i := range ctx.Board.Len() {
		entry := plotArchetype.Spawn(ctx.World)
		plotComponent.SetValue(entry, PlotData{Cell: ctx.Board.Cell(i)})
		field.Plots, field.Entities = append(field.Plots, plotComponent.Get(entry)), append(field.Entities, entry.Entity())
	}
	if layout != nil {
		lay(ctx, minefield.Field{Grid: ctx.Board.Grid, Mines: layout})
	}
}

func lay(ctx *systems.Context, mines minefield.Field) {
	field := Field(ctx)
	field.Laid, field.Mines = true, mines.Count()
	field.Closed = mines.Len() - field.Mines
	for i, plot := range field.Plots {
		plot.Mine, plot.Around = mines.Mines[i], mines.Number(i)
	}
}

// startSearch begins to place the mines round the first click.
func startSearch(ctx *systems.Context, first int) {
	search := minefield.NewSearch(ctx.Board.Grid, Field(ctx).Mines, first, ctx.Random.Below)
	searchComponent.SetValue(ctx.Start(searchArchetype, 0), SearchData{Search: search})
}

// Search looks for a board that needs no guess, a fixed amount on each tick,
// and then opens the cell that was clicked.
func Search() systems.System {
	return systems.OnDue("search", searchComponent, func(ctx *systems.Context, entry *donburi.Entry) {
		search, rules := searchComponent.Get(entry), tuning.MinesTable.Get(ctx.Tables)
		found := !rules.NoGuess
		for work := 0; !found && work < rules.Work && search.Tries < rules.Tries; work += search.Len() {
			found = search.Try(ctx.Random.Below)
			search.Tries++
		}
		if !found && search.Tries < rules.Tries {
			c.Timer.Get(entry).Due++
			return
		}
		if !found {
			Field(ctx).Guess = true
			ctx.Emit(c.Event{Type: c.EventGuess})
		}
		lay(ctx, search.Field)
		open(ctx, search.First)
		ctx.Despawn(entry)
	})
}
