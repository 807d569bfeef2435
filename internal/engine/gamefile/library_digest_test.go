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
		"modern-classic-open": "",
		"modern-classic-showroom": "",
		"modern-journey-open": "",
		"modern-journey-showroom": "",
		"tap-classic-open": "",
		"tap-classic-showroom": "",
		"tap-journey-open": "",
		"tap-journey-showroom": "",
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
