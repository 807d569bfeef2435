package sim_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/games"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

// Run plays game after game in one pooled world. A person's round has a plain one to itself.
func TestAUsedWorldPlaysAsANewOne(t *testing.T) {
	var setups []*gamefile.Setup
	for _, g := range games.All {
		setups = append(setups, gamefile.Defaults(g))
	}
	for _, level := range pack.Journey().Levels {
		setups = append(setups, level.Setup)
	}
	for rng := rand.New(rand.NewPCG(3, 4)); len(setups) < 120; {
		if setup, err := gamefile.Load("", gametest.File(t, gametest.RandomLevel(rng))); err == nil {
			setups = append(setups, setup)
		}
	}
	compared := 0
	for n, setup := range setups {
		plan := sim.Plan{Bot: bot.All[n%3], Games: 3, Seed: int64(n), Think: 300, MaxMoves: 40, Replays: true}
		_ = plan.Run(t.Context(), setup, func(used sim.Game) bool { // a random level may have no deal
			compared++
			if fresh, _, err := plan.Play(t.Context(), setup, used.Seed); err != nil || !reflect.DeepEqual(used, fresh) {
				t.Errorf("a used world gave\n%s\nand a new one\n%s\n%v", used.Replay, fresh.Replay, err)
			}
			return true
		})
	}
	if compared < 300 {
		t.Errorf("only %d of %d games were compared", compared, 3*len(setups))
	}
}
