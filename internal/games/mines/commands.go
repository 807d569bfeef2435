package mines

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/minefield"
	"gemfall/systems"
)

// Handlers are the commands of Mines.
var Handlers = systems.Handlers{
	c.VerbClick:  systems.AtRest(click),
	c.VerbFlag:   flag,
	c.VerbCode:   systems.AtRest(code),
	c.VerbFinish: systems.AtRest(finish),
	c.VerbHint:   hint,
}

func click(ctx *systems.Context, command c.Command) c.Reason {
	i := ctx.Board.Index(command.Cell)
	switch plot := Field(ctx).Plots[i]; {
	case plot.Flag:
		return ReasonFlagged
	case plot.Open:
		return chord(ctx, i)
	}
	open(ctx, i)
	judge(ctx)
	return ""
}

// chord opens the rest round a number that has all its mines marked.
func chord(ctx *systems.Context, i int) c.Reason {
	plots, marked := Field(ctx).Plots, 0
	var rest []int
	for j := range minefield.Around(ctx.Board.Grid, i) {
		switch plot := plots[j]; {
		case plot.Flag, plot.Open && plot.Mine:
			marked++
		case !plot.Open:
			rest = append(rest, j)
		}
	}
	if plots[i].Mine || marked != plots[i].Around || len(rest) == 0 {
		return ReasonOpen
	}
	for _, j := range rest {
		open(ctx, j)
	}
	judge(ctx)
	return ""
}

func flag(ctx *systems.Context, command c.Command) c.Reason {
	field := Field(ctx)
	plot := field.Plots[ctx.Board.Index(command.Cell)]
	if plot.Open {
		return ReasonOpen
	}
	event, change := c.EventFlag, 1
	if plot.Flag {
		event, change = c.EventUnflag, -1
	}
	plot.Flag, plot.Changed = !plot.Flag, ctx.Now()
	field.Flags += change
	ctx.Emit(c.EventAt(event, command.Cell))
	return ""
}

func code(ctx *systems.Context, command c.Command) c.Reason {
	field := Field(ctx)
	cell, known := field.Codes[minefield.Canonical(command.Text)]
	switch {
	case !known:
		return ReasonWrongCode
	case field.Plots[ctx.Board.Index(cell)].Open:
		return ReasonOpen
	}
	open(ctx, ctx.Board.Index(cell))
	judge(ctx)
	return ""
}

func finish(ctx *systems.Context, _ c.Command) c.Reason {
	ctx.Round.Score += tuning.PenaltyTable.Get(ctx.Tables).Minutes(Field(ctx).Closed, 0)
	ctx.End(c.Over, ReasonFinished)
	return ""
}

// hint notes that the player took one. It is a command so that a saved game
// remembers it.
func hint(ctx *systems.Context, _ c.Command) c.Reason {
	Field(ctx).Hinted = true
	ctx.Emit(c.Event{Type: c.EventHint})
	return ""
}
