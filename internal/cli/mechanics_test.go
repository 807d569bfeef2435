package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const cupboardLevel = `game = "journey"
use = "modern"
turns.limit = 3
goal.clear = ["cupboard"]
tools.hammer = 2
board.layout = "? ? ? ? ?\n? ? ? ? ?\n? ? ? . ?\n## ## ? ? ?\n## ## ? ? ?"
board.cover = "=c . . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . ."
`

func TestAReplayPrintsCoversAndHitsLeft(t *testing.T) {
	path := write(t, "replay.toml", "seed = 1\nmoves = ['use hammer a4']\n"+cupboardLevel)
	if got := run("replay", path); !strings.Contains(got.out, "##{4} ##") || !strings.Contains(got.out, "cover\n  =c .") {
		t.Errorf("got %+v", got)
	}
	if got := run("replay", "--json", path); !strings.Contains(got.out, `"type":"wear"`) {
		t.Errorf("got %+v", got)
	}
	if got := run("tuning", "journey").out; !strings.Contains(got, "[tools]") || !strings.Contains(got, `blockers = "pass"`) {
		t.Errorf("the tuning is\n%s", got)
	}
}

func TestAReportDrawsALargePieceOnce(t *testing.T) {
	page := filepath.Join(t.TempDir(), "report.html")
	got := run("simulate", "--tuning", write(t, "level.toml", cupboardLevel), "--games", "2", "--report", page)
	html, _ := os.ReadFile(page)
	if boards := strings.Count(string(html), `class="board"`); boards == 0 || strings.Count(string(html), "translate(-0.5 -0.5) rotate(0) scale(2 2)") != boards {
		t.Errorf("the report has %d boards, and not a cupboard on each: %+v", boards, got)
	}
}

func TestAReportDrawsWallsPortalsAndBelts(t *testing.T) {
	const level = "board = { walls = ['b2 c2'], portals = ['a8 d3'], belts = ['e5 f5'] }\ngoal.collect.red = 3\nturns.limit = 3"
	page := filepath.Join(t.TempDir(), "report.html")
	got := run("levels", write(t, "level.toml", level), "--games", "2", "--report", page)
	html, _ := os.ReadFile(page)
	for _, want := range []string{`class="walls" d="M1.5 0.5 L1.5 1 L1.5 1.5"`, `class="gate in" transform="translate(0 7.26)"`, `class="gate out" transform="translate(3 1.74)"`, `class="belts" d="M4 4 `} {
		if !strings.Contains(string(html), want) {
			t.Errorf("the report lacks %s: %+v", want, got)
		}
	}
}
