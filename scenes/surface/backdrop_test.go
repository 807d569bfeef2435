package surface

import (
	"testing"

	"gemfall/components/tuning"
)

// A sky is compiled when it is first shown, so a fault in a late chapter's would otherwise wait for a player.
func TestEverySkyCompiles(t *testing.T) {
	for i, name := range tuning.Sceneries {
		if sceneries[i]() == nil {
			t.Errorf("%s has no shader", name)
		}
	}
}
