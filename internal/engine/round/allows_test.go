package round_test

import (
	"fmt"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
)

func TestAShownMoveIsAllowedHoweverItIsWritten(t *testing.T) {
	const swaps = "use = 'modern'\ntools = { hammer = 1, bow = 0 }\nboard.layout = \"R R G\\nB Y R\\nG B _\"\n"
	const taps = "use = 'tap'\nboard.layout = \"R R G\\nB R Y\\nG B G\"\n"
	for level, shows := range map[string]map[string]bool{
		swaps: {
			"swap c1 c2": true, " SWAP  C2 c1": true, "use Hammer a1": true,
			"swap a1 a2": false, "tap c1": false, "use bow a1": false, "use hammer c3": false,
			"": false, "wait 5": false, "swap c1": false, "swap c1 z9": false, "use nothing a1": false,
		},
		taps: {"tap a1": true, "tap b2": true, "click b2": true, "tap c1": false, "swap a1 b1": false},
	} {
		for show, want := range shows {
			r := gametest.Deal(t, fmt.Sprintf("level.show = %q\n%s", show, level), 1)
			if move, ok := gamefile.ShownMove(r.Rules); (ok && r.Allows(move)) != want {
				t.Errorf("%q is read as %q, and should be allowed: %v", show, move, want)
			}
		}
	}
}
