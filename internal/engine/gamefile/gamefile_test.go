package gamefile_test

import (
	"flag"
	"strings"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/write"
	"gemfall/internal/games"
)

var update = flag.Bool("update", false, "rewrite the files that are generated from the keys' declarations")

func TestErrorsGiveLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"[bomb]\nfuse = 1":                                  `f:2: unknown key bomb.fuse; did you mean "fuse_ms"?`,
		"colors = 6":                                        "f:1: unknown key colors; it belongs under [board]",
		"[board]\nseed = 6":                                 "f:2: unknown key board.seed; it belongs above the first table",
		"[bomb]\nradius = 1\nRadius = 2":                    "f:3: bomb.radius is set twice",
		"[bomb]\n[bomb]":                                    "f:2: the table [bomb] appears twice",
		"[bomb.extra]":                                      "f:1: unknown key bomb.extra",
		"[codes]":                                           `start it with game = "mines"`,
		"game =\u00a0'mines'":                               "U+00A0 can stand only between plain quotes",
		"game = “mines”":                                    "U+201C '“' can stand only between plain quotes",
		"\n# \xe0\xe1":                                      "f:2: this is not valid TOML: the file must be saved as UTF-8",
		"codes.a1 = '\xe0\xe1'":                             "must be saved as UTF-8",
		"swap.while_busy = True":                            "f:1: this is not valid TOML: write true and false in lower case",
		"[[bomb]]":                                          "f:1: write [bomb] with single brackets",
		"bomb = { radius = 1.5 }":                           "f:1: bomb.radius must be a whole number, not 1.5",
		"seed = 99999999999999999999":                       "f:1: seed is 99999999999999999999, which does not fit",
		"\n[line]\ndirection = 'acros'":                     `f:3: line.direction cannot be "acros"; did you mean "across"?`,
		"[palette]\nred = 'rosy'":                           "f:2: palette.red must be a colour",
		"[swap]\nwhile_busy = 1":                            "f:2: swap.while_busy must be true or false",
		"\n\n[board\n":                                      "f:3: this is not valid TOML",
		"[board]\nlayout = \"\"\"\nR G":                     "f:3: this is not valid TOML",
		"[board]\nrefill = 'R G'":                           "f:2: board.refill: it is 2 wide, but the board has 8 columns",
		"[board]\nlayout = '''\n\nR G B Y\nR x B'''":        `f:5: board.layout: unknown token "x" in row 2`,
		"moves = [\n'click a1',\n'swap a1',\n]":             `f:3: move 2, "swap a1": a cell is missing`,
		"moves = ['click a1 a2']":                           `"a2" is left over`,
		"moves = ['wait -1']":                               "not a number of ticks",
		"moves = ['@5184000 wait 1']":                       "at most 24 hours",
		"moves = [1]":                                       "f:1: moves must be a list of texts",
		"[expect]\nscroe = 1":                               `f:2: unknown key expect.scroe; did you mean "score"?`,
		"[expect]\nboard = 'R Z'":                           `f:2: expect.board: unknown token "Z"`,
		"future = true\nformat = 4":                         "f:2: format 4 is newer",
		strings.Repeat(" ", syntax.MaxSize+1):               "f: the file is over the limit of 16 MB",
		"board.layout = '" + strings.Repeat("R ", 65) + "'": "at most 64×64",
	} {
		f, err := gamefile.Parse("f", []byte(text))
		if err == nil {
			_, err = replay.Open(f)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gives %v, want %q", text, err, want)
		}
	}
}

func TestLaterFileWins(t *testing.T) {
	setup, err := gamefile.Load("", gametest.File(t, "board = { colors = 6, rows = 5 }"), gametest.File(t, "[Board]\nCOLORS = 7"))
	if err != nil {
		t.Fatal(err)
	}
	if board := setup.Tuning.Board; board.Colors != 7 || board.Rows != 5 || board.Columns != 8 {
		t.Errorf("got %+v", board)
	}
}

func TestRuleSetIgnoresLooks(t *testing.T) {
	for text, want := range map[string]string{
		"palette.red = '#000000'\nboard.colors = 5": "",
		"clock.seconds = 90.0":                      "clock.seconds=90",
		"board.rows = 9\nswap.ms = 100":             "board.rows=9 swap.ms=100",
	} {
		if got := gamefile.RuleSet(gametest.Setup(t, text).Rules); got != want {
			t.Errorf("%q is the rule set %q, want %q", text, got, want)
		}
	}
}

// The default files are their own printed form, so their comments come from
// the declarations and cannot go stale.
func TestDefaultFilesAreCurrent(t *testing.T) {
	for _, g := range games.All {
		checkGenerated(t, "assets/tuning/"+g.Name+".toml", write.Reference(g))
	}
}
