package systems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
)

func TestAPieceAtItsMostLeavesItsShareToTheNext(t *testing.T) {
	result := gametest.Play(t, `game = "journey"
		piece.key.falls_in = { percent = 100, max = 1 }
		piece.rock.falls_in = { percent = 100, max = 1 }
		board.layout = "R R R W O\nW Y O C W\nP P W P O"`)
	if top := result.Board[0]; strings.Count(top, "!") != 1 || strings.Count(top, "^") != 1 {
		t.Errorf("the refill is %s; want a key and a rock", top)
	}
}

func TestRandomCellsAreNeverDealtIntoARun(t *testing.T) {
	for _, layout := range []string{"? R R ?", "? R R ? R R ?", `R R ?\n_ _ G`} {
		setup, err := gamefile.Load("", gametest.File(t, `board.layout = "`+layout+`"`))
		for seed := int64(1); err == nil && seed <= 20; seed++ {
			if r, err := setup.Deal(seed); err == nil && r.Board.Unmatched {
				t.Errorf("%s is dealt as %q", layout, r.Rows())
			}
		}
	}
}

func TestCargoLeftAtItsExitGoesWithTheNextWave(t *testing.T) {
	result := gametest.Play(t, `game = "journey"
		piece.box = { mark = "+", colored = true, becomes = "key" }
		board.refill = "G G . ."
		board.layout = "O C G Y\nP P O P\nR R R+ Y"`)
	for _, e := range gametest.Events(result, c.EventDestroy) {
		if e.Token == "!" && e.Wave == 2 {
			return
		}
	}
	t.Errorf("no key leaves in wave 2: %+v", result.Events)
}

func TestCargoThatLeavesIsNotHit(t *testing.T) {
	result := gametest.Play(t, `game = "journey"
		moves = ["swap d3 d4"]
		piece.seed = { mark = "+", cargo = true, spreads = true }
		board.refill = ". O P G ."
		board.layout = "+ C W Y O\nP P O P W\nO C + R O\nW R R C W"`)
	if left, spread := strings.Count(result.Board[3], "+"), gametest.Events(result, c.EventSpread); left > 0 || len(spread) != 1 {
		t.Errorf("one should leave and the other spread; the board is %q", result.Board)
	}
}

func TestACombinationIsAWave(t *testing.T) {
	r := gametest.Deal(t, `game = "journey"
		board.layout = "R- G| B Y"
		board.refill = "R R G R"`, 1)
	if gametest.Do(t, r, command("swap a1 b1")); r.Stats.Waves != 1 {
		t.Errorf("%d waves were counted", r.Stats.Waves)
	}
}

func TestASpreadDropsTheSelection(t *testing.T) {
	// The vine has one gem beside it, which is selected while the move's gems fall.
	result := gametest.Play(t, `game = "journey"
moves = ["swap c1 c2", "@12 click e4"]
board.refill = "O W O . . ."
board.layout = "G B R P Y _\nR R Y G B _\nB G P P G _\nY Y B Y R &"`)
	spread, dropped := gametest.Events(result, c.EventSpread), gametest.Events(result, c.EventDeselect)
	if len(spread) != 1 || len(dropped) != 1 || slices.IndexFunc(result.Events, func(e replay.Event) bool { return e.Type == c.EventDeselect }) != len(result.Events)-2 {
		t.Errorf("the selection should go just before its gem does: %+v", result.Events)
	}
}

func TestACombinationStopsASpreader(t *testing.T) {
	const level = `moves = ["swap a1 b1"]
piece.weed = { mark = "+", spreads = true }
piece.pair = { combines = [["weed", "line"], ["line", "line"]] }
board.refill = "O W . ."
board.layout = "%s R- G Y\nB G + P\nY B P G\nB Y G G"`
	for first, want := range map[string]int{"+": 0, "G-": 1} {
		if spread := gametest.Events(gametest.Play(t, fmt.Sprintf(level, first)), c.EventSpread); len(spread) != want {
			t.Errorf("after a combination of %s there are %d spreads, want %d", first, len(spread), want)
		}
	}
}

func TestAColourIsNotCountedWhenItsPieceBecomesAnother(t *testing.T) {
	result := gametest.Play(t, `game = "journey"
goal.collect.red = 10
board.refill = "O . W ."
board.layout = "R R~ R G\nB G Y G\nY B G P"`)
	if result.Goals["red"] != 8 {
		t.Errorf("%d red are still wanted; only two of the three became nothing", result.Goals["red"])
	}
}

func TestASwapThatReturnsReservesNoMove(t *testing.T) {
	result := gametest.Play(t, "turns.limit = 1\nmoves = ['@0 swap a4 b4', '@12 swap c1 c2']"+board("R", "B"))
	if back := gametest.Events(result, c.EventSwapBack); len(back) != 1 || back[0].Tick > 12 || len(gametest.Events(result, c.EventRejected)) > 0 || result.Score == 0 {
		t.Errorf("the last move should be taken while the first swap is on its way back: %+v", result.Events)
	}
}

func TestAMoveThatNeverEndsEndsTheRound(t *testing.T) {
	for name, text := range map[string]string{
		"too many shots at once": `goal.collect.red = 1000000
board = { columns = 64, rows = 64 }
piece.x = { mark = "x", colored = true, falls_in = { percent = 100 }, shoots = { toward = ["left", "right", "up", "down"], width = 31 } }`,
		"too many hits in all": `goal.collect.red = 1000000
board = { columns = 64, rows = 64 }
piece.x = { mark = "x", colored = true, falls_in = { percent = 100 }, blast = { radius = 64 } }`,
	} {
		r := gametest.Deal(t, "game = 'journey'\n"+text, 1)
		for n := 0; n < 25 && !r.Ended(); n++ {
			gametest.Do(t, r, r.Moves()[0])
		}
		if r.Round.Why != c.ReasonRunaway || r.Round.Outcome != c.Lost {
			t.Errorf("%s: it is %s, for %q", name, r.Round.Outcome, r.Round.Why)
		}
	}
}
