package game

import (
	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/systems"
)

// SwapHandlers are the commands of a match-3 game.
var SwapHandlers = systems.Handlers{c.VerbClick: systems.ClickToSwap, c.VerbSwap: systems.StartSwap}

// CheckRoomForMove refuses a board on which no swap could make a run: that
// takes three cells in a line, and a fourth for the gem to come from.
func CheckRoomForMove(r *Rules) *tuning.Error {
	if g := r.Grid; max(g.Columns, g.Rows) < 3 || g.Len() < 4 {
		return tuning.Errorf(SizeKeys, "%d columns and %d rows leave no room for a move; the least is 3×2 or 4×1", g.Columns, g.Rows)
	}
	return nil
}

// SwapComponents is the Registry, less what only taps give a meaning to.
func SwapComponents() []systems.Component { return systems.Except("left_by_click", "on_click") }
