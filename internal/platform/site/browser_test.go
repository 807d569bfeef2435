package site_test

import (
	"flag"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/games"
	"gemfall/internal/platform/build"
	"gemfall/internal/platform/site"
	"gemfall/internal/view/input"
	"gemfall/internal/view/probe"
)

func TestARoundInTheBrowser(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.beforeLoad("window.painting = !sessionStorage.painted")
	v.open("?lang=en")
	v.click("play")
	v.score()
	v.photograph("wide")
	if colors := v.colors(); colors < 1000 {
		t.Errorf("the screen has only %d colours", colors)
	}
	v.eval("painting = false, sessionStorage.painted = true")
	v.phone()
	v.score()
	v.slide()
	v.photograph("phone")
	stop := v.hurry()
	score := v.until("the end", func(s probe.State) bool { return s.Outcome == c.Over }).Score
	stop()
	v.screen("over")
	v.photograph("over")
	v.click("ok")
	v.screen("title")
	if place := v.eval("[scrollX, scrollY, visualViewport.scale]"); place != "0,0,1" {
		t.Errorf("touch moved the page to %s", place)
	}

	v.open("")
	v.eval("HTMLAnchorElement.prototype.click = function () { window.saved = fetch(this.href).then(r => r.text()) }")
	v.click("more")
	v.click("download")
	v.await("the replay", func() bool { return v.eval("!!window.saved") == "true" })
	if result := gametest.Play(t, v.eval("window.saved")); result.Score != score {
		t.Errorf("played natively, the browser's replay scores %d, not %d", result.Score, score)
	}
	v.click("records")
	if state := v.screen("records"); !says(state, strconv.Itoa(score)) {
		t.Errorf("after a reload, %d is not among %+v", score, state.Items)
	}
	if others := v.eval("performance.getEntriesByType('resource').map(e => e.name).filter(url => !url.startsWith(location.href) && !url.startsWith('blob:'))"); others != "" {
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
		window.prompt = () => "Зоя 王";`)
	v.open("?lang=en")
	v.until("the notice", func(s probe.State) bool { return says(s, "cannot be saved") })
	v.phone()
	for _, id := range []string{"more", "settings", "name"} {
		v.click(id)
	}
	v.until("a name from the phone's keyboard", func(s probe.State) bool { return says(s, "Зоя 王") })
	v.photograph("name")
	v.do(chromedp.KeyEvent("\u001b\u001b\r"))
	v.score()
}

func TestADroppedTuningOpens(t *testing.T) {
	v := newVisit(t, files(t))
	v.forbidErrors()
	v.open("")
	path := filepath.Join(t.TempDir(), "small.toml")
	if err := os.WriteFile(path, []byte("game = 'blast'\nboard.rows = 3"), 0o644); err != nil {
		t.Fatal(err)
	}
	v.drop(path)
	v.until("the tuned game", func(s probe.State) bool { return s.Game == "blast" && len(s.Board) == 3 })
}

func TestTheWasmIsLeanAndServedCompressed(t *testing.T) {
	request, response := httptest.NewRequest(http.MethodGet, "/gemfall.wasm", nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", "gzip")
	files(t).ServeHTTP(response, request)
	if h := response.Header(); h.Get("Content-Type") != "application/wasm" || h.Get("Content-Encoding") != "gzip" {
		t.Errorf("%d bytes, with %v", response.Body.Len(), h)
	}
	if notices := string(files(t)["NOTICES.txt"]); !strings.Contains(notices, "roboto/ttfs/LICENSE") || !strings.Contains(notices, "ebiten") {
		t.Error("the notices lack the font's licence or Ebitengine's")
	}
	packages, err := build.Browser.Go("list", "-deps", "gemfall/cmd/gemfall")
	for _, desktop := range []string{"kong", "excelize", "flock", "atotto/clipboard", "oto/v3", "internal/cli", "internal/quest"} {
		if err != nil || strings.Contains(packages, desktop) {
			t.Errorf("the wasm has %s (error %v)", desktop, err)
		}
	}
}

var everyGame = flag.Bool("every-game", false, "play each game to its end in the browser, which takes minutes")

// Moves are made by mouse, touch and keyboard in turn, in both languages.
func TestEveryGameToItsEnd(t *testing.T) {
	if !*everyGame {
		t.Skip("needs -every-game")
	}
	arrows := map[input.Key]string{input.Left: kb.ArrowLeft, input.Right: kb.ArrowRight, input.Upward: kb.ArrowUp, input.Downward: kb.ArrowDown}
	for n, g := range games.All {
		t.Run(g.Name, func(t *testing.T) {
			v := newVisit(t, files(t))
			v.forbidErrors()
			v.do(chromedp.EmulateViewport(800, 450, chromedp.EmulateTouch))
			v.open("?seed=1&size=7&game=" + g.Name + "&lang=" + []string{"ru", "en"}[n%2])
			if v.click("play"); g == games.Named("journey") {
				v.click("level1")
				v.click("start")
			}
			ready := func(s probe.State) bool { return s.Ready || s.Screen != "play" }
			state := v.until("the deal", func(s probe.State) bool { return s.Ready })
			for move := 0; state.Screen == "play"; move++ {
				if v.touch = move%3 == 1; g == games.Named("reborn") && state.Tick > 2000 {
					state.Best = c.Command{} // let the bars drain
				}
				if state.Best.Verb == c.VerbBooster || state.Best.Verb == c.VerbShuffle {
					v.click(string(state.Best.Verb))
				}
				for _, to := range []grid.Cell{state.Best.Cell, state.Best.To}[:state.Best.Verb.Cells()] {
					if move%12 != 2 {
						v.tap(state.Cells[to.Y][to.X])
						continue
					}
					for key, steps := input.Upward, 0; steps < 30; steps++ {
						v.do(chromedp.KeyEvent(arrows[key]))
						v.frames()
						now := v.until("the cursor", func(probe.State) bool { return true })
						if now.Screen != "play" || now.Cursor == to.String() {
							break
						}
						key = now.Toward(to)
					}
					v.do(chromedp.KeyEvent(" "))
				}
				v.frames()
				state = v.until("a resting board", ready)
			}
			v.photograph(g.Name)
			t.Logf("%s with %d at tick %d, on the screen %q", state.Outcome, state.Score, state.Tick, state.Screen)
			if state.Score == 0 && state.Outcome != c.Won {
				t.Error("nothing was scored")
			}
		})
	}
}

func TestTheDownloadIsWithinItsBudget(t *testing.T) {
	size := len(files(t)[site.Packed])
	if t.Logf("the game is %d bytes gzipped", size); size > 6_500_000 {
		t.Error("that is over 6.5 MB")
	}
}
