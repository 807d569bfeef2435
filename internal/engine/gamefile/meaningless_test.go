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

// Each file is at fault in the line that ends in #.
func TestMechanicsWithNoMeaningAreRefused(t *testing.T) {
	const (
		holed = "[board]\nlayout = '''\n? ? ? ?\n? _ ? .\n? ? ? ?'''\n"
		x     = "[piece.x]\nmark = '+'\n"
		big   = x + "fixed = true\nsize = [2, 2]\n"
		block = "[board]\nlayout = '''\n+ + ? ?\n+ + ? ?\n? ? ? ?'''\n"
		chain = "[piece.chain]\nmark = '='\ncover = {}\n"
		jam   = x + "floor = true\npaints = true\n"
	)
	for _, test := range [][2]string{
		{holed + "flow = '''\nv v v v\nv ? v v\nv < v < #\n'''", "both lead into"},
		{holed + "flow = '''\nv v v v\nv v v v\nv v > < #\n'''", "both lead into"},
		{holed + "flow = '''\n> < v v #\nv v v v\nv v v v\n'''", "circle"},
		{holed + "flow = '''\nv v v v\nv v x v #\nv v v v\n'''", `at c2 is no way`},
		{holed + "flow = 'v v' #", "it is 2×1, but the board is 4×3"},
		{holed + "portals = [\n'c3 d1',\n'a3 a1', #\n]", "circle"},
		{holed + "portals = [\n'a3 c1',\n'a3 d1', #\n]", "two portals start at a3"},
		{holed + "portals = [\n'a3 c1',\n'd3 c1', #\n]", "two portals end at c1"},
		{holed + "portals = ['a1 a1'] #", "circle"},
		{holed + "portals = ['b2 a1'] #", "b2 is a void"},
		{holed + "sources = ['a1']\nportals = ['c3 a1'] #", "which is a source"},
		{holed + "sources = [\n'a1',\n'b2', #\n]", "b2 is a void"},
		{holed + "sources = ['z9'] #", "off the board"},
		{holed + "exits = ['b2'] #", "b2 is a void"},
		{holed + "exits = ['a2'] #", "leads on to a3"},
		{holed + "walls = ['a1 b2'] #", "share no side"},
		{holed + "walls = ['a1'] #", "must be written like"},
		{holed + "belts = [\n'a1 b1',\n'c1 b1', #\n]", "b1 is on a belt twice"},
		{holed + "belts = ['a1 b2'] #", "b2 is a void"},
		{chain + holed + "cover = '''\n. . . .\n. = . . #\n. . . .\n'''", "over a void"},
		{chain + holed + "cover = '''\n. . . .\n. . . = #\n. . . .\n'''", "over an empty cell"},
		{chain + big + block + "cover = '''\n. . . .\n. = . . #\n. . . .\n'''", "over a large piece"},
		{chain + "[board]\nlayout = '''\n? ? ? ?\n? = ? ? #\n'''", "belongs in board.cover"},
		{big + block + "belts = ['b2 c2'] #", "large piece"},
		{big + "[board]\nlayout = '''\n? ? ? ?\n+ + + ? #\n+ + + ?\n'''", "whole block"},
		{x + "size = [2, 2] #", "needs fixed"},
		{x + "fixed = true\nsize = [2] #", "two numbers"},
		{x + "fixed = true\nspreads = true\nsize = [2, 2] #", "only a layout"},
		{x + "fixed = true\nmade_by = ['square']\nsize = [2, 2] #", "only a layout"},
		{big + "[piece.y]\nplaces = { piece = 'x' } #", "only a layout"},
		{big + "[piece.y]\nmark = '!'\nbecomes = 'x' #", "another size"},
		{big + "[piece.y]\nmark = '!'\ntimer = { moves = 1, becomes = 'x' } #", "another size"},
		{x + "colored = true\nlasts = true #", "stand for ever"},
		{x + "matches = { any = true }\nhit_by = ['bonus'] #", "stand for ever"},
		{chain + "hit_by = ['red'] #", "stand for ever"},
		{x + "hit_by = ['own_color'] #", "no colour for own_color"},
		{x + "hit_by = ['blast'] #", "blast"},
		{x + "cargo = true\non_click = true #", "both cargo and on_click"},
		{x + "fixed = true\non_click = true\n[piece.y]\ncombines = [['x', 'bomb']] #", "cannot be swapped"},
		{x + "timer = { fires = 'bomb' } #", "number of moves"},
		{x + "timer = { moves = 2, recolor = true } #", "no colour for recolor"},
		{x + "timer = { moves = 2, fires = 'bom' } #", `no piece "bom"`},
		{chain + x + "timer = { moves = 2, becomes = 'chain' } #", "is a cover"},
		{x + "seeks = { fires = 'y' } #\n[piece.y]\nseeks = { fires = 'x' }", "never end"},
		{x + "places = { count = 2 } #", "needs a piece"},
		{x + "places = { piece = 'y' } #\n[piece.y]\nloses = true", "needs a mark"},
		{jam + "[piece.y]\nzap = { piece = 'x' } #", "never the top"},
		{x + "paints = true #", "needs floor"},
		{x + "becomes = ['y'] #\n[piece.y]\nmark = '!'\nbecomes = ['z', 'x']\n[piece.z]\nmark = '%'", "circle"},
		{x + "falls_in = { percent = 5, at = ['a2'] } #", "a2 is no source"},
		{x + "[board]\nlayout = '''\n? ? ? ?\n? +{2} ? ? #\n'''", "neither hits nor a timer"},
		{x + "hits = 2\n[board]\nlayout = '''\n? ? ? ?\n? +{0} ? ? #\n'''", "unknown token"},
		{x + "lasts = true\n[goal]\nclear = ['x'] #", "never be cleared"},
		{jam + "[goal]\nclear = ['x'] #", "never be cleared"},
		{x + "hit_by = []\n[goal]\nclear = ['x'] #", "no hit counts"},
		{x + "hit_by = []\nspreads = true\n[goal]\ncollect = { x = 1 } #", "no hit counts"},
		{x + "floor = true\n[goal]\nfill = ['x'] #", "does not paint"},
		{jam + "[goal]\nfill = ['x'] #", "no x to paint with"},
		{"[piece.y]\nloses = true\n[goal]\ncollect = { y = 1 } #", "nothing fires it"},
		{"[tools]\nhamer = 1 #", `no piece "hamer"`},
		{x + "[tools]\nx = 1 #", "does nothing"},
		{"[gravity]\ndirection = 'up' #", "board.flow"},
		{"[gravity]\nblockers = 'slid' #", "slide"},
		{"use = 'modren' #", "modern"},
	} {
		before, _, _ := strings.Cut(test[0], " #")
		place := fmt.Sprintf("bad.toml:%d:", 1+strings.Count(before, "\n"))
		f, err := gamefile.Parse("bad.toml", []byte(strings.Replace(test[0], " #", "", 1)))
		if err == nil {
			_, err = gamefile.Load("", f)
		}
		if err == nil || !strings.HasPrefix(err.Error(), place) || !strings.Contains(err.Error(), test[1]) {
			t.Errorf("%s\ngives %v, and not %s %s", test[0], err, place, test[1])
		}
	}
}

func TestMechanicsAreReadAsPeopleTypeThem(t *testing.T) {
	const clean = `match.by = "swap"
gravity.blockers = "slide"
tools = { hammer = 2 }
goal = { fill = ["jam"] }
moves = ["use hammer a1", "tap c3"]
piece.hammer = { blast = { radius = 0 }, places = { piece = "egg", where = "beside" } }
piece.jam = { mark = "%", floor = true, paints = true }
piece.egg = { mark = "e", hits = 3, hit_by = ["bonus", "red"], on_click = true, timer = { moves = 1, fires = "hammer", becomes = "egg" }, falls_in = { percent = 50, at = ["a1"] } }
piece.bird = { mark = "+", seeks = { fires = "hammer" }, zap = { piece = "egg" }, becomes = ["egg", "egg"] }
[board]
layout = "? ? ? ?\n? ? ? +\n? ? e{2} ?"
floor = "% . . .\n. . . .\n. . . ."
flow = "v v v v\nv v v v\nv v v v"
walls = ["c1 d1"]
belts = ["a3 b3 d3"]
sources = ["a1", "b1"]`
	typed := "\ufeff" + strings.NewReplacer(
		"\n", "\r\n", `"swap"`, `"Swap"`, "slide", "Slide", "{ hammer", "{ Hammer", `"hammer"`, `" HAMMER"`, "use hammer a1", "Use Hammer A1", `"jam"`, `"Jam"`,
		`"egg"`, `"Egg"`, "beside", "Beside", "bonus", "Bonus", `"a1"`, `" A1 "`, "e{2}", "E{2}", "v v", "V  v", "c1 d1", "D1,c1", "a3 b3 d3", "A3, B3,\td3",
	).Replace(clean)
	if got, want := fmt.Sprint(gametest.Play(t, typed).Board), fmt.Sprint(gametest.Play(t, clean).Board); got != want {
		t.Errorf("it ends as %s, and not as %s", got, want)
	}
}

func TestEachMechanicAloneMakesAFileFormat3(t *testing.T) {
	written := func(text string) (string, string) {
		return string(replay.Save(gametest.Deal(t, text, 1))), string(write.Short(gametest.Setup(t, text), func(string) bool { return true }))
	}
	const x, board = "[piece.x]\nmark = '+'\n", "[board]\ncolumns = 4\nrows = 2\n"
	for _, text := range []string{
		"gravity.blockers = 'stop'", "match.by = 'tap'", "tools.bomb = 1", "board.walls = ['a1 a2']", "board.portals = ['a8 b1']",
		"board.sources = ['a1']", "board.exits = ['a8']", "board.belts = ['a1 b1']", board + "flow = '''^ ^ ^ ^\n^ ^ ^ ^'''",
		board + "refill = '? R R R'", board + "layout = '''? ? . ?\n? ? ? ?'''", "goal.collect.y = 1\npiece.y.combines = [['line', 'line']]",
		x + "cover = {}", x + "hits = 2", x + "hit_by = []", x + "lasts = true", x + "tinted = true", x + "stops_shots = true",
		x + "fixed = true\nsize = [1, 2]", x + "floor = true\npaints = true", x + "on_click = true", x + "timer = { moves = 1, fires = 'bomb' }",
		x + "made_by = ['square']", x + "made_by_tap = 3", x + "seeks = {}", x + "places = { piece = 'x' }", x + "gives = { moves = 1 }",
		x + "loses = true", x + "zap = { piece = 'x' }", x + "colored = true\nbecomes = ['gem', 'bomb']", x + "falls_in = { percent = 1, at = ['a1'] }",
	} {
		if saved, short := written(text); !strings.HasPrefix(saved, "format = 3") || !strings.HasPrefix(short, "format = 3") {
			t.Errorf("%q is not written as format 3", text)
		}
	}
	for _, text := range []string{"", "game = 'journey'", "gravity.blockers = 'pass'\nboard.walls = []\ntools.bomb = 0", x + "colored = true\nbecomes = ['gem']\nzap = {}"} {
		if saved, short := written(text); strings.Contains(saved+short, "format = 3") {
			t.Errorf("%q is written as format 3", text)
		}
	}
}
