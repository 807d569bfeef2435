//go:build !js

package input

import (
	"testing"

	"gemfall/internal/view/gfx"
)

func TestATrackpadScrollsAsFarAsTheFingersWent(t *testing.T) {
	const density = 2
	if by := scrolled("darwin", gfx.V(0, -3), density); by != gfx.V(0, 30*density) { // Ebitengine gives a tenth of the points
		t.Errorf("30 points scroll by %v", by)
	}
	if by := scrolled("windows", gfx.V(0, -1), density); by != gfx.V(0, notch*density) {
		t.Errorf("a notch scrolls by %v", by)
	}
}
