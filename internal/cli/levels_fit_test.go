package cli_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

type measured struct {
	Level   string
	Rate    float64     `json:"win_rate"`
	ByMoves []float64   `json:"win_rate_by_moves"`
	Left    [][]float64 `json:"left_at_loss"`
	Tries   int         `json:"tries_95"`
	Gap     *float64    `json:"skill_gap"`
	Stars   []int
	Flags   []struct{ Kind, Cell string }
}

func measure(t *testing.T, args ...string) (lines []measured) {
	t.Helper()
	got := run(append(args, "--json")...)
	if err := json.Unmarshal([]byte("["+strings.ReplaceAll(strings.TrimSpace(got.out), "\n", ",")+"]"), &lines); err != nil || len(lines) == 0 {
		t.Fatalf("got %+v (%v)", got, err)
	}
	return lines
}

func TestFitBringsEachLevelToItsRate(t *testing.T) {
	t.Chdir(t.TempDir())
	rates := []float64{0.85, 0.6, 0.35}
	for n, rate := range rates {
		put(t, fmt.Sprintf("p/%d.toml", n), fmt.Sprintf("# Mine.\n[level]\nwin_rate = %v\n\n[turns]\nlimit = 4   # too few\n\n[goal]\ncollect = { red = 30 }\n", rate))
	}
	const unstated = "turns.limit = 1\ngoal.collect.red = 30"
	put(t, "p/9.toml", unstated)
	for n, step := range []struct {
		flag string
		code int
	}{{"--check", 1}, {"--fit", 0}, {"--check", 0}} {
		if got := run("levels", "p", step.flag); got.code != step.code {
			t.Fatalf("step %d: got %+v", n, got)
		}
	}
	for n, level := range measure(t, "levels", "p", "--seed", "99", "--games", "400")[:len(rates)] {
		text := contents(t, "p/"+level.Level)
		if math.Abs(level.Rate-rates[n]) > 0.08 || !strings.HasPrefix(text, "# Mine.\n[level]\n") || !strings.Contains(text, "   # too few\n") || !strings.Contains(text, "stars") {
			t.Errorf("%v of the games are won, with\n%s", level.Rate, text)
		}
	}
	if contents(t, "p/9.toml") != unstated {
		t.Error("a level with no win_rate was changed")
	}
}

func TestALevelThatCannotReachItsRateIsNamedAndLeft(t *testing.T) {
	t.Chdir(t.TempDir())
	const hopeless = "level.win_rate = 0.9\nturns.limit = 5\ngoal.collect.red = 90000"
	put(t, "p/1.toml", hopeless)
	put(t, "p/2.toml", "level.win_rate = 0.6\nturns.limit = 1\ngoal.collect.red = 20")
	if got := run("levels", "p", "--fit", "--games", "60"); got.code != 2 || !strings.Contains(got.err, "1.toml is left as it was") ||
		contents(t, "p/1.toml") != hopeless || !strings.Contains(contents(t, "p/2.toml"), "stars") {
		t.Errorf("got %+v", got)
	}
	put(t, "q/1.toml", "level.win_rate = 60")
	if got := run("levels", "q", "--check"); got.code != 2 || !strings.Contains(got.err, "1.toml:1: level.win_rate must be a number from 0 to 1") {
		t.Errorf("got %+v", got)
	}
}

func TestLevelsSaysWhyALevelIsDull(t *testing.T) {
	levels := measure(t, "levels", faults+"dull")
	has := func(level measured, kind, cell string) bool {
		return slices.Contains(level.Flags, struct{ Kind, Cell string }{kind, cell})
	}
	if !has(levels[0], "forced", "") || has(levels[1], "forced", "") || !has(levels[1], "stubborn_cell", "a7") {
		t.Errorf("the flags are %v and %v", levels[0].Flags, levels[1].Flags)
	}
	const limit = 25
	l := levels[1]
	if len(l.ByMoves) != limit+6 || l.ByMoves[0] != 0 || l.ByMoves[limit] != l.Rate || !slices.IsSorted(l.ByMoves) || l.ByMoves[limit+5] <= l.Rate {
		t.Errorf("%v are won, and by moves %v", l.Rate, l.ByMoves)
	}
	if l.Left[6][0] < 0.9 || l.Left[0][0] != 0 || l.Gap == nil || math.Pow(1-l.Rate, float64(l.Tries)) > 0.05 || math.Pow(1-l.Rate, float64(l.Tries-1)) <= 0.05 {
		t.Errorf("got %+v", l)
	}
}

func TestStarsRewardSkill(t *testing.T) {
	level := contents(t, faults+"stars-reward-skill.toml")
	t.Chdir(t.TempDir())
	put(t, "a.toml", level)
	if got := run("calibrate", "--tuning", "a.toml", "--stars", "--write", "--games", "400"); got.code != 0 {
		t.Fatalf("got %+v", got)
	}
	threeStars := func(bot, games string) float64 {
		stars := measure(t, "simulate", "--tuning", "a.toml", "--bot", bot, "--games", games)[0].Stars
		return float64(stars[3]) / float64(stars[1]+stars[2]+stars[3])
	}
	if planner, random := threeStars("planner", "60"), threeStars("random", "400"); planner < random+0.2 {
		t.Errorf("three stars go to %.2f of the planner's wins, and %.2f of the random bot's", planner, random)
	}
}
