package gamefile_test

import (
	"fmt"
	"strings"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/write"
)

func manyPieces(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "[piece.p%d]\nmark = '+%02x'\nupright = '$%02x'\n", i, i, i)
	}
	return text.String()
}

func TestMeaninglessPiecesAreRefused(t *testing.T) {
	const x, journey = "[piece.x]\nmark = '+'\n", "game = 'journey'\n"
	for text, want := range map[string]string{
		x + "made_by = ['six']":                                             `f:3: piece.x.made_by cannot be "six"`,
		x + "blast = { shape = 'round' }":                                   `f:3: piece.x.blast.shape cannot be "round"`,
		x + "[piece.x.blast]\nradius = 1\nfuse = 3":                         `f:5: unknown key piece.x.blast.fuse; did you mean "fuse_ms"?`,
		x + "shoots = { toward = ['up'], width = 2 }":                       "f:3: piece.x.shoots has a width of 2",
		x + "shoots = { toward = ['up_left'], width = 3 }":                  "f:3: piece.x.shoots has a width, which a diagonal",
		x + "shoots = {}":                                                   "f:3: piece.x.shoots needs a direction",
		x + "fixed = 1":                                                     "f:3: piece.x.fixed must be true or false",
		x + "made_by = ['four']\n[piece.y]\nmark = '$'\nmade_by = ['four']": "f:6: piece.y.made_by: four is claimed twice",
		x + "combines = [['line', 'bomb'], ['bomb', 'line']]":               "f:3: piece.x.combines: bomb with line is claimed twice",
		x + "combines = ['line', 'bomb']":                                   "f:3: piece.x.combines must be a list of pairs",
		x + "fixed = true\ncombines = [['x', 'line']]":                      "f:4: piece.x.combines: x combines x, which cannot be swapped",
		x + "becomes = 'gem'":                                               "f:3: piece.x.becomes: x has no colour to give to gem",
		x + "floor = true\nbecomes = 'gem'":                                 "f:4: piece.x.becomes: x becomes gem, but only one of the two is a floor",
		x + "cargo = true\nfloor = true":                                    "cannot have both floor and cargo",
		x + "fixed = true\nfalls_in = { percent = 5 }":                      "f:4: piece.x.falls_in: x cannot have both fixed and falls_in",
		x + "falls_in = { max = 5 }":                                        "f:3: piece.x.falls_in: it needs a percent",
		x + "look = { picture = 'starr' }":                                  `did you mean "star"?`,
		x + "becomes = 'y'\n[piece.y]\nblast = {}":                          "f:3: piece.x.becomes: y needs a mark",
		"[piece.x]\nmade_by = ['four']":                                     "f:2: piece.x.made_by: x needs a mark",
		"[piece.red]":                                                       "f:1: a piece cannot be named red",
		"[piece.x]\nmark = 'go'":                                            "f:2: piece.x.mark cannot be \"go\", which starts with a colour's letter",
		"[piece.x]\nmark = '?'":                                             "which board text uses itself",
		"[piece.x]\nmark = '++++'":                                          "one to three characters",
		"[piece]\nmark = '+'":                                               "f:2: piece.mark must be a table of components",
		manyPieces(199):                                                     "over the limit of 200 pieces",
		"game = 'lines'\n[piece.x]":                                         "f:2: lines has no table [piece]",
		"board.weights = [1, 2]":                                            "f:1: board.weights: there are 2 weights for 5 colors",
		"board.weights = [1, 1, 0, 0, 0]":                                   "at least 3 colours",
		"board.weights = [1, 1.5]":                                          "has an item that must be a whole number",
		"goal.stars = [9, 8]":                                               "f:1: goal.stars: it needs two scores",
		"[goal.collect]\nred = 5\nwhite = 1":                                "f:3: goal.collect.white: the level has no white",
		"level.name = { de = 'Garten' }":                                    "unknown key level.name.de",
		journey + "board.refill = '# . . . . . . .'":                        "f:2: board.refill: # at a1 is crate, which is fixed",
		journey + "board.layout = '''\n? ? ?\n? % ?'''":                     "f:4: board.layout: % at b2 is moss, which belongs in board.floor",
		journey + "board.floor = '#'":                                       "is crate, which is no floor",
		journey + "board.floor = '% %'":                                     "f:2: board.floor: it is 2×1, but the board is 8×8",
		journey + "board.layout = '''? _ ?\n_ ? _'''":                       "f:2: board.layout: no board with a move can be dealt",
	} {
		f, err := gamefile.Parse("f", []byte(text))
		if err == nil {
			_, err = replay.Open(f)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives %v, want %q", text, err, want)
		}
	}
}

func TestTwoHundredPiecesCanAllLieUpright(t *testing.T) {
	gametest.Play(t, "board.layout = '$c5 +c5 R R G R'\nexpect.board = '$C5 +C5 R R G R'\n"+manyPieces(198))
}

func TestALaterFileReplacesAPiecesKeysOneByOne(t *testing.T) {
	setup, err := gamefile.Load("",
		gametest.File(t, "piece.x = { mark = '+', colored = true, made_by = ['four', 'five'], blast = { radius = 2, fuse_ms = 0 }, zap = {} }"),
		gametest.File(t, "piece.x = { blast = { radius = 3 }, zap = false }\npiece.line.made_by = ['four']\npiece.bomb = false"))
	if err != nil {
		t.Fatal(err)
	}
	printed := write.Replay(setup.Rules, 1, nil, gamefile.Expect{Score: new(0)})
	if want := "[piece.x]\nmark = \"+\"\ncolored = true\nmade_by = [\"five\"]\nblast = { radius = 3, shape = \"square\" }\n\n"; !strings.Contains(string(printed), want) {
		t.Errorf("want\n%s\nin\n%s", want, printed)
	}
	if again := gametest.Setup(t, string(printed)); !gamefile.SamePieces(again.Rules, setup.Rules) || again.Pieces.Named("bomb") != nil {
		t.Error("the saved file has other pieces")
	}
}

func TestAFileIsWrittenInTheOldestFormatThatHoldsIt(t *testing.T) {
	for text, want := range map[string]int{
		"": 1, "bomb.radius = 2\nline.enabled = false": 1, "game = 'blast'\nturns.limit = 9": 1, "game = 'reborn'\nstone.max = 1": 1,
		"turns.limit = 9": 2, "level.name = 'A'": 2, "piece.bomb.blast = { radius = 2 }": 2, "game = 'journey'": 2,
		"board.layout = 'R R G R ?'": 2, "board.layout = 'R R G R _'": 2, "board.layout = 'R R G R B*'": 1,
	} {
		saved := string(replay.Save(gametest.Deal(t, text, 1)))
		if !strings.HasPrefix(saved, fmt.Sprint("format = ", want)) || strings.Contains(saved, "[piece.") != (want == 2) {
			t.Errorf("%q is saved as\n%s", text, saved)
		}
	}
}
