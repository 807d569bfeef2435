package site_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"gemfall/internal/view/gfx"
	"gemfall/internal/view/probe"
)

// fingers sends a touch event that has a finger at each place.
func (v *visit) fingers(kind input.DispatchTouchEventType, places ...gfx.Vec) {
	v.Helper()
	points := []*input.TouchPoint{}
	for id, at := range places {
		points = append(points, &input.TouchPoint{X: float64(at.X) / v.density, Y: float64(at.Y) / v.density, ID: new(float64(id + 1))})
	}
	if _, err := chromedp.Call(v.tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}); err != nil {
		v.Fatal(err)
	}
}

// keeps presses a key, and reports whether the game kept it from the browser.
func (v *visit) keeps(key string, ctrl bool) bool {
	v.Helper()
	v.frames()
	options := `{key: "` + key + `", code: "` + key + `", bubbles: true, cancelable: true, ctrlKey: ` + strconv.FormatBool(ctrl) + `}`
	return v.eval(`document.querySelector("canvas").dispatchEvent(new KeyboardEvent("keydown", `+options+`))`) == "false"
}

func TestFingersBackAndF5InTheBrowser(t *testing.T) {
	const start, move, end = input.DispatchTouchEventTypeTouchStart, input.DispatchTouchEventTypeTouchMove, input.DispatchTouchEventTypeTouchEnd
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.open("?game=mines&preset=expert&seed=1")
	v.phone()
	v.click("play")
	side := func(s probe.State) float64 { return float64(s.Cells[0][1].Sub(s.Cells[0][0]).Len()) / v.density }
	closed := func(s probe.State) bool { return strings.Trim(strings.Join(s.Board, ""), "# ") == "" }
	dealt := v.until("the deal", func(s probe.State) bool { return s.Ready })
	if side(dealt) < 44 {
		t.Errorf("Expert opens with cells of %v px", side(dealt))
	}
	v.photograph("expert-zoomed")

	middle, apart := dealt.Sight.Centre(), gfx.V(80, 0)
	v.fingers(start, middle, middle.Add(apart))
	v.fingers(end)
	v.fingers(start, middle.Sub(apart), middle.Add(apart))
	v.fingers(move, middle.Sub(apart.Times(1.5)), middle.Add(apart.Times(1.5)))
	v.fingers(end)
	pinched := v.until("larger cells", func(s probe.State) bool { return side(s) > 1.3*side(dealt) })
	if later := v.until("a tick", func(s probe.State) bool { return s.Ready && s.Tick > pinched.Tick+5 }); !closed(later) {
		t.Errorf("two fingers changed the field:\n%s", strings.Join(later.Board, "\n"))
	}
	v.fingers(start, gfx.V(4, middle.Y)) // a thumb on the edge
	v.fingers(start, gfx.V(4, middle.Y), middle)
	v.fingers(end)
	v.until("a move beside the thumb", func(s probe.State) bool { return !closed(s) })

	if v.keeps("F5", false) || v.keeps("s", true) {
		t.Error("the game keeps F5 or Ctrl+S from the browser")
	}
	if v.keeps("F3", false); !v.keeps("F5", false) {
		t.Error("F5 would reload under the inspector")
	}
	v.until("a frozen round", func(s probe.State) bool { return says(s, "Frozen") })

	v.click("pause")
	v.click("settings")
	v.screen("settings")
	v.click("back") // the history must lose an entry too
	v.screen("menu")
	v.await("the history to follow", func() bool { return v.eval("history.state") == "1" })
	v.click("resume")
	for depth, want := range []string{"menu", "title"} {
		v.await("an entry for each screen", func() bool { return v.eval("history.state") == []string{"2", "1"}[depth] })
		v.eval("history.back()")
		v.screen(want)
	}
	if state := v.eval("history.state"); state != "0" {
		t.Errorf("the Main Menu is at entry %s, so Back would not leave the page", state)
	}
}
