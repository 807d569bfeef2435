package blast

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// Handlers are the commands of Blast.
var Handlers = systems.Handlers{
	c.VerbClick:   systems.AtRest(click),
	c.VerbBooster: systems.AtRest(booster),
	c.VerbShuffle: systems.AtRest(shuffle),
}

// Supplies returns the game's singleton.
func Supplies(ctx *systems.Context) *c.SuppliesData { return c.Supplies.Get(ctx.Own) }

// MovesLeft returns the moves that are left, or Unlimited.
func MovesLeft(ctx *systems.Context) int {
	if limit := tuning.TurnsTable.Get(ctx.Tables).Limit; limit > 0 {
		return limit - Supplies(ctx).MovesMade
	}
	return c.Unlimited
}

// strike spends a move on destroying tiles.
func strike(ctx *systems.Context, move c.Command, by c.Cause) c.Reason {
	cells := struck(ctx, move)
	if len(cells) == 0 {
		return c.ReasonTooSmall
	}
	supplies, color, left := Supplies(ctx), ctx.Board.Token(move.Cell).Color, leftBy(ctx, move, len(cells))
	supplies.MovesMade++
	supplies.Destroyed = 0
	ctx.Board.Unmatched = true // so that a second command on this tick finds it busy
	for _, cell := range cells {
		ctx.Destroy(cell, by, 1)
	}
	if left != nil {
		ctx.MakeBonus(move.Cell, left.In(color))
	}
	return ""
}

func click(ctx *systems.Context, move c.Command) c.Reason { return strike(ctx, move, c.ByMatch) }

func booster(ctx *systems.Context, move c.Command) c.Reason {
	if Supplies(ctx).Boosters == 0 {
		return c.ReasonNoneLeft
	}
	Supplies(ctx).Boosters--
	ctx.Emit(c.Event{Type: c.EventBlast, Cells: 1, Cell: move.Cell, Radius: tuning.BoosterTable.Get(ctx.Tables).Radius})
	return strike(ctx, move, c.ByBooster)
}

func shuffle(ctx *systems.Context, _ c.Command) c.Reason {
	if Supplies(ctx).Shuffles == 0 {
		return c.ReasonNoneLeft
	}
	Supplies(ctx).Shuffles--
	ctx.Shuffle(func() bool { return hasMove(ctx) }, func() { plantGroup(ctx) })
	return ""
}

// Score prices each destroyed tile by what it adds to its action's worth.
func Score() systems.System {
	return systems.System{Name: "score", Run: func(ctx *systems.Context) {
		supplies := Supplies(ctx)
		for i := range ctx.Tick.Events {
			if event := &ctx.Tick.Events[i]; event.Type == c.EventDestroy {
				supplies.Destroyed++
				event.Points = worth(supplies.Destroyed) - worth(supplies.Destroyed-1)
				ctx.Round.Score += event.Points
			}
		}
	}}
}

// Settle lets a board rest that has stopped moving, as nothing clears by itself.
func Settle() systems.System {
	return systems.System{Name: "settle", Run: func(ctx *systems.Context) { ctx.Board.Unmatched = false }}
}

// Exhaust loses the game when the board rests with nothing left to do.
func Exhaust() systems.System {
	return systems.System{Name: "exhaust", Run: func(ctx *systems.Context) {
		switch supplies := Supplies(ctx); {
		case !ctx.Resting():
		case MovesLeft(ctx) == 0:
			ctx.End(c.Lost, c.ReasonNoTurns)
		case supplies.Shuffles+supplies.Boosters == 0 && !ctx.Board.Playable:
			if ctx.Board.Playable = hasMove(ctx); !ctx.Board.Playable {
				ctx.End(c.Lost, c.ReasonNoMove)
			}
		}
	}}
}
