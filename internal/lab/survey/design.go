package survey

import (
	"fmt"
	"slices"

	"gemfall/internal/lab/sim"
	"gemfall/systems"
)

// Has reports whether the level has a flag of a kind.
func (l *Level) Has(kind Kind) bool {
	return slices.ContainsFunc(l.Flags, func(flag Flag) bool { return flag.Kind == kind })
}

// flagOffTarget finds a level that misses its win_rate by more than chance and
// five points, and by more than one move would mend.
func (l *Level) flagOffTarget(run *sim.Summary) {
	const slack = 0.05
	want, limit := float64(l.Tuning.Level.WinRate), l.Tuning.Turns.Limit
	hard, easy := run.WinCI[1] < want-slack, run.WinCI[0] > want+slack
	if limit > 0 {
		hard, easy = hard && run.WinsByMoves[limit+1] < want-slack, easy && run.WinsByMoves[limit-1] > want+slack
	}
	if !hard && !easy {
		return
	}
	advice := "It has no limit of moves."
	if enough := slices.IndexFunc(run.WinsByMoves, func(rate float64) bool { return rate >= want }); enough >= 0 {
		advice = fmt.Sprintf("About %d moves would give that, and it has %d.", enough, limit)
	} else if limit > 0 {
		advice = fmt.Sprintf("Even %d more moves would not give that.", sim.Overtime)
	}
	l.add(OffTarget, "The %s bot wins %.0f%%, and is meant to win %.0f%%. %s", run.Bot, 100**run.WinRate, 100*want, advice)
}

// flagStubbornCells finds the one or two cells, among many of a goal, that are left at most losses.
func (l *Level) flagStubbornCells(run *sim.Summary) {
	const fewestLosses, leastLost, stubborn, mostCells, among = 10, 0.1, 0.7, 2, 4
	if run.Losses < fewestLosses || float64(run.Losses) < leastLost*float64(run.Games) {
		return
	}
	shares, others := slices.Concat(run.LeftAtLoss...), 0.0
	var cells []int
	for i, share := range shares {
		if share >= stubborn {
			cells = append(cells, i)
		} else {
			others = max(others, share)
		}
	}
	r, err := l.Deal(run.Seed)
	if err != nil || len(cells) > mostCells || len(systems.GoalCells(r.Context)) < among*len(cells) {
		return
	}
	for _, i := range cells {
		if cell := l.Grid.Cell(i); others <= shares[i]/2 {
			l.add(StubbornCell, "%s decides it: %.0f%% of the losses leave part of a goal there, against %.0f%% at most in the easier cells. Open it up, or take the goal out of it.", cell, 100*shares[i], 100*others)
			l.Flags[len(l.Flags)-1].Cell = cell.String()
		}
	}
}

// flagPace finds a level that offers hardly a choice, or that takes too many moves.
func (l *Level) flagPace(run *sim.Summary) {
	const fewestChoices, mostMoves = 3, 35
	if choices := run.PerMove.Choices; run.Moves > 0 && choices < fewestChoices {
		l.add(Forced, "A turn offers only %.1f legal moves, so the player hardly chooses. Give it more room, or fewer colours.", choices)
	}
	if moves := float64(run.Moves) / float64(run.Games); moves > mostMoves && l.Tuning.Clock.Seconds == 0 {
		l.add(Long, "A game takes %.0f moves. Ask for less, so that it takes %d at most.", moves, mostMoves)
	}
}
