package sim

import (
	"context"
	"math"
	"slices"

	c "gemfall/components"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/lab/bot"
	"gemfall/systems"
)

// Overtime is how many moves past its limit a lost game is played, to learn how near it was.
const Overtime = 5

// Why says why a level is as hard as it is. Only a plan that Explains gives it.
type Why struct {
	// WinsByMoves is the share of the games that were won within each number of
	// moves, from 0 to Overtime past the limit. A level with no limit has none.
	WinsByMoves []float64 `json:"win_rate_by_moves,omitempty"`
	// LeftAtLoss is by row and column: the share of the losses in which the cell still held part of a goal.
	LeftAtLoss [][]float64 `json:"left_at_loss,omitempty"`
	Losses     int         `json:"losses,omitempty"`
	// Tries is how many tries it takes until 95% of players have won, if any game was won.
	Tries int `json:"tries_95,omitempty"`
}

// explain notes what a lost game has left undone, and plays it on.
func (g *Game) explain(ctx context.Context, r *round.Round, player *bot.Player) {
	if g.Left = systems.GoalCells(r.Context); !systems.Extend(r.Context, Overtime) {
		return
	}
	r.Step() // a board with no move is shuffled
	for made := 1; made <= Overtime && ctx.Err() == nil && player.Move(); made++ {
		if player.Rest(); r.Round.Outcome == c.Won {
			g.Short = made
		}
	}
}

type whyTally struct {
	limit, columns, games, wins, losses int
	// needed counts the wins by the limit that would have been enough.
	needed, left []int
}

func newWhyTally(setup *gamefile.Setup) whyTally {
	limit := setup.Tuning.Turns.Limit
	return whyTally{limit: limit, columns: setup.Grid.Columns, needed: make([]int, limit+Overtime+1), left: make([]int, setup.Grid.Len())}
}

func (t *whyTally) add(g Game) {
	t.games++
	switch g.Outcome {
	case c.Won:
		t.wins++
		t.needed[min(max(t.limit-g.Spare, 0), t.limit)]++ // a gift of moves can leave more than the limit
	case c.Lost:
		t.losses++
		t.needed[t.limit+g.Short] += count(g.Short > 0)
	}
	for _, i := range g.Left {
		t.left[i]++
	}
}

func (t *whyTally) summary() Why {
	why, won := Why{Losses: t.losses}, 0
	for _, wins := range t.needed {
		if won += wins; t.limit > 0 {
			why.WinsByMoves = append(why.WinsByMoves, ratio(won, t.games))
		}
	}
	for row := range slices.Chunk(t.left, t.columns) {
		shares := make([]float64, len(row))
		for x, n := range row {
			shares[x] = ratio(n, t.losses)
		}
		why.LeftAtLoss = append(why.LeftAtLoss, shares)
	}
	if t.wins > 0 {
		why.Tries = max(int(math.Ceil(math.Log(0.05)/math.Log(1-ratio(t.wins, t.games))-1e-9)), 1)
	}
	return why
}
