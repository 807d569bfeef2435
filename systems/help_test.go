package systems_test

import (
	"slices"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
)

func TestALevelCanTurnOffTheHelpOfRefills(t *testing.T) {
	// played returns the shuffles and the longest cascade of some random games.
	played := func(text string) (shuffles, longest int) {
		for seed := range int64(30) {
			r := gametest.Deal(t, "game = 'journey'\n"+text, seed)
			for !r.Ended() {
				for _, e := range append(slices.Clone(r.Step(r.Moves()[0])), gametest.Settle(t, r)...) {
					if longest = max(longest, e.Wave); e.Type == c.EventShuffle {
						shuffles++
					}
				}
			}
		}
		return shuffles, longest
	}
	const cramped, lively = "board = { columns = 5, rows = 5, colors = 6 }\n", "board.colors = 4\ncascade.calm_wave = 2\n"
	helped, _ := played(cramped)
	if unhelped, _ := played(cramped + "cascade.keep_move = false"); unhelped <= 2*helped {
		t.Errorf("there are %d shuffles with the help, and %d without", helped, unhelped)
	}
	_, calmed := played(lively)
	if _, wild := played(lively + "cascade.calm = false"); wild <= calmed {
		t.Errorf("the longest cascade has %d waves when calmed, and %d when not", calmed, wild)
	}
}
