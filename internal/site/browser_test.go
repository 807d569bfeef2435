package site_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	c "gemfall/components"
	"gemfall/internal/build"
	"gemfall/internal/probe"
	"gemfall/internal/site"
)

func TestARoundInTheBrowser(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.do(chromedp.EmulateViewport(1920, 1080))
	v.open("?lang=en")
	v.click("play")
	started := v.until("the clock", func(s probe.State) bool { return s.Tick > 0 })
	began := time.Now().Add(-time.Duration(started.Tick) * time.Second / 60)
	v.score()
	v.photograph("wide")
	v.phone()
	v.score()
	v.slide()
	v.photograph("phone")
	score := v.until("the end", func(s probe.State) bool { return s.Outcome == c.Over }).Score
	t.Logf("the round lasted %.1f s", time.Since(began).Seconds())
	v.screen("over")
	v.photograph("over")
	v.click("ok")
	v.screen("title")
	if place := v.eval("[scrollX, scrollY, visualViewport.scale]"); place != "0,0,1" {
		t.Errorf("touch moved the page to %s", place)
	}

	v.open("")
	v.click("more")
	v.click("records")
	if state := v.screen("records"); !says(state, strconv.Itoa(score)) {
		t.Errorf("after a reload, %d is not among %+v", score, state.Items)
	}
	if others := v.eval("performance.getEntriesByType('resource').map(e => e.name).filter(url => !url.startsWith(location.href))"); others != "" {
		t.Errorf("the page loaded %s", others)
	}
}

func TestAGameInProgressSurvivesOfflineAndANewBuild(t *testing.T) {
	s := files(t)
	v := newVisit(t, s)
	v.open("")
	v.click("play")
	v.score()
	left := v.until("a resting board", func(s probe.State) bool { return s.Ready })
	v.eval("navigator.serviceWorker.ready")
	v.eval("Object.defineProperty(document, 'hidden', {value: true}), document.dispatchEvent(new Event('visibilitychange'))")
	v.screen("menu")
	v.eval("navigator.clipboard.writeText = async link => window.copied = link")
	v.click("link")
	v.await("the link", func() bool {
		return strings.HasSuffix(v.eval("window.copied"), "/some/path/?game=classic&seed="+strconv.FormatInt(left.Seed, 10))
	})

	v.serving.Store(nil)
	v.open("?lang=ru")
	v.click("play")
	if state := v.screen("menu"); !slices.Equal(state.Board, left.Board) || !says(state, "Пауза") {
		t.Errorf("offline, the game came back as %v", state.Board)
	}

	old, newer := v.eval("loader.dataset.build"), files(t)
	newer["NOTICES.txt"] = []byte("another build")
	if err := newer.Stamp(); err != nil {
		t.Fatal(err)
	}
	v.serving.Store(&newer)
	if v.open(""); v.eval("loader.dataset.build") == old {
		t.Error("the old build is pinned")
	}
	v.await("the old cache to go", func() bool { return !strings.Contains(v.eval("caches.keys()"), old) })
}

func TestDeniedStorageCostsOnlyANotice(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.beforeLoad(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("denied", "SecurityError") }});
		window.prompt = () => "Зоя";`)
	v.open("?lang=en")
	v.until("the notice", func(s probe.State) bool { return says(s, "cannot be saved") })
	v.phone()
	for _, id := range []string{"more", "settings", "name"} {
		v.click(id)
	}
	v.until("a name from the phone's keyboard", func(s probe.State) bool { return says(s, "Зоя") })
	v.do(chromedp.KeyEvent("\u001b\u001b\r"))
	v.score()
}

func TestThePageSaysWhyItCannotStart(t *testing.T) {
	for want, script := range map[string]string{
		"no WebAssembly":          "delete window.WebAssembly",
		"no WebGL":                "HTMLCanvasElement.prototype.getContext = () => null",
		"could not be downloaded": "",
	} {
		t.Run(want, func(t *testing.T) {
			s := files(t)
			delete(s, site.Wasm)
			delete(s, site.Packed)
			v := newVisit(t, s)
			v.beforeLoad(script)
			v.do(chromedp.Navigate(v.server.URL + "/some/path/?lang=en"))
			v.await(want, func() bool { return strings.Contains(v.eval("document.body.innerText"), want) })
			v.photograph(want)
		})
	}
}

func TestTheWasmIsSmallAndServedCompressed(t *testing.T) {
	request, response := httptest.NewRequest(http.MethodGet, "/gemfall.wasm", nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "gzip")
	files(t).ServeHTTP(response, request)
	if h := response.Header(); h.Get("Content-Type") != "application/wasm" || h.Get("Content-Encoding") != "gzip" || response.Body.Len() > 6e6 {
		t.Errorf("%d bytes, with %v", response.Body.Len(), h)
	}
	if notices := string(files(t)["NOTICES.txt"]); !strings.Contains(notices, "roboto/ttfs/LICENSE") || !strings.Contains(notices, "ebiten") {
		t.Error("the notices lack the font's licence or Ebitengine's")
	}
	packages, err := build.Browser.Go("list", "-deps", "gemfall/cmd/gemfall")
	for _, desktop := range []string{"kong", "excelize", "flock", "internal/cli", "internal/sim", "internal/quest"} {
		if err != nil || strings.Contains(packages, desktop) {
			t.Errorf("the wasm has %s (error %v)", desktop, err)
		}
	}
}
