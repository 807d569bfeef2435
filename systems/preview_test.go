package systems_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/lab/bot"
	"gemfall/systems"
)

// The Previewer's shortcut is a fast path beside the trial, so the two must agree.
func TestTheShortcutForeseesWhatATrialDoes(t *testing.T) {
	texts := []string{"", "game = 'journey'\nboard.colors = 4", "game = 'blast'", "game = 'reborn'\nwild = { from_level = 1, percent = 10 }"}
	for seed := range uint64(80) {
		texts = append(texts, gametest.RandomLevel(rand.New(rand.NewPCG(seed, 0))))
	}
	compared := 0
	for _, text := range texts {
		setup, err := gamefile.Load("", gametest.File(t, text))
		if err != nil {
			continue
		}
		r, err := setup.Deal(1)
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
	text := fmt.Sprint(preview.Bonuses)
	for _, e := range preview.Destroyed {
		text += fmt.Sprint(" ", e.Cell, e.Token, e.Piece.Name)
	}
	return text
}
