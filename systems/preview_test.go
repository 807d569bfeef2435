package systems_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/bot"
	"gemfall/systems"
)

// everyMechanic is a level on which moves meet covers, wear, paint, timers, taps, walls and a belt.
const everyMechanic = `game = "journey"
turns.limit = 30
goal.fill = ["jam"]
gravity.blockers = "slide"
[board]
colors = 4
walls = ["c3 d3", "f6 f7"]
belts = ["a8 b8 c8"]
layout = """
?  ?   ?   ?   ?  ?   ?   ?
?  ?+t ?   ?+2 ?  ?+c ?   ?+g
?  ?   #m  ?   ?  ?   ?#c ?
?+o ?  ?   ?   ?  ?+l ?   ?
?  +r  ?   ##  ## ?   ?+s ?
?  ?   ?   ##  ## ?   ?   ?+t
#b ?   ?+2 ?   ?  ?   +r  ?
?  ?   ?   ?+o ?  ?   ?   ?"""
cover = """
. . . . . . . .
. . =b . . . . .
=c . . . =h . . .
. . . . . . . =b
. . . . . . . .
. =b . . . . . .
. . . . =c . . .
. . . . . . . ."""
floor = """
. . . %j %j . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . . . . %j %j"""
[piece]
jam = { mark = "%j", floor = true, paints = true }
chain = { mark = "=c", cover = { holds = true } }
honey = { mark = "=h", cover = { holds = true, hides = true }, brittle = true, hits = 2 }
bubble = { mark = "=b", cover = { holds = false } }
bricks = { mark = "#b", fixed = true, brittle = true, hits = 3 }
box = { mark = "#c", fixed = true, brittle = true, tinted = true, hit_by = ["own_color"] }
mailbox = { mark = "#m", fixed = true, brittle = true, lasts = true }
cupboard = { mark = "##", fixed = true, brittle = true, size = [2, 2], hits = 5 }
rocket = { mark = "+r", on_click = true, made_by_tap = 5, shoots = { toward = ["left", "right"] } }
moth = { mark = "+q", on_click = true, made_by = ["square"], seeks = { count = 1 } }
ticking = { mark = "+t", colored = true, timer = { moves = 20, fires = "end" } }
end = { loses = true }
trap = { mark = "+l", colored = true, loses = true }
chameleon = { mark = "+c", colored = true, timer = { moves = 1, recolor = true } }
tough = { mark = "+2", colored = true, hits = 2 }
gift = { mark = "+g", colored = true, gives = { moves = 1 } }
button = { mark = "+o", colored = true, on_click = true }
shield = { mark = "+s", colored = true, stops_shots = true }
`

// The Previewer's shortcut is a fast path beside the trial, so the two must agree.
func TestTheShortcutForeseesWhatATrialDoes(t *testing.T) {
	texts := []string{"", "game = 'journey'\nboard.colors = 4", "game = 'blast'", "game = 'reborn'\nwild = { from_level = 1, percent = 10 }"}
	for seed := range uint64(80) {
		texts = append(texts, gametest.RandomLevel(rand.New(rand.NewPCG(seed, 0))))
	}
	for range 6 { // each is dealt from its own seed
		texts = append(texts, everyMechanic, "match.by = 'tap'\n"+everyMechanic, "use = 'modern'\nboard.colors = 4", "use = 'tap'")
	}
	compared := 0
	for seed, text := range texts {
		setup, err := gamefile.Load("", gametest.File(t, text))
		if err != nil {
			if strings.Contains(text, everyMechanic) || strings.HasPrefix(text, "use") {
				t.Fatal(err)
			}
			continue
		}
		r, err := setup.Deal(int64(seed))
		if err != nil {
			continue
		}
		for player := bot.Random.Join(r); r.Progress.MovesMade < 8 && player.Move() && !r.Ended(); {
			for _, move := range slices.DeleteFunc(r.Moves(), func(move c.Command) bool { return move.Verb == c.VerbBooster || move.Verb == c.VerbShuffle }) {
				slow := systems.NewPreviewer(r.Context)
				slow.AlwaysTry = true
				if got, want := gist(systems.NewPreviewer(r.Context).Of(move)), gist(slow.Of(move)); got != want {
					t.Fatalf("%s on %q: the shortcut gives %s, and a trial %s\n%s", move, r.Rows(), got, want, text)
				}
				compared++
			}
		}
	}
	if compared < 2000 {
		t.Errorf("only %d moves were compared", compared)
	}
}

func gist(preview systems.Preview) string {
	text := fmt.Sprint(preview.Bonuses, preview.Doomed)
	for _, e := range slices.Concat(preview.Destroyed, preview.Others) {
		text += fmt.Sprint(" ", e.Type, e.Cell, e.Token, e.Piece.Name)
	}
	return text
}

// What a player is told of a move must come true, whatever an egg holds or a seeker picks.
func TestWhatIsCertainHappens(t *testing.T) {
	const eggs = `board.colors = 4
board.layout = """
?  ?  ?  ?  ?  ?  ?
?  (e ?  ?  ?  (e ?
?  ?  ?  (e ?  ?  ?
(e ?  ?  ?  ?  ?  (e
?  ?  (e ?  (e ?  ?
?  ?  ?  ?  ?  ?  ?"""
piece.egg.falls_in = { percent = 10, max = 8 }
`
	told, cut := 0, 0
	for seed := range int64(12) {
		for _, text := range []string{"use = 'modern'\n" + eggs, "use = 'tap'\n" + eggs, everyMechanic} {
			r := gametest.Deal(t, text, seed)
			for player := bot.Greedy.Join(r); r.Progress.MovesMade < 15 && !r.Ended(); {
				move, _ := player.Choose()
				sure := systems.NewPreviewer(r.Context).Certain(move)
				promised := slices.Concat(sure.Destroyed, sure.Others)
				if len(sure.Destroyed) < len(systems.NewPreviewer(r.Context).Of(move).Destroyed) {
					cut++
				}
				events := append(slices.Clone(r.Step(move)), gametest.Settle(t, r)...)
				for _, want := range promised {
					if told++; !slices.ContainsFunc(events, func(e c.Event) bool { return e.Type == want.Type && e.Cell == want.Cell && e.Token == want.Token }) {
						t.Fatalf("seed %d, move %d, %s: no %s of %s at %v\n%s", seed, r.Progress.MovesMade, move, want.Type, want.Piece.Name, want.Cell, text)
					}
				}
				if len(promised) == 0 {
					t.Fatalf("seed %d, move %d, %s: nothing is certain", seed, r.Progress.MovesMade, move)
				}
			}
		}
	}
	if told < 2000 || cut < 20 {
		t.Errorf("only %d events were foretold, and chance cut %d moves short", told, cut)
	}
}

func TestABonusThatItsOwnMoveHitsIsForetold(t *testing.T) {
	r := gametest.Deal(t, `game = "journey"
board.layout = """
G Y R G Y B
B R G R R- Y
Y G B Y G B"""`, 0)
	move := c.Command{Verb: c.VerbSwap, Cell: grid.Cell{X: 2}, To: grid.Cell{X: 2, Y: 1}}
	sure := systems.NewPreviewer(r.Context).Certain(move)
	if !slices.ContainsFunc(sure.Destroyed, func(e c.Event) bool { return e.Cell == move.To && !e.Token.IsGem() }) {
		t.Errorf("the new Line lies in the old one's way, and the forecast is %s", gist(sure))
	}
}

func TestAForecastEndsWhereGemsWouldFall(t *testing.T) {
	r := gametest.Deal(t, `game = "journey"
piece.tough = { mark = "+2", colored = true, hits = 2 }
board.layout = """
G   G   R+2 B
R+2 R+2 G   Y
Y   B   Y   B"""`, 0)
	sure := systems.NewPreviewer(r.Context).Certain(c.Command{Verb: c.VerbSwap, Cell: grid.Cell{X: 2}, To: grid.Cell{X: 2, Y: 1}})
	if len(sure.Destroyed) != 3 || len(sure.Others) != 3 {
		t.Errorf("three gems go and three are worn before the fall, but the forecast is %s", gist(sure))
	}
}
