package journey_test

import (
	"testing"

	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/round"
	"gemfall/internal/lab/bot"
	"gemfall/systems"
)

func wanted(r *round.Round) (left int) {
	for _, goal := range systems.Goals(r.Context) {
		left += goal.Left
	}
	return left
}

// dragOf has the casual bot play, and counts its moves that gain nothing while only the last piece or two are wanted.
func dragOf(r *round.Round) (moves int) {
	player, left := bot.Casual.Join(r), wanted(r)
	last := min(max(left/3, 1), 2)
	for !r.Ended() && player.Move() {
		player.Rest()
		if left <= last && wanted(r) >= left {
			moves++
		}
		left = wanted(r)
	}
	return moves
}

func TestCurveHasNoLevelThatDrags(t *testing.T) {
	if !*curve {
		t.Skip("needs -curve")
	}
	const games, most = 100, 5
	eachLevel(t, func(t *testing.T, level *pack.Level) {
		moves := 0
		for seed := range int64(games) {
			moves += dragOf(deal(level, seed+1))
		}
		if moves > most*games {
			t.Errorf("its last pieces take %.1f moves that gain nothing", float64(moves)/games)
		}
	})
}
