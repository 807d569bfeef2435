package scenes_test

import (
	"testing"
	"time"
)

func TestATipStaysUntilTheFirstMove(t *testing.T) {
	p := tuned(t, "game = 'journey'\nturns.limit = 20\nlevel.tip = 'Look first.'")
	p.Ready()
	if p.Wait(20 * time.Second); len(p.Describe().Captions) != 1 {
		t.Fatalf("the tip has gone before any move:\n%s", shown(p))
	}
	p.Do(p.Ready().Best)
	if p.Wait(time.Second); len(p.Describe().Captions) == 0 {
		t.Error("the tip went with the move that it explains")
	}
	if p.Wait(15 * time.Second); len(p.Describe().Captions) != 0 {
		t.Errorf("the tip is still there:\n%s", shown(p))
	}
}
