package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// What things are worth to a bot or a hint, in plain gems. No rule reads these.
const (
	bonusWorth  = 4       // about the gems that a bonus adds when it fires
	moveWorth   = 15      // one more move
	secondWorth = 3       // one more second
	doomWorth   = 1 << 20 // not to have lost the level

	// A level with goals adds:
	colorWorth    = 4  // a gem of a colour that is wanted
	layerWorth    = 10 // a hit that a wanted piece needs, or a cell painted
	descentWorth  = 8  // a step that wanted cargo comes nearer its exit
	coverWorth    = 5  // a hit on what shields a wanted piece
	obstacleWorth = 2  // a hit on anything fixed, or on a cover
	toolWorth     = 8  // a bonus
)

// appraisal is what SwapWorth knows of the board as it stands.
type appraisal struct {
	ctx     *Context
	preview *Previewer
	score   *tuning.Score
	// goals are those that are unmet, and cargo the cells of what they want brought to an exit.
	goals []c.GoalData
	cargo []int
	dig   digging
}

// SwapWorth is the Appraiser of Classic and Journey. It values a swap or a tap by
// what it hits, the bonuses that it makes and spends, what it does for the goals
// and the danger that it averts.
func SwapWorth(ctx *Context, wins bool) func(c.Command) int {
	a := appraisal{ctx: ctx, preview: NewPreviewer(ctx), score: tuning.ScoreTable.Get(ctx.Tables), goals: unmetGoals(ctx)}
	a.cargo = wantedCargo(ctx, a.goals)
	a.dig = surveyDigging(ctx, a.goals, a.cargo)
	return func(move c.Command) int {
		worth, near := a.of(move)
		if wins && a.preview.Wins(move, near) {
			worth += SureWin
		}
		return worth
	}
}

func unmetGoals(ctx *Context) []c.GoalData {
	return slices.DeleteFunc(Goals(ctx), func(goal c.GoalData) bool { return goal.Left == 0 })
}

// of values a move, and says whether it could be enough to win.
func (a *appraisal) of(move c.Command) (worth int, near bool) {
	ctx, result := a.ctx, a.preview.Of(move)
	worth = bonusWorth * result.Bonuses
	if len(a.goals) > 0 {
		worth += toolWorth * result.Bonuses
	}
	if result.Doomed {
		worth -= doomWorth
	}
	points := 0
	for _, events := range [...][]c.Event{result.Destroyed, result.Others} {
		for i := range events {
			switch e := &events[i]; {
			case e.Type == c.EventGive:
				worth, points = worth+a.gift(c.DataOf(e.Piece, c.Gives)), points+e.Points
			case e.Type.Scores():
				if worth, points = worth+1, points+a.score.PerGem; !e.Piece.Bare {
					worth += a.hit(move, e)
				}
			}
		}
	}
	near = ctx.Round.Score+points >= a.score.Target
	for i := range a.goals {
		goal := &a.goals[i]
		gain, left := progress(ctx, goal, result)
		worth, near = worth+gain, near && (left == 0 || goal.Clear && gain >= layerWorth*goal.Left)
	}
	for _, i := range a.cargo {
		worth += descentWorth * descent(ctx, i, move, result.Destroyed)
	}
	return worth, near
}

// hit returns what a hit on a special piece adds, apart from any goal that names it.
func (a *appraisal) hit(move c.Command, e *c.Event) (worth int) {
	piece, was := e.Piece, swapped(move, e.Cell)
	if len(a.goals) > 0 && isObstacle(piece) {
		worth += obstacleWorth
	}
	if spent := was == move.Cell || move.Verb == c.VerbSwap && was == move.To; spent && e.Type == c.EventDestroy && !e.Merged && piece.OnClick && a.ctx.isBonus(piece) {
		// It could wait for a better moment, or for another to combine with.
		worth -= whileOfUse(a.ctx, bonusWorth, 1)
	}
	return worth + a.dig.worth(a.ctx.Board, was, piece.Layer) + defusing(a.ctx, e)
}

func (a *appraisal) gift(gives *c.GivesData) int {
	worth := gives.Points / max(a.score.PerGem, 1)
	if a.ctx.Progress.MovesLeft != c.Unlimited {
		worth += moveWorth * gives.Moves
	}
	if a.ctx.Round.Closes != c.Never {
		worth += secondWorth * gives.Seconds
	}
	return worth
}

// isObstacle reports whether a piece is in the way, and hits can take it out.
func isObstacle(piece *c.Form) bool {
	return (piece.Fixed || piece.Layer == c.CoverLayer) && !piece.Has(c.Lasts)
}

// isBonus reports whether a piece has an effect that a player would want.
func (ctx *Context) isBonus(piece *c.Form) bool {
	return slices.ContainsFunc(ctx.hooks.effect, func(component *Component) bool { return piece.Has(component.Type) }) && !dooms(ctx, piece)
}

// whileOfUse returns a bonus's worth once some more moves are made. That is less with no time to set it off.
func whileOfUse(ctx *Context, worth, after int) int {
	const movesToUse = 3
	if left := ctx.Progress.MovesLeft; left != c.Unlimited {
		return worth * min(max(left-after, 0), movesToUse) / movesToUse
	}
	return worth
}

// hitsLeft returns how many hits a piece takes before it is destroyed.
func hitsLeft(piece *c.Form) int {
	const most = 100 // more is as good as endless, and would swamp every other worth
	if hits := c.DataOf(piece, c.Hits); hits != nil {
		return min(hits.Left(), most)
	}
	return 1
}
