package cli_test

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
)

func winRate(t *testing.T, args ...string) float64 {
	t.Helper()
	var figures struct {
		Rate float64 `json:"win_rate"`
	}
	got := run(append([]string{"simulate", "--games=100", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(got.out), &figures); err != nil {
		t.Fatalf("got %+v", got)
	}
	return figures.Rate
}

func TestCalibratePrintsAFileThatDeliversItsClaim(t *testing.T) {
	for _, test := range []struct{ tuning, bot, flags, check string }{
		{"game = 'blast'\nturns.limit = 5", "greedy", "", ""},
		{"clock.seconds = 0", "greedy", "--max-moves 6", ""},
		{"seed = 8\nturns.limit = 6", "casual", "", "--same-deal"},
	} {
		got := run(strings.Fields("calibrate --key score.target --win-rate 0.6 --games 100 --tuning " + write(t, "t.toml", test.tuning) + " --bot " + test.bot + " " + test.flags)...)
		rate := winRate(t, strings.Fields("--tuning "+write(t, "c.toml", got.out)+" --bot "+test.bot+" "+test.check)...)
		if math.Abs(rate-0.6) > 0.031 || !strings.Contains(got.out, fmt.Sprintf("wins %.1f%%", 100*rate)) {
			t.Errorf("calibrate noted\n%s\nand its file is won at a rate of %v", got.err, rate)
		}
	}
}

func TestCalibrateSaysWhenOneDealAllowsNoSuchRate(t *testing.T) {
	got := run("calibrate", "--tuning", write(t, "t.toml", "game = 'blast'\nseed = 8\nturns.limit = 5"), "--key", "score.target", "--win-rate", "0.75", "--games", "40")
	if got.code != 2 || got.out != "" || !strings.Contains(got.err, "take the seed out") {
		t.Errorf("got %+v", got)
	}
}

func TestCalibrateWritesOnlyItsKeysBack(t *testing.T) {
	const level = "\ufeff# Mine.\r\ngame = 'journey'\r\n\r\n[turns]\r\nlimit = 99  # too many?\r\n\r\n[goal]\r\ncollect = { red = 30 }\r\n"
	shared, path := write(t, "shared.toml", "board.colors = 4"), write(t, "level.toml", level)
	got := run("calibrate", "--tuning", shared, "--tuning", path, "--key", "turns.limit", "--win-rate", "0.6", "--stars", "--write", "--games", "100")
	want := strings.NewReplacer("99", `\d`, "many\\?\r\n", `many\?\r\nspare_points = \d+0\r\n`).Replace(regexp.QuoteMeta(level)) + `stars = \[\d+0, \d+0\]\r\n$`
	if text := contents(t, path); got.code != 0 || got.out != "" || !regexp.MustCompile(want).MatchString(text) || contents(t, shared) != "board.colors = 4" {
		t.Fatalf("got %+v, and %q", got, text)
	}
	if rate := winRate(t, "--tuning", shared, "--tuning", path); !strings.Contains(got.err, fmt.Sprintf("wins %.1f%% of 100 games (", 100*rate)) {
		t.Errorf("it is won at a rate of %v, but calibrate noted\n%s", rate, got.err)
	}
}

func TestALevelOfAPackIsMeasuredAsThePackPlaysIt(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "pack.toml", "title = 'Six'\nboard.colors = 6\npiece.pumpkin.mark = 'u'")
	put(t, "1.toml", "turns.limit = 10\ngoal.collect = { red = 25, blue = 3 }")
	for _, key := range []string{"turns.limit --win-rate 0.6", "goal.collect.red --win-rate 0.8"} {
		got := run(strings.Fields("calibrate --tuning 1.toml --games 100 --write --key " + key)...)
		inPack := run("levels", ".", "--games", "100", "--json")
		rate := winRate(t, "--tuning", "1.toml")
		if got.code != 0 || !strings.Contains(got.err, fmt.Sprintf("%.1f%% of 100 games (", 100*rate)) || !strings.Contains(inPack.out, fmt.Sprintf(`"win_rate":%v,`, rate)) {
			t.Errorf("alone it is won at %v; calibrate gave %+v, and levels %+v", rate, got, inPack)
		}
	}
	got := run("simulate", "--tuning", "1.toml", "--games", "1", "--vary", "goal.collect.red=7", "--json")
	if !strings.Contains(got.out, `"name":"red","wanted":7`) || !strings.Contains(got.out, `"name":"blue","wanted":3`) {
		t.Errorf("one goal was not varied alone: %+v", got)
	}
}

func TestCalibrateLeavesNoDoubtOfTheGame(t *testing.T) {
	path := write(t, "1.toml", "# Mine.\n[turns]\nlimit = 10\n")
	args := []string{"calibrate", "--tuning", path, "--key", "score.target", "--win-rate", "0.6", "--games", "100"}
	if got := run(args...); !strings.Contains(got.err, "this is Classic") {
		t.Errorf("got %+v", got)
	}
	got := run(append(args, "--write", "blast")...)
	if rate := winRate(t, "--tuning", path); strings.Contains(got.err, "Classic") || !strings.Contains(got.err, fmt.Sprintf("wins %.1f%% of 100 games (", 100*rate)) {
		t.Errorf("%q is won at a rate of %v, but calibrate noted\n%s", contents(t, path), rate, got.err)
	}
}
