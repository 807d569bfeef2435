package play

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/games/game"
	"gemfall/internal/view/ui"
	"gemfall/scenes/shell"
	"gemfall/systems"
)

// SwapHud is the panels of a game of swaps: those that its tuning has a use for.
func SwapHud(p *Play) Hud {
	h := Hud{Left: []ui.Widget{p.Panels.levelScorePanel()}, Tools: p.Tools.Buttons()}
	limited := p.Progress.MovesLeft != c.Unlimited
	if goals := p.Goals.Row("goals", p.Kit.Fit(156, 92)); goals != nil {
		plate := p.Kit.Plate(goals)
		if count := len(systems.Goals(p.Context)); p.Kit.Upright() && count > 2 && p.Origin.Rival == nil {
			plate.Node().Width = min(110+50*float32(count), 310) // an even share would crowd them
		}
		h.Left = append(h.Left, plate)
	} else if p.Origin.Rival == nil {
		h.Left = append(h.Left, p.Panels.Cascade())
	}
	if p.Origin.Rival != nil {
		h.Left = slices.Insert(h.Left, 1, p.Panels.rivalPanel())
	}
	if limited {
		h.Right = append(h.Right, p.Panels.movesPanel())
	}
	if !limited || p.Tuning.Clock.Seconds > 0 {
		h.Right = append(h.Right, p.Panels.Clock())
	}
	return h
}

// Aim says in a sentence what a tuning asks of the player, and in how long.
func Aim(a *shell.Kit, t *tuning.Set) string {
	aim := a.T("aim.score")
	if game.HasPieceGoal(t) {
		aim = a.T("aim.goals")
	} else if t.Score.Target > 0 {
		aim = a.Language().N("aim.target", t.Score.Target)
	}
	var limits []string
	if t.Turns.Limit > 0 {
		limits = append(limits, a.Language().N("count.moves", t.Turns.Limit))
	}
	if t.Clock.Seconds > 0 {
		limits = append(limits, a.Language().N("count.seconds", t.Clock.Seconds))
	}
	switch len(limits) {
	case 0:
		return a.T("aim.unlimited", aim)
	case 1:
		return a.T("aim.within", aim, limits[0])
	}
	return a.T("aim.within_both", aim, limits[0], limits[1])
}
