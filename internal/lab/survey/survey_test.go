package survey_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
	"gemfall/internal/lab/survey"
)

func TestEachFlagFindsItsLevel(t *testing.T) {
	const easy = "turns.limit = 10\ngoal.collect.red = 3"
	files, want := fstest.MapFS{}, map[string]string{}
	for n, level := range []struct{ text, flags string }{
		{easy, ""}, {easy, ""},
		{"turns.limit = 5\ngoal.collect.red = 16", "spike"},
		{easy, ""}, {easy, ""},
		{"turns.limit = 3\ngoal.collect = { red = 1, blue = 900 }", "spike unmet_goal"},
		{easy, ""}, {easy, ""},
		// There is one move, and the refill decides whether more than its three gems go.
		{"turns.limit = 1\nscore.target = 40\nboard.colors = 3\nboard.layout = '''R R G R\nG B Y P\nP Y O B'''", "spike luck forced"},
		{easy, ""},
		{"turns.limit = 2", "no_goal"},
		{"level.win_rate = 0.3\n" + easy, "off_target"},
		{"level.win_rate = 1\n" + easy, ""},
		{"level.win_rate = 0.1\nturns.limit = 5\ngoal.collect.red = 16", ""}, // it is meant to be hard, so it is no spike
		{"level.win_rate = 1\nturns.limit = 90\ngoal.collect.red = 110", "long"},
	} {
		name := fmt.Sprint(n, ".toml")
		files[name], want[name] = &fstest.MapFile{Data: []byte(level.text)}, level.flags
	}
	p, err := pack.Read("p", files)
	if err != nil {
		t.Fatal(err)
	}
	var plans []sim.Plan
	for _, b := range []*bot.Bot{bot.Random, bot.Casual, bot.Greedy} {
		plans = append(plans, sim.Plan{Bot: b, Games: 100, Seed: 1, Jobs: 2})
	}
	s, err := survey.Measure(t.Context(), p, plans, func(sim.Game) {})
	got := map[string]string{}
	for _, level := range s.Levels {
		var kinds []string
		for _, flag := range level.Flags {
			kinds = append(kinds, string(flag.Kind))
		}
		got[level.File] = strings.Join(kinds, " ")
	}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
	if hardest := s.Levels[5].Runs[s.Lead].Hardest(); hardest.Name != "blue" || hardest.HeldBack < 50 {
		t.Errorf("held back by %+v", hardest)
	}
}
