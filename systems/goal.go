package systems

import (
	"iter"
	"slices"

	"gemfall/archetypes"
	c "gemfall/components"
	"gemfall/components/tuning"
)

// StartLevel gives the round its moves, its goals and its tools, if the tuning has any.
func StartLevel(ctx *Context) {
	if limit := tuning.TurnsTable.Get(ctx.Tables).Limit; limit > 0 {
		ctx.Progress.MovesLeft = limit
	}
	add := func(goal c.GoalData) {
		if color := slices.Index(c.ColorNames[:], goal.Name); color >= 0 {
			goal.Piece, goal.Color, goal.ByColor = ctx.Pieces.Gem(), c.Color(color), true
		} else {
			goal.Piece = ctx.Pieces.Named(goal.Name)
		}
		c.Goal.SetValue(archetypes.Goal.Spawn(ctx.World), goal)
	}
	table := tuning.GoalTable.Get(ctx.Tables)
	for _, amount := range table.Collect {
		add(c.GoalData{Name: amount.Name, Left: amount.Count})
	}
	for _, name := range table.Clear {
		add(c.GoalData{Name: name, Clear: true})
	}
	for _, name := range table.Fill {
		add(c.GoalData{Name: name, Fill: true})
	}
	handOutTools(ctx)
}

// Goals returns the level's goals, each with what is still wanted as its Left.
func Goals(ctx *Context) (goals []c.GoalData) {
	for _, entry := range ctx.goals.all(ctx) {
		goal := c.Goal.GetValue(entry)
		goal.Left = stillWanted(ctx, &goal, c.Never)
		goals = append(goals, goal)
	}
	return goals
}

// stillWanted returns how many a goal still takes. It stops counting at most.
func stillWanted(ctx *Context, goal *c.GoalData, most int) (n int) {
	if goal.Fill {
		return unfilled(ctx, goal.Piece)
	}
	if !goal.Clear {
		return goal.Left
	}
	for range leadingTo(ctx, goal.Piece) {
		if n++; n == most {
			break
		}
	}
	return n
}

// unfilled counts the cells that lack a floor.
func unfilled(ctx *Context, floor *c.Form) (n int) {
	for i, slot := range ctx.Board.Layers[c.FloorLayer] {
		if !ctx.Board.Flow.Voids[i] && (slot.Gem == nil || slot.Gem.Token.Kind != floor.Token.Kind) {
			n++
		}
	}
	return n
}

// leadingTo yields the entities on the board that are a piece, or would become it.
func leadingTo(ctx *Context, piece *c.Form) iter.Seq[*c.Slot] {
	return func(yield func(*c.Slot) bool) {
		slots := ctx.Board.Layers[piece.Layer]
		for i := range slots {
			if slot := &slots[i]; slot.LeadsTo(piece) && ctx.Board.Leads(piece.Layer, i) && !yield(slot) {
				return
			}
		}
	}
}

// Counts reports whether an event is one more toward a goal to collect.
func Counts(goal *c.GoalData, e *c.Event) bool {
	if counted := e.Type == c.EventDestroy || e.Type == c.EventYield || e.Type == c.EventFire && e.Piece.IsEffect(); !counted || goal.Clear || goal.Fill {
		return false
	}
	if goal.ByColor {
		return e.Type != c.EventFire && e.Token.Color == goal.Color && e.Leaves == nil && e.Piece.Colored
	}
	return e.Token.Kind == goal.Piece.Token.Kind
}

// Collect counts this tick's destroyed pieces toward the goals.
func Collect() System {
	return System{Name: "collect", keepsField: true, When: AfterEvents, Run: collect}
}

func collect(ctx *Context) {
	for _, entry := range ctx.goals.all(ctx) {
		goal := c.Goal.Get(entry)
		for i := range ctx.Tick.Events {
			if goal.Left > 0 && Counts(goal, &ctx.Tick.Events[i]) {
				goal.Left--
			}
		}
	}
}

// hasGoal reports whether the round can be won.
func hasGoal(ctx *Context) bool {
	return tuning.ScoreTable.Get(ctx.Tables).Target > 0 || !ctx.goals.empty(ctx)
}

func goalsMet(ctx *Context) bool {
	if !hasGoal(ctx) || ctx.Round.Score < tuning.ScoreTable.Get(ctx.Tables).Target {
		return false
	}
	for _, entry := range ctx.goals.all(ctx) {
		if stillWanted(ctx, c.Goal.Get(entry), 1) > 0 {
			return false
		}
	}
	return true
}

// Target wins the round once the board rests with every goal met, the target
// score among them.
func Target() System {
	return System{Name: "target", keepsField: true, When: WhenResting, Run: func(ctx *Context) {
		if !goalsMet(ctx) {
			return
		}
		if spare := max(ctx.Progress.MovesLeft, 0) * tuning.TurnsTable.Get(ctx.Tables).SparePoints; spare > 0 {
			ctx.Round.Score += spare
			ctx.Emit(c.Event{Type: c.EventSpare, Points: spare})
		}
		if ctx.goals.empty(ctx) {
			ctx.End(c.Won, c.ReasonTarget)
		} else {
			ctx.End(c.Won, c.ReasonGoals)
		}
	}}
}

// Stars returns the round's stars: one for a win, and one for each score in
// [goal] stars that the win has reached.
func Stars(ctx *Context) int {
	if ctx.Round.Outcome != c.Won {
		return 0
	}
	stars := 1
	for _, score := range tuning.GoalTable.Get(ctx.Tables).Stars {
		if ctx.Round.Score >= score {
			stars++
		}
	}
	return stars
}

// endUnwon ends a round that cannot go on: it is lost, if it had a goal.
func endUnwon(ctx *Context, why c.Reason) {
	if hasGoal(ctx) || ctx.Progress.MustWin {
		ctx.End(c.Lost, why)
	} else {
		ctx.End(c.Over, why)
	}
}

// GoalCells returns the cells that hold part of a goal that is unmet. A colour is in no cell.
func GoalCells(ctx *Context) (cells []int) {
	goals := slices.DeleteFunc(Goals(ctx), func(goal c.GoalData) bool { return goal.Left == 0 || goal.ByColor })
	for i := 0; i < ctx.Board.Len() && len(goals) > 0; i++ {
		if !ctx.Board.Flow.Voids[i] && slices.ContainsFunc(goals, func(goal c.GoalData) bool { return wants(ctx.Board, &goal, i) }) {
			cells = append(cells, i)
		}
	}
	return cells
}
