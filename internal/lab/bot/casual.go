package bot

import (
	c "gemfall/components"
	"gemfall/internal/board/grid"
)

// The casual bot's habits, in percent. They are a guess, not fitted to people.
const (
	noticesAny     = 30 // the chance that it sees a given move
	noticesNear    = 25 // more, within nearSteps of its last move
	noticesSpecial = 25 // more, if the move is of or on something that stands out
	lapses         = 10 // the chance that it does not weigh the moves that it saw

	nearSteps = 2
)

// glance keeps the best of the moves that the casual bot notices. It looks
// until it has seen one.
func (p *Player) glance(moves []c.Command) []c.Command {
	if p.round.Rules.Game.Appraise == nil { // a game of deduction has no obvious moves
		return p.best(moves)
	}
	seen := moves[:0]
	for len(seen) == 0 {
		for _, move := range moves {
			if p.random.Below(100) < p.salience(move) {
				seen = append(seen, move)
			}
		}
	}
	if len(seen) == 1 || p.random.Below(100) < lapses {
		return seen
	}
	return p.round.Rules.Game.BestAtAGlance(p.round.Context, seen)
}

func (p *Player) salience(move c.Command) int {
	chance, log := noticesAny, p.round.Log
	if len(log) > 0 && move.Cell.StepsTo(log[len(log)-1].Command.Cell) <= nearSteps {
		chance += noticesNear
	}
	if cells := move.Verb.Cells(); cells > 0 && p.standsOut(move.Cell) || cells > 1 && p.standsOut(move.To) {
		chance += noticesSpecial
	}
	return chance
}

// standsOut reports whether a cell has a floor, or a piece that is no plain gem.
func (p *Player) standsOut(cell grid.Cell) bool {
	board := p.round.Board
	slot := board.At(cell)
	return slot.Gem != nil && !slot.IsPlain() || board.Layered(board.Index(cell))
}
