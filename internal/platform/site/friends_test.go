package site_test

import (
	"strconv"
	"strings"
	"testing"

	"gemfall/internal/view/probe"
)

// fakePad is a standard gamepad, and a count of the frames that are drawn.
const fakePad = `
	window.pad = { index: 0, id: "pad", connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
	navigator.getGamepads = () => (window.plugged ? [pad] : []);
	{ const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements; window.draws = 0; gl.drawElements = function (...args) { draws++; draw.apply(this, args) } }`

// push presses one of the gamepad's buttons until the game has answered.
func (v *visit) push(button int, answered func(probe.State) bool) {
	v.Helper()
	at := "pad.buttons[" + strconv.Itoa(button) + "]"
	v.eval("plugged = true, " + at + " = { pressed: true, value: 1 }")
	v.until("button "+strconv.Itoa(button), answered)
	v.eval(at + " = { pressed: false, value: 0 }")
	v.frames()
}

func (v *visit) runOutTheClock() probe.State {
	v.Helper()
	defer v.hurry()()
	return v.until("the end", func(s probe.State) bool { return s.Screen == "over" && !s.Asleep })
}

func TestARoundIsRacedFromItsLinkInAFreshProfile(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.beforeLoad("navigator.clipboard.writeText = async (text) => { window.copied = text }")
	v.open("?seed=5&lang=en")
	v.click("play")
	v.score()
	theirs := v.runOutTheClock()
	if address := v.eval("location.search"); address != "?lang=en" {
		t.Errorf("the played deal is still in the address: %s", address)
	}
	for _, id := range []string{"ok", "more", "race"} {
		v.click(id)
	}
	v.until("the copy", func(s probe.State) bool { return says(s, "Link copied") })
	fragment := strings.TrimPrefix(v.eval("copied"), v.server.URL+"/some/path/")
	v.eval("requestAnimationFrame = () => {}") // so that it leaves the processor to the friend

	friend := newVisit(t, files(t))
	friend.forbidErrors()
	friend.open("?lang=en" + fragment)
	friend.click("start")
	if end := friend.runOutTheClock(); end.Seed != 5 || !says(end, "Your friend wins the race") {
		t.Errorf("the deal %d ends with %v", end.Seed, end.Items)
	}
	friend.click("ok")
	if card := friend.screen("race"); !says(card, strconv.Itoa(theirs.Score)) || friend.eval("location.hash") != "" {
		t.Errorf("the card lacks %d points, or the link would return on a reload: %v", theirs.Score, card.Items)
	}
}

func TestThePageStopsDrawingAtRestAndWakesForAGamepad(t *testing.T) {
	const south, start = 0, 9
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.beforeLoad(fakePad)
	v.beforeLoad("{ const request = requestAnimationFrame; window.requests = 0; window.requestAnimationFrame = (f) => (requests++, request(f)) }")
	v.open("?game=lines")
	v.eval(`(() => { const now = performance.now.bind(performance), from = now(); performance.now = () => from + 5 * (now() - from) })()`)
	v.await("thirty frames with no drawing", func() bool {
		return v.eval(`(async () => { const before = draws; for (let n = 0; n < 30; n++) await new Promise(requestAnimationFrame); return before > 0 && draws == before })()`) == "true"
	})
	v.await("thirty frames of which the game asks for few", func() bool {
		return v.eval(`(async () => { const before = requests; for (let n = 0; n < 30; n++) await new Promise(requestAnimationFrame); return requests - before - 30 < 20 })()`) == "true"
	})
	v.push(south, func(s probe.State) bool { return s.Screen == "play" })
	v.push(start, func(s probe.State) bool { return s.Screen == "menu" })
}
