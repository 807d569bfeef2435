package bot_test

import (
	"os"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/lab/bot"
)

func TestTheHintAndTheGreedyBotTakeASureWin(t *testing.T) {
	goalInSight, err := os.ReadFile("../../../testdata/cases/faults/hint-misses-win.toml")
	if err != nil {
		t.Fatal(err)
	}
	// In the first three, another swap makes a Line, which is worth more than a plain match.
	for name, test := range map[string]struct{ text, move string }{
		"by its own match": {string(goalInSight), "swap d2 d3"},
		"by a cascade": {"game = 'journey'\nturns.limit = 1\ngoal.collect.red = 3\nboard.layout = '''" +
			"Y P Y Y _ R _ _\n_ Y O _ _ G _ _\n_ _ _ _ _ G _ _\n_ _ _ _ G B _ _\n_ _ _ _ _ R _ _\n_ _ _ _ _ R _ _'''", "swap e4 f4"},
		"by a key that falls to its exit": {"game = 'journey'\nturns.limit = 1\ngoal.collect = { key = 1 }\nboard.layout = '''" +
			"Y P Y Y _ !\n_ Y O _ _ G\n_ _ _ _ G B\n_ _ _ _ _ G'''", "swap e3 f3"},
		"in Blast, with a booster that leaves no super tile": {"game = 'blast'\nscore.target = 81\nturns.limit = 1\n" +
			"board.layout = '''R R R R G B\nR R R R B G\nG B G B G B'''", "booster"},
	} {
		for seed := range int64(5) {
			r := gametest.Deal(t, test.text, seed)
			if hint := r.BestMoves()[0].String(); !strings.HasPrefix(hint, test.move) {
				t.Errorf("%s: the hint is %s, want %s", name, hint, test.move)
			}
			if bot.Greedy.Join(r).Move(); r.Round.Outcome != c.Won {
				t.Errorf("%s: the greedy bot played %s, and the round is %s", name, r.Log[0].Command, r.Round.Outcome)
			}
		}
	}
}
