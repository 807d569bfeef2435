package gamefile_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
)

// The files are a bot's games that name a library and do not copy it, as a
// user's level does. To change how a library plays, add one with a new name.
func TestALibraryNeverChangesAResult(t *testing.T) {
	for name, want := range map[string]string{
		"modern-classic-open":     "995 destroyed, score 20630, c971a324f3cdefd5",
		"modern-journey-open":     "1672 destroyed, score 35450, a4ccf8fadd7b7bb9",
		"modern-journey-showroom": "695 destroyed, score 11860, 3ff7c57368adeb35",
		"tap-classic-open":        "347 destroyed, score 3470, db782ef25dfd790f",
		"tap-journey-showroom":    "257 destroyed, score 3030, 9484debf16e26931",
	} {
		file, err := gamefile.Open("../../../testdata/libraries/" + name + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		result, err := replay.Run(file, true)
		if err != nil {
			t.Fatal(err)
		}
		story, destroyed := fmt.Sprint(result.Outcome, result.Board, result.Cover, result.Floor), gametest.Events(result, c.EventDestroy)
		for _, e := range destroyed {
			story += fmt.Sprintln(e.Tick, e.Cell, e.Token)
		}
		if got := fmt.Sprintf("%d destroyed, score %d, %.8x", len(destroyed), result.Score, sha256.Sum256([]byte(story))); got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
}
