package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/tomledit"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

const smallLevel = "game = 'journey'\nboard = { columns = 6, rows = 6 }\ngoal.collect = { red = 25, blue = 10 }\n"

func TestBalanceDeliversWhatItClaims(t *testing.T) {
	plan := sim.Plan{Bot: bot.Casual, Games: 200, Seed: 1, Jobs: 2}
	best, err := plan.Balance(t.Context(), gametest.Setup(t, smallLevel), 0.6, func(sim.Probe) {})
	if err != nil {
		t.Fatal(err)
	}
	text, err := tomledit.Edit([]byte(smallLevel), best.Changes)
	if err != nil {
		t.Fatal(err)
	}
	s, _ := summarize(t, plan, gametest.Setup(t, string(text)))
	if *s.WinRate != best.Rate() {
		t.Errorf("it claims %v, and its file gives %v", best.Rate(), *s.WinRate)
	}
	if two, three := float64(s.Stars[2]+s.Stars[3])/float64(best.Wins), float64(s.Stars[3])/float64(best.Wins); math.Abs(two-0.5) > 0.1 || math.Abs(three-0.2) > 0.1 {
		t.Errorf("the games by their stars are %v", s.Stars)
	}
	for _, limit := range []int{best.Value - 1, best.Value + 1} {
		other, _ := summarize(t, plan, gametest.Setup(t, fmt.Sprintf("%sturns.limit = %d", smallLevel, limit)))
		if math.Abs(*other.WinRate-0.6) < math.Abs(best.Rate()-0.6) {
			t.Errorf("%d moves give %v, which is nearer than the %v of %d", limit, *other.WinRate, best.Rate(), best.Value)
		}
	}
}

func TestBalanceSaysWhenNoLimitWillDo(t *testing.T) {
	plan := sim.Plan{Bot: bot.Random, Games: 200, Seed: 1, Jobs: 2}
	for level, want := range map[string]string{
		"game = 'journey'": "give it a goal",
		"game = 'journey'\ngoal.collect.red = 100000": "with 200 moves the random bot wins 0.0%",
	} {
		if _, err := plan.Balance(t.Context(), gametest.Setup(t, level), 0.6, func(sim.Probe) {}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
