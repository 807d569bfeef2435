package mines

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/minefield"
	"gemfall/systems"
)

// open opens a cell, flagged or not, and all that its flood reaches.
func open(ctx *systems.Context, start int) {
	field := Field(ctx)
	if !field.Laid {
		startSearch(ctx, start)
		return
	}
	field.Started = min(field.Started, ctx.Now())
	minefield.Flood(ctx.Board.Grid, start, func(i, ring int) bool {
		plot := field.Plots[i]
		if plot.Open {
			return false
		}
		if plot.Flag {
			field.Flags--
		}
		plot.Open, plot.Flag, plot.Changed, plot.Ring = true, false, ctx.Now(), ring
		event := c.EventAt(c.EventOpen, plot.Cell)
		if plot.Mine {
			field.Hit++
			event.Token, event.Points = c.Token{Kind: c.Mine}, tuning.PenaltyTable.Get(ctx.Tables).Minutes(0, 1)
			ctx.Round.Score += event.Points
		} else {
			field.Closed--
		}
		ctx.Emit(event)
		return !plot.Mine && plot.Around == 0
	})
}

// judge ends the game if it is decided. Commands call it too, so that a second
// command on the same tick finds the game over.
func judge(ctx *systems.Context) {
	switch field := Field(ctx); {
	case field.Hit > 0 && tuning.MinesTable.Get(ctx.Tables).Fatal:
		ctx.End(c.Lost, ReasonMine)
	case field.Closed == 0:
		ctx.End(c.Won, ReasonCleared)
	}
}

// Judge ends a game that the first click has decided.
func Judge() systems.System { return systems.System{Name: "judge", Run: judge} }
