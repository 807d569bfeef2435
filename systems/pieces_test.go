package systems_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/round"
	"gemfall/internal/lab/bot"
	"gemfall/systems"
)

var levels = flag.Int("levels", 400, "how many random levels the property test plays")

// mashed gives commands without waiting for rest, lets the board settle, and
// returns every event.
func mashed(t *testing.T, r *round.Round, seed uint64) (events []c.Event) {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 1))
	for range 25 {
		events = append(events, r.Step(gametest.Mash(r, rng))...)
		for range rng.IntN(25) {
			events = append(events, r.Step()...)
		}
	}
	return append(events, gametest.Settle(t, r)...)
}

func state(r *round.Round) string {
	return fmt.Sprint(r.Rows(), r.RowsOf(c.FloorLayer), r.Round.Score, r.Round.Outcome, r.Progress.MovesLeft, systems.Goals(r.Context))
}

// strangers counts the entities that are not a piece in the cell index.
func strangers(r *round.Round) int {
	n := r.World.Len()
	for _, slot := range slices.Concat(r.Board.Layers[:]...) {
		if slot.Gem != nil {
			n--
		}
	}
	return n
}

func TestRandomPiecesKeepTheRules(t *testing.T) {
	played := 0
	for seed := range uint64(*levels) {
		text := gametest.RandomLevel(rand.New(rand.NewPCG(seed, 0)))
		setup, err := gamefile.Load("", gametest.File(t, text))
		if err != nil {
			continue
		}
		r, err := setup.Deal(int64(seed))
		if err != nil {
			continue
		}
		played++
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { checkLevel(t, setup, r, seed) }) {
			t.Fatalf("with the level\n%s", text)
		}
	}
	if played < *levels*3/4 {
		t.Errorf("only %d of %d levels could be played", played, *levels)
	}
}

func checkLevel(t *testing.T, setup *gamefile.Setup, r *round.Round, seed uint64) {
	before, points, kept := strangers(r), 0, 0
	for _, e := range mashed(t, r, seed) {
		switch e.Type {
		case c.EventDestroy:
			points += 10 * e.Wave
		case c.EventSpare:
			points += 100 * r.Progress.MovesLeft
		case c.EventSwap:
			kept++
		case c.EventSwapBack:
			kept--
		}
	}
	if rows := strings.Join(r.Rows(), "\n"); strings.Contains(rows, ".") || !r.Ended() && len(r.Moves()) == 0 {
		t.Errorf("the board rests with a hole, or with no move:\n%s", rows)
	}
	if points != r.Round.Score || strangers(r) != before {
		t.Errorf("a score of %d for %d points; %d entities besides the pieces, from %d", r.Round.Score, points, strangers(r), before)
	}
	if limit := setup.Tuning.Turns.Limit; limit > 0 && r.Progress.MovesLeft != limit-kept {
		t.Errorf("%d moves are left after %d of %d", r.Progress.MovesLeft, kept, limit)
	}
	gametest.Play(t, string(replay.Save(r)))

	// A world that has been used for another round goes on from a snapshot as this one does.
	used, err := setup.Deal(int64(seed))
	if err != nil {
		t.Fatal(err)
	}
	mashed(t, used, seed+1)
	var snapshot systems.Snapshot
	r.Save(&snapshot)
	used.Restore(&snapshot)
	rested := state(r)
	if r.BestMoves(); state(r) != rested {
		t.Error("a hint changed the round")
	}
	if !slices.Equal(mashed(t, used, seed+2), mashed(t, r, seed+2)) || state(used) != state(r) {
		t.Errorf("restored, it ends as\n%s\nand not as\n%s", state(used), state(r))
	}
	fresh, _ := setup.Deal(int64(seed)) // it was dealt above
	if err := used.Redeal(int64(seed)); err != nil || !slices.Equal(mashed(t, used, seed), mashed(t, fresh, seed)) {
		t.Errorf("a world that is dealt again plays differently (%v)", err)
	}
}

func TestSnapshotsServeEveryGameOfFallingPieces(t *testing.T) {
	for _, text := range []string{"", "game = 'blast'", "game = 'reborn'\nstone = { from_level = 1, percent = 20, max = 60, sink_ms = 3000 }"} {
		r := gametest.Deal(t, text, 1)
		other, _ := round.New(r.Rules, 2) // these always deal
		mashed(t, r, 1)
		var snapshot systems.Snapshot
		r.Save(&snapshot)
		if other.Restore(&snapshot); !slices.Equal(mashed(t, other, 2), mashed(t, r, 2)) {
			t.Errorf("%q goes on differently from its snapshot", text)
		}
	}
}

func TestAHintKnowsAPieceThatAFileHasJustInvented(t *testing.T) {
	r := gametest.Deal(t, `piece.comet = { mark = ">", on_swap = true, shoots = { toward = ["down_right"] } }
board.layout = """
G > Y P O B
B Y P O B Y
R R B R Y P
P O Y B O C
G B P Y G O
O Y G P B Y"""`, 1)
	if best := r.BestMoves(); len(best) != 1 || best[0].String() != "swap a1 b1" {
		t.Errorf("the best moves are %v; only from a1 is the diagonal six cells long", best)
	}
}

func TestLevelRules(t *testing.T) {
	const two = "board.layout = '''G B R P\nR R Y G\nB G P Y\nY P G G\nB Y Y P\nG B P Y'''\nboard.refill = '''W C W C\nO W O W\nC O C O'''\n"
	for name, test := range map[string]struct {
		text    string
		refused c.Reason
		outcome c.Outcome
	}{
		"no more swaps under way than moves": {"turns.limit = 1\nmoves = ['@0 swap c1 c2', '@1 swap d5 d6']", c.ReasonNoTurns, c.Over},
		"none once the goals are met":        {"goal.collect.red = 3\nmoves = ['@0 swap c1 c2', '@12 swap d5 d6']", c.ReasonGoals, c.Won},
		"a lone target refuses none":         {"score.target = 30\nmoves = ['@0 swap c1 c2', '@12 swap d5 d6']", "", c.Won},
		"a goal that it never had":           {"goal.clear = ['bomb']", "", c.Won},
		"the clock loses a level":            {"clock.seconds = 1\ngoal.collect.red = 50\nmoves = ['wait 100']", "", c.Lost},
	} {
		result, refused := gametest.Play(t, two+test.text), c.Reason("")
		for _, e := range gametest.Events(result, c.EventRejected) {
			refused = e.Reason
		}
		if refused != test.refused || result.Outcome != test.outcome {
			t.Errorf("%s: %s, with a refusal for %q", name, result.Outcome, refused)
		}
	}
}

func TestABoardThatCanHaveNoMoveEndsTheRound(t *testing.T) {
	result := gametest.Play(t, "game = 'journey'\ngoal.clear = ['crate']\nboard.layout = '''R G # B\n# # # #\nY P # R'''\nexpect.board = '''R G # B\n# # # #\nY P # R'''")
	if len(result.Events) != 1 || result.Events[0].Reason != c.ReasonStuck || result.Outcome != c.Lost {
		t.Errorf("got %+v", result)
	}
}

func TestACrampedBoardIsGivenItsOnlyMove(t *testing.T) {
	wall := strings.Repeat("? # ? # ? # ? # ?\n# ? # ? # ? # ? #\n", 4)
	for seed := range int64(20) {
		r := gametest.Deal(t, "game = 'journey'\nshuffle.tries = 10\nboard.colors = 8\nboard.layout = '''"+wall+"# # # # # # # # #\n? ? ? ? # # # # #'''", seed)
		if len(r.Moves()) == 0 {
			t.Fatalf("seed %d deals no move", seed)
		}
	}
}

func TestAStandingRunClearsAgainAsWaveOne(t *testing.T) {
	result := gametest.Play(t, "game = 'journey'\nboard.layout = '''R~ R~ R~ G\nB G G Y\nY B P G'''\nboard.refill = 'O W O .'")
	destroyed := gametest.Events(result, c.EventDestroy)
	if len(destroyed) != 6 || result.Score != 60 || destroyed[3].Tick <= 12 {
		t.Errorf("got %+v", destroyed)
	}
}

func TestASwapsOwnRunClearsOverThePieceThatItSetOff(t *testing.T) {
	gametest.Play(t, `moves = ["swap b2 b3"]
piece.x = { mark = "+", on_swap = true }
board.layout = """
G B Y P
R + R G
B R P P
Y P B G"""
board.refill = """
. O . .
W C W ."""
expect.score = 40`)
}

func TestWeightsMakeAColourCommon(t *testing.T) {
	r := gametest.Deal(t, "board = { columns = 40, rows = 40, weights = [2, 1, 1, 1, 0] }", 1)
	text := strings.Join(r.Rows(), " ")
	if red, green := strings.Count(text, "R"), strings.Count(text, "G"); red < green*13/10 || strings.Contains(text, "P") {
		t.Errorf("%d red, %d green and %d purple", red, green, strings.Count(text, "P"))
	}
}

func TestLayersThatKeepFallingInEndTheirCascade(t *testing.T) {
	r := gametest.Deal(t, `clock.seconds = 0
board = { columns = 24, rows = 24, colors = 3 }
piece.x = { mark = "+", colored = true, becomes = "gem", falls_in = { percent = 100 } }`, 1)
	for range 20 {
		gametest.Do(t, r, r.Moves()[0])
	}
	if r.Stats.Gems < 1000 {
		t.Errorf("only %d pieces were destroyed, so this shows no long cascade", r.Stats.Gems)
	}
}

// BenchmarkRestore goes back and forth between two boards that are a few moves apart.
func BenchmarkRestore(b *testing.B) {
	for _, name := range []string{"classic", "journey"} {
		b.Run(name, func(b *testing.B) {
			r := gametest.Deal(b, "game = '"+name+"'", 1)
			var snapshots [2]systems.Snapshot
			player := bot.Greedy.Join(r)
			for i := range snapshots {
				for range 5 {
					player.Move()
				}
				r.Save(&snapshots[i])
			}
			for n := 0; b.Loop(); n++ {
				r.Restore(&snapshots[n%2])
			}
		})
	}
}
