//go:build js

package window

import (
	"encoding/json"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"gemfall/internal/platform/launch"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/input"
	"gemfall/scenes"
)

// Open shows the game in the page. The page's loader has made window.gemfall,
// which does what is simpler in JavaScript.
func Open(options launch.Options) error {
	global := js.Global()
	page := global.Get("gemfall")
	h, platform := &host{shown: func() { page.Call("shown") }}, common()
	platform.Disk = store.Browser{}
	for languages, i := global.Get("navigator").Get("languages"), 0; i < languages.Length(); i++ {
		platform.Locales = append(platform.Locales, languages.Index(i).String())
	}
	platform.SetFullscreen = func(on bool) {
		if h.drawn { // a page may fill the screen only on a gesture, so not at launch
			ebiten.SetFullscreen(on)
		}
	}
	platform.CopyLink = func(query string) { page.Call("copyLink", query) }
	platform.Download = func(name string, data []byte) { page.Call("download", name, string(data)) }
	platform.Ask = func(question, current string) (string, bool) {
		answer := global.Call("prompt", question, current)
		return answer.String(), answer.Type() == js.TypeString
	}
	h.app = scenes.New(options, platform)

	// A hidden tab gets no frames, and may never get another, so it saves at once.
	input.Listen("pagehide", func(js.Value) { h.app.Leave() })
	input.Listen("visibilitychange", func(js.Value) {
		if global.Get("document").Get("hidden").Bool() {
			h.app.Leave()
		}
	})
	page.Set("describe", js.FuncOf(func(js.Value, []js.Value) any {
		state, _ := json.Marshal(h.app.Describe()) // plain data always encodes
		return string(state)
	}))
	return h.run()
}
