package looks_test

import (
	"fmt"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/view/looks"
)

// A player must be able to tell what a piece does, so no two mixes look alike.
func TestEachComponentChangesThePicture(t *testing.T) {
	seen := map[string]string{}
	for _, keys := range []string{
		"", "colored = true", "fixed = true", "colored = true\nfixed = true", "floor = true", "cargo = true", "brittle = true", "spreads = true",
		"on_swap = true", "zap = {}", "blast = {}", "blast = { radius = 3 }", "blast = { shape = 'diamond' }", "matches = { any = true }",
		"shoots = { toward = ['up'] }", "shoots = { toward = ['up'], width = 3 }", "shoots = { toward = ['up', 'down'] }", "shoots = { toward = ['up_left'] }",
		"colored = true\nbecomes = 'bomb'", "look = { picture = 'stone' }", "look = { color = '#102030' }",
	} {
		setup := gametest.Setup(t, "[piece.x]\nmark = '+'\n"+keys)
		picture := fmt.Sprint(looks.Of(setup.Pieces.Named("x"), 0, &setup.Tuning.Palette))
		if other, ok := seen[picture]; ok {
			t.Errorf("%q looks the same as %q", keys, other)
		}
		seen[picture] = keys
	}
}
