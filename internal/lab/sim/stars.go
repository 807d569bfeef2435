package sim

import (
	"fmt"
	"slices"
	"strconv"

	"gemfall/internal/engine/tomledit"
)

const starsKey, spareKey = "goal.stars", "turns.spare_points"

// win is a won game's score, the moves that it took and those that it left.
type win struct{ score, moves, spare int }

// WithStars sets goal.stars to round scores, so that about half of the wins earn a
// second star and a fifth of them a third. It raises turns.spare_points first, if
// a slow win would otherwise outscore a quick one.
func (p Probe) WithStars() (Probe, error) {
	switch {
	case !hasKey(p.Setup, starsKey):
		return p, fmt.Errorf("%s has no stars", p.Setup.Game.Name)
	case p.Wins == 0:
		return p, fmt.Errorf("none of %d games was won, so there are no scores to set the stars by", p.Games)
	}
	var values []Value
	old, spare := p.Setup.Tuning.Turns.SparePoints, p.sparePoints()
	if spare != old {
		values = append(values, Value{spareKey, strconv.Itoa(spare)})
	}
	scores := make([]int, len(p.won))
	for n, w := range p.won {
		scores[n] = w.score + w.spare*(spare-old)
	}
	slices.Sort(scores)
	second, third := scores[p.Wins/2], scores[p.Wins*4/5]
	unit := roundUnit(max((third-second)/4, second/100)) // small beside the scores' spread
	second = roundTo(second, unit)
	for _, value := range append(values, Value{starsKey, fmt.Sprintf("[%d, %d]", second, max(roundTo(third, unit), second+unit))}) {
		setup, err := with(p.Setup, "the stars", value)
		if err != nil {
			return p, err
		}
		p.Setup, p.Changes = setup, append(slices.Clip(p.Changes), tomledit.Change{Key: value.Key, Literal: value.Text})
	}
	return p, nil
}

// sparePoints returns what a move left over must give, so that saving a move is
// worth clearly more than playing it. What the level has stands if it is enough.
func (p Probe) sparePoints() int {
	const enough, wanted, most = 2, 3, 1_000_000 // the first two in moves' worth
	turns, points, moves := p.Setup.Tuning.Turns, 0, 0
	for _, w := range p.won {
		points, moves = points+w.score-w.spare*turns.SparePoints, moves+w.moves
	}
	perMove := points / max(moves, 1)
	if turns.Limit == 0 || turns.SparePoints >= enough*perMove {
		return turns.SparePoints
	}
	return min(roundTo(wanted*perMove, roundUnit(max(perMove/2, 1))), most)
}
