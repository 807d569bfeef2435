package explain_test

import (
	"fmt"
	"testing"

	"gemfall/internal/engine/explain"
)

func TestWhatTheTipNamesLeadsTheCast(t *testing.T) {
	const board = "use = 'modern'\npiece.old_mine = { mark = '$', brittle = true }\nboard.layout = \"? ? ? ?\\n? ? ? ?\\n$ ^ # #2\"\n"
	for _, test := range []struct{ tip, show, want string }{
		{"", "", "old_mine"},
		{"ROCKETS break a rock.", "", "rocket"},
		{"A rock needs a rocket.", "", "rock"},
		{"Make a rocket cross.", "", "rocket_cross"},
		{"Gems make fireflies.", "tap a1", "firefly"},
		{"A strong crate is slow.", "", "crate2"},
		{"There is no honey here, only a crate.", "", "crate"},
		{"Swap two gems.", "swap a1 a2", "gem"},
		{"Swap two gems.", "", "old_mine"},
	} {
		rules := level(t, board+fmt.Sprintf("level = { tip = %q, show = %q }", test.tip, test.show))
		if got := ids(explain.Cast(rules)[:1]); got != test.want {
			t.Errorf("with the tip %q, %s leads, want %s", test.tip, got, test.want)
		}
	}
}
