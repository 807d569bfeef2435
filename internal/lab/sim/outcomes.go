package sim

import (
	c "gemfall/components"
	"gemfall/internal/engine/round"
	"gemfall/systems"
)

// Goal is how one of a level's goals stood when a game ended. A target score is
// the goal named score.
type Goal struct {
	Name         string
	Wanted, Left int
}

// done is the share of the goal that was reached. What spreads may have grown.
func (g Goal) done() float64 { return max(1-ratio(g.Left, g.Wanted), 0) }

func goalsOf(r *round.Round, atStart []c.GoalData) (goals []Goal) {
	for i, goal := range systems.Goals(r.Context) {
		goals = append(goals, Goal{goal.Name, atStart[i].Left, goal.Left})
	}
	if target := r.Tuning.Score.Target; target > 0 {
		goals = append(goals, Goal{"score", target, max(target-r.Round.Score, 0)})
	}
	return goals
}

// Outcomes says how a level was won and lost. A figure is left out if no game has it.
type Outcomes struct {
	// SpareMoves is the mean of the moves left at a win.
	SpareMoves *float64 `json:"spare_moves,omitempty"`
	// LossProgress is how far a lost game got on average, from 0 to 1, with the
	// goal that it was furthest from.
	LossProgress *float64 `json:"loss_progress,omitempty"`
	// Stars counts the games with no star, one, two and three.
	Stars []int         `json:"stars,omitempty"`
	Goals []GoalFigures `json:"goals,omitempty"`
}

// GoalFigures is how the games went for one goal.
type GoalFigures struct {
	Name   string `json:"name"`
	Wanted int    `json:"wanted"`
	// Met counts the games that ended with it met, and HeldBack the lost ones
	// that were furthest from this goal.
	Met      int `json:"met"`
	HeldBack int `json:"held_back"`
	// Left is the mean of what was still wanted, in the games that missed it.
	Left float64 `json:"left"`
}

// Hardest returns the goal that held the most games back, or nil.
func (o Outcomes) Hardest() (hardest *GoalFigures) {
	for i, goal := range o.Goals {
		if goal.HeldBack > 0 && (hardest == nil || goal.HeldBack > hardest.HeldBack) {
			hardest = &o.Goals[i]
		}
	}
	return hardest
}

type outcomeTally struct {
	games, countedWins, spare, losses int
	progress                          float64
	stars                             [4]int
	goals                             []GoalFigures // with Left as a sum
}

func (t *outcomeTally) add(g Game) {
	t.games++
	t.stars[min(g.Stars, len(t.stars)-1)]++
	if g.Outcome == c.Won && g.Spare != c.Unlimited {
		t.countedWins++
		t.spare += g.Spare
	}
	worst := -1
	for i, goal := range g.Goals {
		if i == len(t.goals) {
			t.goals = append(t.goals, GoalFigures{Name: goal.Name, Wanted: goal.Wanted})
		}
		t.goals[i].Met += count(goal.Left == 0)
		t.goals[i].Left += float64(goal.Left)
		if goal.Left > 0 && (worst < 0 || goal.done() < g.Goals[worst].done()) {
			worst = i
		}
	}
	if g.Outcome != c.Won && worst >= 0 {
		t.losses++
		t.progress += g.Goals[worst].done()
		t.goals[worst].HeldBack++
	}
}

func (t *outcomeTally) summary(hasStars bool) Outcomes {
	o := Outcomes{Goals: t.goals}
	for i := range o.Goals {
		o.Goals[i].Left /= float64(max(t.games-o.Goals[i].Met, 1))
	}
	if hasStars {
		o.Stars = t.stars[:]
	}
	if t.countedWins > 0 {
		o.SpareMoves = new(ratio(t.spare, t.countedWins))
	}
	if t.losses > 0 {
		o.LossProgress = new(t.progress / float64(t.losses))
	}
	return o
}
