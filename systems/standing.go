package systems

import (
	c "gemfall/components"
	"gemfall/components/tuning"
)

// Standing values a resting board of Classic or Journey as SwapWorth values a
// move, so that a bot can compare where its moves would lead.
func Standing(ctx *Context) (worth int) {
	goals, score := unmetGoals(ctx), tuning.ScoreTable.Get(ctx.Tables)
	for i := range goals {
		worth -= effort(ctx, &goals[i])
	}
	if ctx.goals.empty(ctx) {
		worth += ctx.Round.Score / max(score.PerGem, 1)
	} else {
		worth += min(ctx.Round.Score, score.Target) / max(score.PerGem, 1)
	}
	worth += moveWorth * max(ctx.Progress.MovesLeft, 0)
	if ctx.Round.Closes != c.Never {
		worth += secondWorth * (ctx.Round.Closes / tuning.TicksPerSecond)
	}
	switch {
	case ctx.Round.Outcome == c.Won:
	case ctx.Progress.Doomed:
		worth -= doomWorth
	default:
		worth -= dangers(ctx)
	}
	return worth + piecesWorth(ctx, goals)
}

// piecesWorth adds the board's bonuses, and takes away what is in the way.
func piecesWorth(ctx *Context, goals []c.GoalData) (worth int) {
	board, tool, obstacle := ctx.Board, 2*bonusWorth, 0
	if len(goals) > 0 {
		tool, obstacle = bonusWorth+toolWorth, obstacleWorth
	}
	tool = whileOfUse(ctx, tool, 0)
	dig := surveyDigging(ctx, goals, wantedCargo(ctx, goals))
	for _, layer := range [...]c.Layer{c.PieceLayer, c.CoverLayer} {
		for i := range board.Layers[layer] {
			slot := &board.Layers[layer][i]
			if slot.Gem == nil || slot.IsPlain() || !board.Leads(layer, i) {
				continue
			}
			switch piece := slot.Form(); {
			case isObstacle(piece):
				worth -= (obstacle + dig.worth(board, slot.Gem.Cell, layer)) * hitsLeft(piece)
			case !piece.Fixed && ctx.isBonus(piece):
				worth += tool
			}
		}
	}
	return worth
}
