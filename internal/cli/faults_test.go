package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gemfall/internal/engine/replay"
)

const faults = "../../testdata/cases/faults/"

func command(line string) outcome { return run(strings.Fields(line)...) }

// inCopyOf works in a copy of a folder of cases.
func inCopyOf(t *testing.T, folder string) {
	t.Helper()
	t.Chdir(copyKit(t, faults+folder, true))
}

func TestEveryCommandReadsALevelWithItsPack(t *testing.T) {
	inCopyOf(t, "level-in-a-pack")
	other := write(t, "other.toml", "board.colors = 4")
	for _, files := range []string{"01.toml", other + " --tuning 01.toml", "01.toml --tuning " + other} {
		if got := command("simulate --games 5 --json --tuning " + files); got.code != 0 || !strings.Contains(got.out, `"name":"wax"`) {
			t.Errorf("simulate %s: got %+v", files, got)
		}
		if got := command("--tuning " + files); got.window == nil || got.window.Setup.Pieces.Named("wax") == nil {
			t.Errorf("playing %s: got %+v", files, got)
		}
	}
	if got := command("levels 01.toml --games 5 --json"); got.code != 0 || !strings.Contains(got.out, `"name":"wax"`) {
		t.Errorf("levels: got %+v", got)
	}
	got := command("replay 01.toml --watch")
	if got.code != 0 || !strings.Contains(got.out, "still wanted: 1 wax") {
		t.Fatalf("replay: got %+v", got)
	}
	if _, err := replay.Open(got.window.Watch[0]); err != nil {
		t.Errorf("the window cannot show it: %v", err)
	}
	got = command("calibrate --stars --write --games 40 --tuning " + other + " --tuning 01.toml")
	if text := contents(t, "01.toml"); got.code != 0 || !strings.Contains(text, "stars = [") || strings.Contains(text, "brittle") {
		t.Errorf("calibrate: got %+v, and %s", got, text)
	}
}

func TestAPackNeverUndoesItsOwnLevel(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "pack.toml", "board.colors = 6\nturns.limit = 7")
	put(t, "1.toml", "board.colors = 4")
	put(t, "wide.toml", "board.columns = 9")
	if o := command("--tuning 1.toml --tuning ./wide.toml").window; o == nil || o.Setup.Tuning.Board.Colors != 4 || o.Setup.Tuning.Turns.Limit != 7 {
		t.Errorf("got %+v", o)
	}
}

func TestASavedReplayIgnoresAPackBesideIt(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, game := range []string{"classic", "journey", "reborn", "blast", "lines", "mines"} {
		command("simulate --games 1 --max-moves 8 --replays . " + game)
		line := "replay --json " + game + "-0001.toml"
		alone := command(line)
		for _, shared := range []string{"[piece.wax]\nmark = 'x'\nfixed = true\nfalls_in = { percent = 50 }", "broken ="} {
			put(t, "pack.toml", shared)
			if got := command(line); got.code != 0 || got != alone {
				t.Errorf("%s beside %q: exit code %d, %s", game, shared, got.code, got.err)
			}
		}
		_ = os.Remove("pack.toml")
	}
}

func TestJourneyHasOneDefaultBot(t *testing.T) {
	level := write(t, "1.toml", "game = 'journey'\nturns.limit = 8\ngoal.collect.red = 20")
	for line, want := range map[string]string{
		"simulate --tuning " + level:              "casual bot",
		"simulate --bot greedy --tuning " + level: "greedy bot",
		"calibrate --stars --tuning " + level:     "casual bot",
		"simulate classic":                        "greedy bot",
	} {
		if got := command(line + " --games 20"); !strings.Contains(got.out, want) {
			t.Errorf("%s: got %+v", line, got)
		}
	}
	want := fmt.Sprintf(`"win_rate":%v,`, winRate(t, "--tuning", level))
	if got := run("levels", filepath.Dir(level), "--games=100", "--json"); !strings.Contains(got.out, want) {
		t.Errorf("simulate gives %s and levels %s", want, got.out)
	}
}

func TestCalibrateRefusesAWideMiss(t *testing.T) {
	text := contents(t, faults+"calibrate-misses.toml")
	for _, flags := range []string{"--games 100", "--games 100 --write", "--games 1 --write"} {
		path := write(t, "level.toml", text)
		got := command("calibrate --bot greedy --key turns.limit --win-rate 0.6 --tuning " + path + " " + flags)
		if got.code != 2 || got.out != "" || !strings.Contains(got.err, "cannot be reached") || contents(t, path) != text {
			t.Errorf("%s: got %+v", flags, got)
		}
	}
}

func TestVaryNeedsSixGamesThatDifferOneWay(t *testing.T) {
	level := write(t, "1.toml", "game = 'journey'\ngoal.collect.red = 20")
	seen := map[int]bool{}
	for games := 6; games <= 30; games++ {
		// A higher limit only adds wins, so the rates tell how many games differ.
		got := command(fmt.Sprintf("simulate --json --vary turns.limit=6,9 --games %d --tuning %s", games, level))
		var line struct {
			Versus struct {
				Rate struct {
					Mean  float64 `json:"mean"`
					Noise bool    `json:"within_noise"`
				} `json:"win_rate"`
			} `json:"versus_first"`
		}
		if _, second, _ := strings.Cut(got.out, "\n"); json.Unmarshal([]byte(second), &line) != nil {
			t.Fatalf("got %+v", got)
		}
		differ := int(line.Versus.Rate.Mean*float64(games) + 0.5)
		if seen[differ] = true; line.Versus.Rate.Noise != (differ < 6) {
			t.Errorf("%d of %d games differ, and within_noise is %v", differ, games, line.Versus.Rate.Noise)
		}
	}
	if !seen[5] || !seen[6] {
		t.Errorf("the boundary was not tried: %v", seen)
	}
}

func TestADashIsNeverAFile(t *testing.T) {
	quest, _ := filepath.Abs(questCases)
	t.Chdir(t.TempDir())
	got := command("simulate --games 3 --csv -")
	if rows, err := csv.NewReader(strings.NewReader(got.out)).ReadAll(); err != nil || len(rows) != 4 || got.code != 0 || !strings.Contains(got.err, "greedy bot") {
		t.Errorf("got %+v", got)
	}
	sheet := filepath.Join(quest, "sheet.csv")
	for _, args := range [][]string{
		{"simulate", "--csv", "-", "--json"}, {"simulate", "--report", "-"}, {"simulate", "--replays=-"}, {"levels", "--report", "-"},
		{"quest", "new", "--out", "-"}, {"quest", "export", sheet, "--out", "-"}, {"--data", "-"}, {"edit", "-"},
		{"quest", "results", sheet, filepath.Join(quest, "bonus.csv"), "--report", "-"},
	} {
		if got := run(args...); got.code != 2 || got.window != nil || !strings.Contains(got.err, "standard") {
			t.Errorf("%v: got %+v", args, got)
		}
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("%v was written", left)
	}
}

func TestProgressExportsToADash(t *testing.T) {
	store := copyKit(t, "../../testdata/cases/store", true)
	t.Chdir(t.TempDir())
	got := run("progress", "export", "-", "--data", store)
	if left, _ := os.ReadDir("."); got.code != 0 || got.out == "" || len(left) > 0 {
		t.Errorf("exit code %d, %q, and %v was written", got.code, got.err, left)
	}
}
