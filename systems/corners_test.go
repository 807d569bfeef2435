package systems_test

import (
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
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
