package systems

import (
	"slices"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
)

// What things are worth to a bot or a hint, in plain gems. No rule reads these.
const (
	bonusWorth = 4 // about the gems that a bonus adds when it fires

	// A level with goals adds:
	colorWorth    = 4  // a gem of a colour that is wanted
	layerWorth    = 10 // a hit that a wanted piece needs
	descentWorth  = 8  // a step that wanted cargo comes nearer its exit
	coverWorth    = 5  // a hit on what shields a wanted floor
	obstacleWorth = 2  // a hit on anything fixed
	toolWorth     = 8  // a bonus
)

// SwapWorth is the Appraiser of Classic and Journey. It values a swap by the
// pieces that it destroys, the bonuses that it makes and what it does for the goals.
func SwapWorth(ctx *Context, wins bool) func(c.Command) int {
	goals := slices.DeleteFunc(Goals(ctx), func(goal c.GoalData) bool { return goal.Left == 0 })
	cargo, preview, score := wantedCargo(ctx, goals), NewPreviewer(ctx), tuning.ScoreTable.Get(ctx.Tables)
	return func(swap c.Command) int {
		result := preview.Of(swap)
		destroyed, bonuses := result.Destroyed, result.Bonuses
		worth, near := len(destroyed)+bonusWorth*bonuses, ctx.Round.Score+score.PerGem*len(destroyed) >= score.Target
		for i := range goals {
			gain, left := progress(ctx, &goals[i], destroyed)
			worth, near = worth+gain, near && (left == 0 || goals[i].Clear && gain >= layerWorth*goals[i].Left)
		}
		for _, cell := range cargo {
			worth += descentWorth * descent(ctx, cell, swap, destroyed)
		}
		for i := range destroyed {
			if len(goals) > 0 && destroyed[i].Piece.Fixed {
				worth += obstacleWorth
			}
		}
		if len(goals) > 0 {
			worth += toolWorth * bonuses
		}
		if wins && preview.Wins(swap, near) {
			worth += SureWin
		}
		return worth
	}
}

// progress values some hits for one goal, and returns what they leave to collect.
func progress(ctx *Context, goal *c.GoalData, destroyed []c.Event) (worth, left int) {
	wanted, left := goal.Piece, goal.Left
	for i := 0; i < len(destroyed) && left > 0; i++ {
		e := &destroyed[i]
		switch piece := e.Piece; {
		case goal.ByColor:
			if Counts(goal, e) {
				worth, left = worth+colorWorth, left-1
			}
		case piece.LeadsTo(wanted):
			if worth += layerWorth; Counts(goal, e) {
				left--
			}
		case piece.Fixed && liesUnder(ctx, e.Cell, wanted):
			worth += coverWorth
		}
	}
	return worth, left
}

func liesUnder(ctx *Context, cell grid.Cell, wanted *c.Form) bool {
	floor := ctx.Board.In(c.FloorLayer, cell)
	return floor.Gem != nil && floor.Form().LeadsTo(wanted)
}

func wantedCargo(ctx *Context, goals []c.GoalData) (cells []grid.Cell) {
	for _, entry := range ctx.cargo.all(ctx) {
		gem := c.Gem.Get(entry)
		if slices.ContainsFunc(goals, func(goal c.GoalData) bool { return goal.Piece.Token.Kind == gem.Token.Kind }) {
			cells = append(cells, gem.Cell)
		}
	}
	return cells
}

// descent returns about how many steps along its stream a swap brings the piece in a cell.
func descent(ctx *Context, from grid.Cell, swap c.Command, destroyed []c.Event) int {
	to := from
	switch from {
	case swap.Cell:
		to = swap.To
	case swap.To:
		to = swap.Cell
	}
	board := ctx.Board
	steps := board.Flow.Depth(board.Index(to)) - board.Flow.Depth(board.Index(from))
	for i := range destroyed {
		if e := &destroyed[i]; e.Leaves == nil && e.Piece.Layer == c.PieceLayer && board.Flow.LeadsTo(board.Index(to), board.Index(e.Cell)) {
			steps++
		}
	}
	return steps
}

// Standing values a resting board of Classic or Journey as SwapWorth values a
// move, so that a bot can compare where its moves would lead.
func Standing(ctx *Context) (worth int) {
	score, tool, obstacle := tuning.ScoreTable.Get(ctx.Tables), 2*bonusWorth, 0
	for _, goal := range Goals(ctx) {
		if goal.Left > 0 {
			worth -= effort(ctx, &goal)
			tool, obstacle = bonusWorth+toolWorth, obstacleWorth
		}
	}
	if ctx.goals.empty(ctx) {
		worth += ctx.Round.Score / max(score.PerGem, 1)
	} else {
		worth += min(ctx.Round.Score, score.Target) / max(score.PerGem, 1)
	}
	const movesToUse = 3 // a bonus is worth less with no time to set it off
	if left := ctx.Progress.MovesLeft; left != c.Unlimited {
		tool = tool * min(left, movesToUse) / movesToUse
	}
	for i := range ctx.Board.Pieces() {
		switch slot := &ctx.Board.Pieces()[i]; {
		case slot.Gem == nil || slot.IsPlain():
		case slot.Traits().Fixed:
			worth -= obstacle
		case ctx.fires(slot):
			worth += tool
		}
	}
	return worth
}

// effort returns the worth of all that a goal still takes.
func effort(ctx *Context, goal *c.GoalData) (sum int) {
	if goal.ByColor {
		return (colorWorth + 1) * goal.Left
	}
	wanted := goal.Piece
	toCome := 3 * layerWorth // for a piece that the board has yet to get
	if wanted.Has(c.Cargo) {
		toCome += descentWorth * ctx.Board.Rows
	}
	var each []int
	for slot := range leadingTo(ctx, wanted) {
		gem, worth := slot.Gem, layerWorth
		for piece := slot.Form(); piece.Token.Kind != wanted.Token.Kind; piece = piece.Toward(wanted) {
			worth += layerWorth
		}
		if wanted.Has(c.Cargo) {
			worth += descentWorth * ctx.Board.Flow.StepsToEnd(ctx.Board.Index(gem.Cell))
		} else if gem.Layer == c.FloorLayer && ctx.Board.At(gem.Cell).Has(c.Fixed) {
			worth += coverWorth
		}
		each = append(each, worth)
	}
	slices.Sort(each)
	for _, worth := range each[:min(len(each), goal.Left)] {
		sum += worth
	}
	return sum + toCome*max(goal.Left-len(each), 0)
}
