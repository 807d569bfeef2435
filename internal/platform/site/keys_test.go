package site_test

import (
	"fmt"
	"testing"

	"gemfall/internal/board/grid"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/probe"
)

func TestAChosenKeyAndAZoomOutlastAReload(t *testing.T) {
	const field = "?game=mines&preset=expert&seed=1"
	v := newVisit(t, files(t))
	v.forbidErrors()
	semicolon := func(printed string, held bool) {
		v.eval(fmt.Sprintf(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", {key: %q, code: "Semicolon", repeat: %v, bubbles: true}))`, printed, held))
	}
	v.open(field)
	v.click("play")
	dealt := v.until("the deal", func(s probe.State) bool { return s.Ready })
	for _, id := range []string{"zoom", "pause", "help", "keys", "key.left"} {
		v.click(id)
	}
	v.screen("new_key")
	semicolon(";", false)
	v.screen("keys")
	for _, back := range []string{"help", "menu"} {
		v.click("back")
		v.screen(back)
	}
	v.click("resume")
	v.screen("play")
	for n := range 10 {
		semicolon("ж", n > 0) // the same key on a Russian layout, held down
	}
	from, _ := grid.ParseCell(dealt.Cursor)
	left := v.until("the cursor to move", func(s probe.State) bool { return s.Cursor == from.Plus(grid.Left, 10).String() })

	v.open(field)
	v.click("play")
	v.click("resume")
	corner := func(s probe.State) gfx.Vec { return s.Cells[0][0] }
	if again := v.screen("play"); corner(again).Sub(corner(left)).Len() > 1 || corner(left) == corner(dealt) {
		t.Errorf("a1 was dealt at %v, left at %v, and is now at %v", corner(dealt), corner(left), corner(again))
	}
}
