package systems

import (
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"gemfall/archetypes"
	c "gemfall/components"
)

func sendSeekers(ctx *Context, firing *Firing) {
	for range c.DataOf(firing.Piece, c.Seeks).Count {
		c.Seeker.SetValue(archetypes.WaitingSeeker.Spawn(ctx.World),
			c.SeekerData{From: firing.Cell, Piece: firing.Piece, Color: firing.Color, Wave: firing.Wave, Paint: firing.Paint})
	}
}

// Seek has the waiting seekers choose their cells, once nothing flies or burns.
func Seek() System {
	waiting := query{filter: filter.Contains(c.Seeker, c.Waiting)}
	return System{Name: "seek", When: whenServing, serves: &waiting, Run: func(ctx *Context) {
		if waiting.empty(ctx) || !ctx.flying.empty(ctx) {
			return
		}
		ctx.Progress.Work += ctx.Board.Len() + turnWork
		seekers, ranks := takeAll(ctx, &waiting, c.Seeker), seekerTargets(ctx)
		for _, seeker := range seekers {
			if rank := slices.IndexFunc(ranks[:], func(cells []int) bool { return len(cells) > 0 }); rank >= 0 {
				seeker.To = ctx.Board.Cell(ctx.drawFrom(&ranks[rank]))
				c.Seeker.SetValue(ctx.Start(archetypes.Seeker, c.DataOf(seeker.Piece, c.Seeks).Time.Ticks()), seeker)
				ctx.Emit(c.Event{Type: c.EventSeek, Cells: 2, Cell: seeker.From, To: seeker.To, Token: seeker.Piece.In(seeker.Color), Piece: seeker.Piece})
			}
		}
	}}
}

// seekerTargets returns the cells that a seeker may choose: those that a goal
// wants, those that are in the way, and the rest.
func seekerTargets(ctx *Context) (ranks [3][]int) {
	board := ctx.Board
	goals := slices.DeleteFunc(Goals(ctx), func(goal c.GoalData) bool { return goal.Left == 0 || goal.ByColor })
	ranks[2] = make([]int, 0, board.Len())
	for i := range board.Len() {
		top, rank := board.Top(i), 2
		switch {
		case top.Gem == nil || top.Traits().Cargo || !Admits(top.Entry, false, c.AnyColor):
			continue
		case slices.ContainsFunc(goals, func(goal c.GoalData) bool { return wants(board, &goal, i) }):
			rank = 0
		case board.Covered(i) || top.Traits().Fixed:
			rank = 1
		}
		ranks[rank] = append(ranks[rank], i)
	}
	return ranks
}

func wants(board *c.BoardData, goal *c.GoalData, i int) bool {
	slot := &board.Layers[goal.Piece.Layer][i]
	if goal.Fill {
		return slot.Gem == nil
	}
	return slot.LeadsTo(goal.Piece)
}

// Seeker lands each seeker that is due.
func Seeker() System {
	return OnDue("seeker", c.Seeker, func(ctx *Context, entry *donburi.Entry) {
		seeker := c.Seeker.GetValue(entry)
		ctx.Despawn(entry)
		ctx.Strike(Hit{Cell: seeker.To, By: c.BySeeker, Wave: seeker.Wave, From: seeker.From, Paint: seeker.Paint})
		ctx.conjure(c.DataOf(seeker.Piece, c.Seeks).Fires, seeker.To, seeker.Color, seeker.Wave)
	})
}
