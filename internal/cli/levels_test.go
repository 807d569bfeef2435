package cli_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
)

func TestLevelsMeasuresAPack(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "p/pack.toml", `title = "<b>Caves</b>"`)
	put(t, "p/2.toml", "level.name = '<script>'\nturns.limit = 5\ngoal = { collect = { red = 5 }, stars = [300, 600] }")
	put(t, "p/10.toml", "turns.limit = 2\ngoal.collect.blue = 500")
	got := run("levels", "p", "--games", "12", "--json", "--report", "p.html")
	type line struct {
		Level, Bot string
		Rate       float64 `json:"win_rate"`
		Flags      []struct{ Kind string }
	}
	var lines []line
	if err := json.Unmarshal([]byte("["+strings.ReplaceAll(strings.TrimSpace(got.out), "\n", ",")+"]"), &lines); err != nil || len(lines) != 2 {
		t.Fatalf("got %+v (%v)", got, err)
	}
	if a, b := lines[0], lines[1]; a.Level != "2.toml" || a.Bot != "casual" || a.Rate < 0.8 || b.Rate != 0 || len(a.Flags) != 0 || len(b.Flags) != 2 {
		t.Errorf("got %+v", lines)
	}
	page := regexp.MustCompile(`base64,[^"]*`).ReplaceAllString(contents(t, "p.html"), "")
	if bad := regexp.MustCompile(`<script|<b>Caves|https?:|ZgotmplZ|NaN`).FindString(page); bad != "" {
		t.Errorf("the page has %q", bad)
	}
	for text, want := range map[string]int{`<g class="planner other"><polyline`: 1, `class="board"`: 2, "No bot met the goal of 500 blue in 48 games": 2} {
		if n := strings.Count(page, text); n != want {
			t.Errorf("the page has %s %d times", text, n)
		}
	}
	one, many := run("levels", "p", "--games", "12", "--bot", "all", "--jobs", "1", "--report", "p.html"), run("levels", "p", "--games", "12", "--bot", "planner,Random,greedy,casual", "--jobs", "5")
	if one != many || !regexp.MustCompile(`won +95% CI +spare +near +held back by +1/2/3 stars +random +greedy +planner`).MatchString(one.out) {
		t.Errorf("got %+v\nand %+v", one, many)
	}
}

func TestLevelsNamesTheFoldersThatItLeavesOut(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"1.toml", "sea/deep/2.toml", "pictures/gem.png"} {
		put(t, name, "turns.limit = 1")
	}
	if got := run("levels", ".", "--games", "1"); got.code != 0 || !strings.Contains(got.err, `["sea"] are not measured`) {
		t.Errorf("got %+v", got)
	}
}
