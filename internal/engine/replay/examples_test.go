package replay_test

import (
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/bot"
)

// An example's own moves and [expect] hold, which shows the puzzle winnable.
func TestExamplesCanBePlayed(t *testing.T) {
	eachFile(t, "../examples/*.toml", func(t *testing.T, _ string, data []byte) {
		gametest.Play(t, string(data))
		r := gametest.Deal(t, string(data), 1)
		if gamefile.RuleSet(r.Rules) == "" || !bot.Greedy.Join(r).Move() {
			t.Error("it should change the rules, and offer a move")
		}
	})
}
