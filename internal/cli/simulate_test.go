package cli_test

import (
	"encoding/base64"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gemfall/internal/games"
)

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSimulateVariesOnTheSameSeeds(t *testing.T) {
	sheet := write(t, "games.csv", "")
	got := run("simulate", "--games", "3", "--json", "--csv", sheet, "--vary", "Board.Colors=5,6", "--vary", "line.direction=along,across")
	rows, err := csv.NewReader(strings.NewReader(contents(t, sheet))).ReadAll()
	lines := strings.Split(strings.TrimSpace(got.out), "\n")
	if got.code != 0 || got.err != "" || err != nil || len(lines) != 4 || len(rows) != 1+4*3 {
		t.Fatalf("got %+v, and %d rows (%v)", got, len(rows), err)
	}
	var third struct {
		Vary  json.RawMessage
		Score struct{ Mean float64 }
	}
	if err := json.Unmarshal([]byte(lines[2]), &third); err != nil || string(third.Vary) != `{"board.colors":6,"line.direction":"along"}` {
		t.Errorf("got %s (%v)", lines[2], err)
	}
	const seed, score = 4, 6
	total := 0
	for i, row := range rows[7:10] {
		points, _ := strconv.Atoi(row[score])
		if total += points; row[seed] != rows[1+i][seed] {
			t.Errorf("%v and %v should share a seed", row, rows[1+i])
		}
	}
	if float64(total)/3 != third.Score.Mean {
		t.Errorf("the rows sum to %d, and the mean is %v", total, third.Score.Mean)
	}
}

func TestReportHoldsPlayableReplays(t *testing.T) {
	for _, g := range games.All {
		path := write(t, "report.html", "")
		got := run("simulate", g.Name, "--bot", "random", "--games", "4", "--max-moves", "20", "--report", path)
		page := contents(t, path)
		links := regexp.MustCompile(`href="data:application/toml;base64,([^"]*)"`).FindAllStringSubmatch(page, -1)
		if got.code != 0 || len(links) != 2 || regexp.MustCompile(`https?:|ZgotmplZ|NaN`).MatchString(regexp.MustCompile(`base64,[^"]*`).ReplaceAllString(page, "")) {
			t.Fatalf("%s: got %+v, with %d replays", g.Name, got, len(links))
		}
		if !strings.Contains(got.out, "stopped after 20 moves") {
			t.Errorf("%s: the table is silent on the cap:\n%s", g.Name, got.out)
		}
		for _, link := range links {
			text, _ := base64.StdEncoding.DecodeString(html.UnescapeString(link[1]))
			if played := run("replay", write(t, "r.toml", string(text))); played.code != 0 || !strings.Contains(played.out, g.Name) {
				t.Errorf("%s: got %+v", g.Name, played)
			}
		}
	}
}

func TestSimulateSaysWhatItsFiguresAreWorth(t *testing.T) {
	seeded := write(t, "seeded.toml", "seed = 8")
	for args, want := range map[string]string{
		"--vary board.colors=5,6":                                  `6 +-\d+\.\d ±\d+\.\d\n`,
		"--vary clock.seconds=60,61 --vary think=1000,1010":        `within the noise`,
		"--vary swap.while_busy=true,false":                        `(?s)false +none.*This bot waits for the board to rest`,
		"--vary piece.bomb.blast.radius=1..3:2":                    `(?s)piece.bomb.blast.radius.*\n +3 `,
		"--vary score.target=1000":                                 `(?s)\d\* .*\* Cut short`,
		"--tuning " + seeded:                                       `these games had many`,
		"--tuning " + seeded + " --same-deal":                      `Every game has the deal of the tuning's seed, 8`,
		"mines --bot random --vary mines.count=10,20 --think-ms 0": `mean penalty`,
	} {
		if got := run(strings.Fields("simulate --games 20 " + args)...); got.code != 0 || !regexp.MustCompile(want).MatchString(got.out) {
			t.Errorf("%s: got %+v, want %s", args, got, want)
		}
	}
}

func TestAnOverflowBarSaysSo(t *testing.T) {
	path := write(t, "r.html", "")
	run("simulate", "--bot", "random", "--games", "1000", "--max-moves", "1", "--report", path)
	if page := contents(t, path); strings.Count(page, `class="bin over"`) != 1 || !strings.Contains(page, "holds every game from") {
		t.Error("the luckiest games are not set apart")
	}
}

func TestWorkbenchRefusesBadInput(t *testing.T) {
	for args, want := range map[string]string{
		"simulate --games 0":                                  "--games is 0",
		"simulate --jobs 0":                                   "--jobs is 0",
		"simulate --think-ms -1":                              "--think-ms is -1",
		"simulate --bot gredy":                                `did you mean "greedy"?`,
		"simulate --vary board.colours=5":                     `did you mean "board.colors"?`,
		"simulate --vary board.colors":                        "TABLE.KEY=A,B,C",
		"simulate --vary board.colors=5,99":                   "board.colors is 99",
		"simulate --vary board.rows=5 --vary board.rows=6":    "given twice",
		"simulate --vary board.rows=1 --vary board.columns=2": "no room for a move",
		"simulate --csv absent/games.csv":                     "absent/games.csv",
		"simulate --vary turns.limit=25..15":                  "write it upward",
		"simulate --vary bot=causal":                          `did you mean "casual"?`,
		"simulate --same-deal":                                "needs a tuning with a seed",
		"levels --bot casual,planer":                          `did you mean "planner"?`,
		"levels absent":                                       "absent: cannot be read",
		"calibrate":                                           "--key",
		"calibrate --stars --write":                           "needs a --tuning",
		"calibrate mines --stars":                             "has no stars",
		"calibrate --key score.target":                        "--win-rate",
		"calibrate --key score.target --win-rate 60":          "60% is 0.6",
		"calibrate --key score.target --win-rate NaN":         "from 0 to 1",
		"calibrate mines --key mines.fatal --win-rate 0.5":    "not a number",
		fmt.Sprintf("simulate --vary swap.ms=%s --vary clear.ms=%[1]s", strings.Repeat("1,", 40)+"1"): "1000 combinations",
	} {
		if got := run(strings.Fields(args)...); got.code != 2 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}
