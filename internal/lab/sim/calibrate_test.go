package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/games/blast"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

const freshSeed = 20260101

func checkWinRate(t *testing.T, setup *gamefile.Setup, want float64) {
	t.Helper()
	s, _ := summarize(t, sim.Plan{Bot: bot.Greedy, Games: 1000, Seed: freshSeed, Jobs: 2}, setup)
	if math.Abs(*s.WinRate-want) > 0.04 {
		t.Errorf("[%s] is won at a rate of %v, want %v", gamefile.RuleSet(setup.Rules), *s.WinRate, want)
	}
}

const shortBlast = "game = 'blast'\nboard = { columns = 5, rows = 5 }\nturns.limit = 6\nbooster.count = 0\n"

func TestCalibratedLevelHoldsOnFreshSeeds(t *testing.T) {
	setup, plan := gametest.Setup(t, shortBlast), sim.CalibrationPlan()
	plan.Games = 1000
	best, err := plan.Calibrate(t.Context(), setup, "score.target", 0.6, func(sim.Probe) {})
	if err != nil {
		t.Fatal(err)
	}
	checkWinRate(t, best.Setup, 0.6)
	if targets, err := plan.Targets(t.Context(), setup, []float64{0.6}); err != nil || max(targets[0]-best.Value, best.Value-targets[0]) > 5 || best.Value%5 != 0 {
		t.Errorf("the search found %d, and the shortcut %v (%v)", best.Value, targets, err)
	}
}

func TestCalibrateFindsItsWay(t *testing.T) {
	plan := sim.Plan{Bot: bot.Greedy, Games: 100, Seed: 1, Jobs: 2}
	for _, test := range []struct {
		tuning, key string
		rate        float64
		fault       string
	}{
		{shortBlast + "score.target = 0", "score.target", 0.5, ""},
		{shortBlast + "score.target = 300", "turns.limit", 0.97, ""}, // more is easier
		{"game = 'mines'\nboard = { columns = 5, rows = 5 }\nmines = { count = 1, fatal = true, no_guess = false }", "mines.count", 0.32, ""},
		{shortBlast, "clear.ms", 0.5, "50% cannot be reached"},
		{shortBlast + "score.target = 0", "turns.limit", 0.5, "set a score.target"},
		{"game = 'lines'", "board.colors", 0.5, "lines cannot be won"},
		{"", "bomb.enabled", 0.5, "not a number"},
		{"", "score.targte", 0.5, `did you mean "score.target"?`},
	} {
		best, err := plan.Calibrate(t.Context(), gametest.Setup(t, test.tuning), test.key, test.rate, func(sim.Probe) {})
		if test.fault == "" && (err != nil || math.Abs(best.Rate()-test.rate) > 0.031) || !strings.Contains(fmt.Sprint(err), test.fault) {
			t.Errorf("%s: %d gives %v, with error %v; want %v %s", test.key, best.Value, best.Rate(), err, test.rate, test.fault)
		}
	}
}

// If this fails after a change to the rules or the bot, run go generate
// ./internal/games/game, and copy the normal target of 7, 5, 2 to the defaults.
func TestBlastTargetsAreCurrent(t *testing.T) {
	standard := gamefile.Defaults(games.Named("blast"))
	if target := blast.Target(7, 5, 2, blast.Normal); target != standard.Tuning.Score.Target {
		t.Errorf("the menu has %d, and the defaults %d", target, standard.Tuning.Score.Target)
	}
	checkWinRate(t, standard, blast.WinRates[blast.Normal])
	for _, difficulty := range []int{blast.Easy, blast.Hard} {
		checkWinRate(t, gametest.Setup(t, fmt.Sprintf("game = 'blast'\nboard = { columns = 5, rows = 5, colors = 6 }\ngroup.min = 3\nscore.target = %d",
			blast.Target(5, 6, 3, difficulty))), blast.WinRates[difficulty])
	}
	for _, side := range blast.Sides {
		for _, colors := range blast.Colors {
			for _, least := range blast.MinGroups {
				target := func(difficulty int) int { return blast.Target(side, colors, least, difficulty) }
				if target(blast.Easy) <= 0 || target(blast.Easy) >= target(blast.Normal) || target(blast.Normal) >= target(blast.Hard) {
					t.Errorf("the targets of %d, %d, %d do not rise with the difficulty", side, colors, least)
				}
			}
		}
	}
}
