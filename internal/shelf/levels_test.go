package shelf

import (
	"testing"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/replay"
	"gemfall/internal/shelf/store"
)

// Otherwise a win after a reload would count for some former design of its level.
func TestAResumedRoundHasItsLevelsDesign(t *testing.T) {
	for _, level := range pack.Journey().Levels {
		r, err := level.Deal(1)
		if err != nil {
			t.Fatal(err)
		}
		resumed, err := resume(store.Saved{File: replay.Save(r)})
		if err != nil {
			t.Fatal(err)
		}
		if got := levelID("", gamefile.Outline{Tuning: &resumed.Rules.Tuning, Grid: resumed.Rules.Grid}); got != levelID("", level.Outline()) {
			t.Errorf("%s comes back as %+v", level.File, got)
		}
	}
}
