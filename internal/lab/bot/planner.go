package bot

import (
	"cmp"
	"slices"

	c "gemfall/components"
	"gemfall/internal/engine/round"
	"gemfall/systems"
)

// heats is the planner's search. In each, it keeps that many of the moves that
// have done best so far, and plays each once more with other refills.
var heats = [...]int{8, 4, 3, 2}

// foresight is where the planner tries its moves.
type foresight struct {
	copied *round.Round
	start  systems.Snapshot
	next   []c.Command
}

type candidate struct {
	move  c.Command
	worth int
}

// plan keeps the move that leaves the best board, with the best move to follow.
// That is how it comes to bring two bonuses together. With no way to weigh a
// board, or no time to, it plays as the greedy bot does.
func (p *Player) plan(moves []c.Command) []c.Command {
	r, g := p.round, p.round.Rules.Game
	if g.Standing == nil || !r.Resting() || len(moves) == 1 {
		return p.best(moves)
	}
	p.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] }) // to break ties
	field, worth := make([]candidate, len(moves)), g.Appraise(r.Context, true)
	for i, move := range moves {
		field[i] = candidate{move, worth(move)}
	}
	rank := func() {
		slices.SortStableFunc(field, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
	}
	rank()
	if p.copied == nil {
		p.copied = round.Blank(r.Rules)
		p.copied.Pool()
	}
	r.Save(&p.start)
	for heat, size := range heats {
		field = field[:min(size, len(field))]
		refills := c.NewRandom(int64(p.random.Below(1<<31-1)), 0) // the same for each, to be fair
		for i := range field {
			if heat == 0 {
				field[i].worth = 0
			}
			field[i].worth += p.foresee(field[i].move, refills)
		}
		rank()
	}
	return append(moves[:0], field[0].move)
}

// foresee plays a move on the copy, with refills of the bot's own, and values the result.
func (p *Player) foresee(move c.Command, refills c.RandomData) int {
	const win = systems.SureWin
	r, g := p.copied, p.round.Rules.Game
	r.Restore(&p.start)
	clear(r.Board.Waiting)
	*r.Random, r.Log = refills, r.Log[:0]
	r.Step(move)
	p.settle(r, round.MaxTicks+1)
	standing := g.Standing(r.Context)
	if r.Round.Outcome == c.Won {
		return win + standing
	}
	best := 0
	if !r.Ended() {
		p.next = g.Moves(r.Context, p.next[:0])
		worth := g.Appraise(r.Context, true)
		for _, next := range p.next {
			best = max(best, worth(next))
		}
	}
	return standing + best*2/3 // the next move is less sure than this one
}
