package site_test

import (
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"gemfall/internal/view/probe"
)

// likeAnIPhone takes full screen away, allows the clipboard only inside a
// gesture, and makes sound slow to start.
const likeAnIPhone = `
	delete Element.prototype.requestFullscreen;
	delete Element.prototype.webkitRequestFullscreen;
	window.prompt = (question, text) => (window.prompted = text, null);
	navigator.clipboard.writeText = async (text) => {
		if (window.refusing || window.event?.type !== "pointerup") throw new DOMException("", "NotAllowedError");
		window.copied = text;
	};
	document.execCommand = () => false;
	window.voices = 0;
	window.AudioContext = class extends AudioContext {
		constructor(options) { window.device = super(options) }
		resume() { return super.resume().then(() => new Promise((done) => setTimeout(done, 1000))) }
		createBufferSource() { return voices++, window.voice = super.createBufferSource() }
	};`

// One visit serves them all, as starting the game is most of a test's cost.
func TestAPhoneThatAllowsLittle(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.beforeLoad(likeAnIPhone)
	v.do(chromedp.EmulateViewport(390, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.touch = true
	v.open("?lang=en&game=lines#old")
	step := func(name string, test func()) {
		t.Run(name, func(sub *testing.T) {
			v.T = sub
			defer func() { v.T = t }()
			test()
		})
	}

	step("two quick gestures start the sound without an error", func() {
		v.do(chromedp.KeyEvent("zz"))
		v.await("sound", func() bool { return v.eval("device.state") == "running" })
	})
	step("a gesture resumes suspended sound, each time", func() {
		for _, id := range []string{"play", "pause"} {
			v.eval("device.suspend()")
			v.click(id)
			v.await("sound again", func() bool { return v.eval("device.state") == "running" })
		}
		v.eval("voices = 0")
		v.click("settings")
		v.await("a sound", func() bool {
			return v.eval("voices > 0 && voice.buffer.getChannelData(0).some(x => x > 0.01)") == "true"
		})
	})
	step("full screen is not offered", func() {
		if _, offered := v.screen("settings").Item("fullscreen"); offered {
			v.Error("Settings has it")
		}
		v.do(chromedp.KeyEvent(kb.F11 + kb.Escape))
		v.screen("menu")
	})
	step("a refused copy is not called done", func() {
		v.eval("window.refusing = true")
		v.click("link")
		v.await("the link in a box", func() bool { return v.eval("!!window.prompted") == "true" })
		if says(v.screen("menu"), "Link copied") {
			v.Error("it says that the link was copied")
		}
	})
	step("the link is copied inside the gesture", func() {
		v.eval("window.refusing = false")
		v.click("link")
		seed := v.until("the notice", func(s probe.State) bool { return says(s, "Link copied") }).Seed
		if v.eval(`(link => link.href.startsWith(location.origin + "/some/path/?game=lines&") && !link.hash && link.searchParams.get("seed"))(new URL(copied))`) != strconv.FormatInt(seed, 10) {
			v.Errorf("the link is %s", v.eval("copied"))
		}
	})
}

func TestFullScreenWhereThereIsOne(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.open("")
	for _, id := range []string{"more", "settings", "fullscreen"} {
		v.click(id)
	}
	v.await("full screen", func() bool { return v.eval("!!document.fullscreenElement") == "true" })
}
