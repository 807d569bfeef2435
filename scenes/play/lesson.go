package play

import (
	"slices"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/explain"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
)

// pointAtLesson shows the move of level.show, for as long as the board is as it was
// dealt. If that makes the bonus that the level teaches, it then shows how to set it off.
func (p *Play) pointAtLesson() {
	if p.Tuning.Level.Show == "" || len(p.Stage.Hints) > 0 || !p.Ready() {
		return
	}
	if p.untouched() {
		p.Stage.Hints = p.firstMove()
	} else if cell, waits := p.taughtBonus(); waits {
		p.Stage.Hints = p.settingOff(cell)
	}
}

// firstMove returns the move of level.show, if it can be made.
func (p *Play) firstMove() []c.Command {
	if move, ok := gamefile.ShownMove(p.Rules); ok && p.Allows(move) {
		return []c.Command{move}
	}
	return nil
}

// noteBonus keeps the event in which a lesson's first move makes the bonus that leads its card.
func (p *Play) noteBonus(e c.Event) {
	if e.Type != c.EventBonus || p.Tuning.Level.Show == "" || p.Progress.MovesMade > 1 || p.taught.Piece != nil {
		return
	}
	if cast := explain.Cast(p.Rules); len(cast) > 0 && cast[0].Piece != nil && cast[0].Piece.Name == e.Piece.Name {
		p.taught = e
	}
}

// taughtBonus returns, until the second move, the one of that kind that is nearest to where it was made.
func (p *Play) taughtBonus() (at grid.Cell, found bool) {
	if p.taught.Piece == nil || p.Progress.MovesMade > 1 {
		return at, false
	}
	away := func(cell grid.Cell) int {
		x, y := cell.X-p.taught.Cell.X, cell.Y-p.taught.Cell.Y
		return x*x + y*y
	}
	for i := range p.Board.Len() {
		cell := p.Board.Cell(i)
		if slot := p.Board.At(cell); slot.Gem != nil && slot.Form().Name == p.taught.Piece.Name && (!found || away(cell) < away(at)) {
			at, found = cell, true
		}
	}
	return at, found
}

// settingOff returns a move of the taught bonus: a tap if it has one, unless a swap would choose the colour that it takes.
func (p *Play) settingOff(cell grid.Cell) []c.Command {
	verb, moves := c.VerbTap, p.Moves()
	if piece := p.taught.Piece; !p.Taps() && (!piece.OnClick || c.DataOf(piece, c.Zap) != nil) {
		verb = c.VerbSwap
	}
	if i := slices.IndexFunc(moves, func(move c.Command) bool { return move.Verb == verb && slices.Contains(move.Cells(), cell) }); i >= 0 {
		return moves[i : i+1]
	}
	return nil
}

// teaching reports whether the tip is still needed.
func (p *Play) teaching() bool {
	_, waits := p.taughtBonus()
	return waits || p.untouched()
}

// untouched reports whether the player has neither moved nor used a tool.
func (p *Play) untouched() bool {
	return p.Progress.MovesMade == 0 && !slices.ContainsFunc(p.Log, func(e round.Entry) bool { return e.Command.Verb == c.VerbUse })
}
