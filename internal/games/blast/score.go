package blast

import (
	c "gemfall/components"
	"gemfall/systems"
)

// worth returns the points of an action that destroys n tiles.
func worth(n int) int { return n * n }

// scored makes each command that a handler accepts a new action, for the score.
func scored(handle systems.Handler) systems.Handler {
	return func(ctx *systems.Context, command c.Command) c.Reason {
		refusal := handle(ctx, command)
		if refusal == "" {
			Supplies(ctx).Destroyed = 0
		}
		return refusal
	}
}

// score prices each destroyed tile by what it adds to its action's worth.
func score() systems.System {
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
