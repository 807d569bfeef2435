package ui_test

import (
	"testing"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/ui"
)

func TestACaptionLeavesNoLastWordAlone(t *testing.T) {
	const text = "Five in a row makes a prism. Swap it to take a whole colour."
	room := gfx.Rect{W: ui.Body.Width(text), H: 300}
	if c, fits := ui.NewCaption(text, room, ui.Body, ui.Body.Size); !fits || c.Rect.W > 0.75*room.W || c.Rect.H > 4*ui.Body.Size {
		t.Errorf("two even lines would not take %v of %v", c.Rect, room)
	}
}
