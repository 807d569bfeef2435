// Package blast is popping groups of tiles, to reach a score in so many moves.
// It is the shared schedule, matched by taps, with its own scoring and supplies.
package blast

import (
	"fmt"
	"slices"
	"strconv"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/systems"
)

// Game is the descriptor.
var Game = &game.Game{
	Name:       "blast",
	Components: systems.Only("colored", "falls_in", "left_by_click", "shoots", "blast", "zap", "becomes", "on_click", "fixed", "brittle", "cargo", "spreads", "look"),
	Taps:       true,
	MaxSide:    64,
	Handlers: systems.Handlers{
		c.VerbClick:   systems.AtRest(scored(systems.Tap)),
		c.VerbBooster: systems.AtRest(scored(booster)),
		c.VerbShuffle: systems.AtRest(shuffle),
	},
	Check: check,
	Setup: func(ctx *systems.Context, r *game.Rules) error {
		r.Lay(ctx)
		setup(ctx, r.Layout() != nil)
		return nil
	},
	Schedule: func() []systems.System {
		return systems.Schedule(systems.Variant{Score: score(), Stuck: exhaust()})
	},
	Token:    game.PieceText,
	Moves:    Moves,
	Appraise: Appraiser,
	Standing: Standing,
	Winnable: game.HasGoal,
	Finite:   func(t *tuning.Set) bool { return t.Turns.Limit > 0 },
	Options: []game.Option{
		{Name: "size", Values: game.Numbers(Sides...), Standard: "7"},
		{Name: "colors", Values: game.Numbers(Colors...), Standard: "5"},
		{Name: "group", Values: game.Numbers(MinGroups...), Standard: "2"},
		{Name: "difficulty", Values: difficulties, Standard: "normal"},
	},
	Tune: func(chosen game.Picks) string {
		number := func(name string) int {
			n, _ := strconv.Atoi(chosen[name]) // one of the values above
			return n
		}
		side, colors, group := number("size"), number("colors"), number("group")
		return fmt.Sprintf("board = { columns = %d, rows = %[1]d, colors = %d }\ngroup.min = %d\nscore.target = %d",
			side, colors, group, Target(side, colors, group, slices.Index(difficulties, chosen["difficulty"])))
	},
}

func check(r *game.Rules) *tuning.Error {
	if err := game.CheckRoomForMove(r); err != nil {
		return err
	}
	for _, piece := range r.Pieces.All {
		if blast := c.DataOf(piece, c.Blast); blast != nil && (blast.Radius == nil || blast.Fuse == nil) {
			return tuning.Errorf("piece."+piece.Name+".blast", "it needs both radius and fuse_ms, as Blast has no [bomb]")
		}
	}
	return nil
}
