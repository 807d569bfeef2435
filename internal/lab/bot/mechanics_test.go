package bot_test

import (
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

// No bot has heard of these.
const strangers = `
[piece]
rock = { mark = "#r", fixed = true, brittle = true, hits = 2 }
well = { mark = "#w", fixed = true, brittle = true, lasts = true }
net = { mark = "=n", cover = { holds = true } }
moss = { mark = "%m", floor = true }
ink = { mark = "%i", floor = true, paints = true }
nut = { mark = "!n", cargo = true }
fuse = { mark = "+f", colored = true, timer = { moves = 30, fires = "bang" } }
spark = { mark = "+s", colored = true, timer = { moves = 1, becomes = "short" } }
short = { mark = "+h", colored = true, timer = { moves = 1, fires = "bang" } }
bang = { loses = true }
trap = { mark = "+t", colored = true, loses = true }
gift = { mark = "+g", colored = true, gives = { moves = 2 } }
pop = { mark = "+p", on_click = true, made_by_tap = 5, blast = { radius = 1, fuse_ms = 0 } }
double = { combines = [["pop", "pop"]], blast = { radius = 1, fuse_ms = 0 } }
`

// twoMoves has two swaps. The left one makes three, and the right one four, which
// is better unless a test gives the left one a reason.
const (
	twoMoves    = "R R G _ B B Y B\nY O R _ O P B O\n"
	left, right = "swap c1 c2", "swap g1 g2"
)

func TestTheHintAndTheKeenBotsUnderstandComponents(t *testing.T) {
	const bare, far = "\n. . . . . . . .", "goal.collect.purple = 50\n"
	board := func(rows string) string { return "board.layout = '''" + rows + "'''\n" }
	first := func(token string) string { return board(token + twoMoves[1:]) }
	for name, test := range map[string]struct {
		text, want string
		// plainly says that the move is right whatever follows, so the planner must make it too.
		plainly bool
	}{
		"with no reason":             {text: far + board(twoMoves), want: right},
		"defuses at the last moment": {far + first("R+f{1}"), left, true},
		"defuses through a change":   {text: far + first("R+s"), want: left},
		"lets a long timer be":       {text: far + first("R+f"), want: right},
		"defuses the nearer timer":   {far + board("R+f{1} R G _ B+f{3} B Y B\nY O R _ O P B O"), left, true},
		"avoids what loses":          {far + board("R R G _ B+t B Y B\nY O R _ O P B O"), left, true},
		"takes moves that are given": {text: far + first("R+g"), want: left},
		"wears a wanted piece":       {text: "line.enabled = false\ngoal.clear = ['rock']\n" + board("R R G _ B B Y B\n#r O R _ O P B O"), want: left},
		"collects what lasts":        {text: "line.enabled = false\ngoal.collect.well = 5\n" + board("R R G _ B B Y B\n#w O R _ O P B O"), want: left},
		"paints":                     {text: "goal.fill = ['ink']\nboard.floor = '''%i . . . . . . ." + bare + "'''\n" + board(twoMoves), want: left},
		"uncovers a wanted floor": {text: "line.enabled = false\ngoal.clear = ['moss']\nboard.floor = '''%m . . . . . . ." + bare + "'''\n" +
			"board.cover = '''=n . . . . . . ." + bare + "'''\n" + board(twoMoves), want: left},
		"digs toward a wanted floor": {text: "line.enabled = false\ngravity.blockers = 'stop'\ngoal.clear = ['moss']\nboard.floor = '''. . . . . . . ." + bare + "\n%m . . . . . . .'''\n" +
			board("R R G _ B B Y B\n#r O R _ #r P B O\n. _ _ _ . _ _ _"), want: left},
		"digs ahead of cargo": {text: "line.enabled = false\ngravity.blockers = 'stop'\ngoal.collect.nut = 1\n" +
			board("!n _ _ _ _ _ _ _ _\n#r R R G _ B B Y B\n_ Y O R _ #r P B O"), want: "swap d2 d3"},
		"drops only cargo that has an exit": {text: "line.enabled = false\ngoal.collect.nut = 2\nboard.exits = ['a3']\n" +
			board("!n _ _ _ !n _ _ _\n"+twoMoves), want: "swap c2 c3"},
		"drops cargo through a portal": {text: "line.enabled = false\ngoal.collect.nut = 1\nboard.portals = ['i1 a1']\n" +
			board("R R G _ B B Y B !n\nY O R _ O P B O _"), want: left},
		"steers cargo toward an exit": {text: "goal.collect.nut = 1\nboard.exits = ['c3']\n" +
			board("G R O Y\nR !n R P\nG R Y O\n_ R _ _"), want: "swap b2 c2"},
		"taps the group that leaves a bonus": {text: "match.by = 'tap'\ngoal.collect.red = 50\n" + board("R R _ B B B B B"), want: "tap d1"},
		"keeps a bonus that would do little": {text: "match.by = 'tap'\n" + far + board("R R R _ B +p Y\n_ _ _ _ _ G _"), want: "tap a1"},
		"combines bonuses":                   {text: "match.by = 'tap'\n" + far + board("G +p Y _ +p +p B\n_ B R _ _ _ _"), want: "tap f1"},
		"fires what a goal collects":         {text: "match.by = 'tap'\ngoal.collect.double = 3\n" + board("R R R R _ +p +p"), want: "tap f1 or tap g1"},
	} {
		t.Run(name, func(t *testing.T) {
			bots := []*bot.Bot{bot.Greedy}
			if test.plainly {
				bots = append(bots, bot.Planner)
			}
			for _, b := range bots {
				r := gametest.Deal(t, "game = 'journey'\nturns.limit = 40\n"+test.text+strangers, 1)
				if len(r.Moves()) < 2 {
					t.Fatalf("there is no choice: %v", r.Moves())
				}
				chosen, _ := b.Join(r).Choose()
				for _, move := range append(r.BestMoves(), chosen) {
					if !slices.Contains(strings.Split(test.want, " or "), move.String()) {
						t.Errorf("the hints are %v and %s plays %s, want %s", r.BestMoves(), b.Name, chosen, test.want)
					}
				}
			}
		})
	}
}

func TestTheBotsRankBySkillWhereTheyMustDig(t *testing.T) {
	for name, level := range map[string]string{
		"swapping": "turns.limit = 14\n" + gametest.DozenCrates,
		"modern":   "use = 'modern'\nturns.limit = 11\n" + gametest.DozenCrates,
		"tapping":  "use = 'tap'\nturns.limit = 22\n" + gametest.DozenCrates,
	} {
		setup := gametest.Setup(t, "game = 'journey'\ngoal.clear = ['block']\n"+level)
		var rates []float64
		for _, b := range bot.All {
			rates = append(rates, *measure(t, b, setup, 60).WinRate)
		}
		if t.Log(name, rates); !slices.IsSorted(rates) || len(slices.Compact(slices.Clone(rates))) < len(rates) {
			t.Errorf("%s: %v win %v", name, bot.Names(), rates)
		}
	}
}

func TestASimulationEndsThoughAPieceFeedsTheBot(t *testing.T) {
	const feeder = "match.by = 'tap'\nboard.layout = 'F _ R G B'\npiece.feeder = { mark = 'F', on_click = true, fixed = true, lasts = true, gives = { moves = 1, seconds = 60 } }\n"
	for limits, want := range map[string]int{
		"clock.seconds = 0\nturns.limit = 5": sim.DefaultMaxMoves + 5,
		"clock.seconds = 10":                 sim.DefaultMaxMoves + 10,
		"clock.seconds = 0":                  sim.DefaultMaxMoves,
	} {
		setup := gametest.Setup(t, feeder+limits)
		for _, b := range bot.All {
			g, _, err := sim.Plan{Bot: b}.Play(t.Context(), setup, 1)
			if err != nil || g.Moves != want || g.Outcome != c.Playing {
				t.Errorf("%s with %q: %d moves and %s, %v; want it stopped at %d", b.Name, limits, g.Moves, g.Outcome, err, want)
			}
		}
	}
}
