//go:build js

package window

import (
	"encoding/json"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
	"gemfall/scenes"
)

// Open shows the game in the page. The page's loader has made window.gemfall,
// which does what is simpler in JavaScript.
func Open(options launch.Options) error {
	global := js.Global()
	page := global.Get("gemfall")
	random := func() float64 { return global.Get("Math").Call("random").Float() } // the page's, which a test can fix
	h, platform := newHost(func() { page.Call("shown") }), common(random)
	h.napping = func(on bool) { page.Call("nap", on) }
	platform.Disk = store.Browser{}
	for languages, i := global.Get("navigator").Get("languages"), 0; i < languages.Length(); i++ {
		platform.Locales = append(platform.Locales, languages.Index(i).String())
	}
	platform.NoFullscreen = !page.Get("hasFullscreen").Bool()
	platform.SetFullscreen = func(on bool) {
		if h.drawn { // a page may fill the screen only on a gesture, so not at launch
			ebiten.SetFullscreen(on)
		}
	}
	platform.Address = page.Get("address").String()
	platform.Copy = func(text string, done func(ok bool)) {
		h.await(page.Call("copy", text), func(ok js.Value) { done(ok.Bool()) })
	}
	platform.Paste = func(done func(text string, ok bool)) {
		h.await(page.Call("paste"), func(text js.Value) { done(optional(text)) })
	}
	platform.ForgetLink = func() { page.Call("forgetLink") }
	platform.LanguageChosen = func(code string) { page.Call("languageChosen", code) }
	platform.Download, platform.Pick, platform.PickPicture = download, h.pick, h.pickPicture
	platform.Ask = func(question, current string) (string, bool) {
		return optional(global.Call("prompt", question, current))
	}
	options.Link, options.NextLink = h.followFragment()
	h.app = scenes.New(options, platform)

	// Safari allows the clipboard only while it is delivering a gesture, so a
	// click or a key is acted on at once, and not at the next frame.
	for _, gesture := range []string{"pointerup", "keydown"} {
		input.Listen(gesture, func(js.Value) { h.stepNow() })
	}

	input.Listen("drop", h.claimDrop)

	// Ebitengine ends a nap only for the events that reach its canvas.
	for _, event := range []string{"keydown", "popstate", "hashchange", "drop", "blur"} {
		input.Listen(event, func(js.Value) { h.alarm.Reset(0) })
	}

	// A hidden tab gets no frames, and may never get another, so it saves at once.
	input.Listen("pagehide", func(js.Value) { atOnce(h.app.Leave) })
	input.Listen("beforeunload", func(e js.Value) {
		atOnce(func() {
			if h.app.Unsaved() {
				e.Call("preventDefault") // the browser then asks
			}
		})
	})
	input.Listen("visibilitychange", func(js.Value) {
		if global.Get("document").Get("hidden").Bool() {
			atOnce(h.app.Leave)
		}
	})
	page.Set("describe", js.FuncOf(func(js.Value, []js.Value) any {
		answer := js.FuncOf(func(_ js.Value, args []js.Value) any {
			atOnce(func() { args[0].Invoke(h.describe()) })
			return nil
		})
		defer answer.Release()
		return global.Get("Promise").New(answer)
	}))
	h.offerReader(page)
	return h.run()
}

// describe returns the top screen as JSON, for tests, or "" while a step waits
// for the store. To lay a screen out, it may wait for the store itself.
func (h *host) describe() string {
	if h.stepping {
		return ""
	}
	h.stepping = true
	defer func() { h.stepping = false }()
	state, _ := json.Marshal(h.app.Describe()) // plain data always encodes
	return string(state)
}

// await gives a promise's value to done, before a later step. The page's
// promises never reject.
func (h *host) await(promise js.Value, done func(js.Value)) {
	var settled js.Func
	settled = js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled.Release()
		h.later(func() { done(args[0]) })
		return nil
	})
	promise.Call("then", settled)
}

// optional reads a string that may be null.
func optional(value js.Value) (text string, ok bool) {
	if value.Type() != js.TypeString {
		return "", false
	}
	return value.String(), true
}

// followFragment returns the address's fragment, and an Options.NextLink.
func (h *host) followFragment() (first string, next func() (string, bool)) {
	location, history := js.Global().Get("location"), js.Global().Get("history")
	read := func() string { return launch.FromFragment(location.Get("hash").String()) }
	// The game's own entries in the history have a state, and Back passes over
	// their old fragments. Only a link that has just been opened has none.
	if history.Get("state").IsNull() {
		history.Call("replaceState", 0, "")
	}
	opened, changed := false, false
	input.Listen("popstate", func(e js.Value) { opened = e.Get("state").IsNull() })
	input.Listen("hashchange", func(e js.Value) {
		if !opened {
			return
		}
		h.stepNow() // the input has taken it for Back, which must not close what the link opens
		history.Call("replaceState", history.Get("state"), "", e.Get("newURL"))
		changed = true
	})
	return read(), func() (string, bool) {
		if !changed {
			return "", false
		}
		changed = false
		return read(), true
	}
}

// stepNow steps between frames, once the game is up.
func (h *host) stepNow() {
	if h.drawn {
		atOnce(func() { h.step(nil) })
	}
}

// atOnce runs work from a callback, which must not wait. If the work has to
// wait for the store, the callback returns and the rest is done later.
func atOnce(work func()) {
	started := make(chan struct{})
	go func() {
		close(started)
		work()
	}()
	<-started
}
