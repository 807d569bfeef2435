package site_test

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"image/color"
	"image/png"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	c "gemfall/components"
	"gemfall/internal/dev/chrome"
	"gemfall/internal/platform/site"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/probe"
)

var pictures = flag.String("pictures", "", "a folder for screenshots")

var built = sync.OnceValues(func() (site.Site, error) { return site.Build("test") })

func files(t *testing.T) site.Site {
	t.Helper()
	if testing.Short() {
		t.Skip("this test builds the wasm")
	}
	s, err := built()
	if err != nil {
		t.Fatal(err)
	}
	return maps.Clone(s)
}

// visit is a tab on a server that has the site under a sub-path.
type visit struct {
	*testing.T
	tab     context.Context
	server  *httptest.Server
	serving atomic.Pointer[site.Site]
	// trouble, if set, may answer a request in the site's place.
	trouble  atomic.Pointer[func(http.ResponseWriter, *http.Request) (answered bool)]
	density  float64
	touch    bool
	tappedAt gfx.Vec
	tapped   time.Time
}

func newVisit(t *testing.T, s site.Site) *visit {
	v := &visit{T: t, tab: chrome.Start(t), density: 1}
	v.serving.Store(&s)
	v.server = httptest.NewServer(http.StripPrefix("/some/path", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if trouble := v.trouble.Load(); trouble != nil && (*trouble)(w, r) {
			return
		}
		if s := v.serving.Load(); s != nil {
			s.ServeHTTP(w, r)
		} else {
			panic(http.ErrAbortHandler) // the network is down
		}
	})))
	t.Cleanup(func() {
		v.server.CloseClientConnections() // or Close would wait for a request that hangs
		v.server.Close()
	})
	v.do(chromedp.EmulateViewport(800, 450))
	v.beforeLoad("{ let deals = 0; Math.random = () => (++deals + 0.5) / 1e9 }") // the seeds 1, 2, 3 and so on
	if *pictures == "" {
		// Filling pixels in software is most of a test's cost. The game still draws each frame.
		v.beforeLoad("{ const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements; gl.drawElements = function (...args) { if (window.painting) draw.apply(this, args) } }")
	}
	return v
}

func (v *visit) do(steps ...chromedp.Action[chromedp.Void]) {
	v.Helper()
	chrome.Run(v, v.tab, chromedp.Steps(steps...))
}

func (v *visit) eval(expression string) string {
	v.Helper()
	return chrome.Run(v, v.tab, chromedp.Evaluate[string]("(async () => String(await ("+expression+")))()", chromedp.EvalAwaitPromise))
}

func (v *visit) beforeLoad(script string) {
	v.Helper()
	if _, err := chromedp.Call(v.tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		v.Fatal(err)
	}
}

// forbidErrors fails the test at its end if the console has had an error.
func (v *visit) forbidErrors() {
	var errs atomic.Pointer[string]
	messages := chromedp.Console(v.tab)
	go func() {
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Type == "error") {
				errs.CompareAndSwap(nil, new(message.String()))
			}
		}
	}()
	v.Cleanup(func() {
		if first := errs.Load(); first != nil {
			v.Errorf("the console has: %s", *first)
		}
	})
}

func (v *visit) await(what string, done func() bool) {
	v.Helper()
	for deadline := time.Now().Add(80 * time.Second); !done(); time.Sleep(60 * time.Millisecond) {
		if time.Now().After(deadline) {
			v.Fatalf("still waiting for %s; the screen is %q, and the page says %q", what,
				v.eval("JSON.parse(await window.gemfall?.describe?.() || '{}').Screen"), v.eval("document.body.innerText"))
		}
	}
}

// load goes to an address on the site. The game being left may be stepping
// through its history just then, which calls a navigation off.
func (v *visit) load(rest string) {
	v.Helper()
	v.eval("history.go = () => {}") // a later step would take the tab back again
	navigate := chromedp.Navigate(v.server.URL + "/some/path/" + rest)
	if _, err := chromedp.Run(v.tab, navigate); err != nil {
		v.do(navigate)
	}
}

func (v *visit) open(query string) {
	v.Helper()
	v.load(query)
	v.await("the first frame", func() bool { return v.eval("document.getElementById('loader')?.hidden") == "true" })
}

func (v *visit) until(what string, done func(probe.State) bool) (state probe.State) {
	v.Helper()
	v.await(what, func() bool {
		state = probe.State{}
		return json.Unmarshal([]byte(v.eval("gemfall.describe?.()")), &state) == nil && done(state)
	})
	return state
}

func (v *visit) screen(name string) probe.State {
	v.Helper()
	return v.until(name, func(s probe.State) bool { return s.Screen == name })
}

// tap is deliberate: it is never so soon and so near as to double the last one.
func (v *visit) tap(at gfx.Vec) {
	v.Helper()
	if float64(at.Sub(v.tappedAt).Len()) < 30*v.density {
		time.Sleep(time.Until(v.tapped.Add(450 * time.Millisecond)))
	}
	defer func() { v.tappedAt, v.tapped = at, time.Now() }()
	if x, y := float64(at.X)/v.density, float64(at.Y)/v.density; v.touch {
		v.do(chromedp.TapXY(x, y))
	} else {
		v.do(chromedp.MouseClickXY(x, y))
	}
}

func (v *visit) click(id string) {
	v.Helper()
	item, _ := v.until(id, func(s probe.State) bool { _, ok := s.Item(id); return ok }).Item(id)
	if item.Shown.H < item.Rect.H-1 {
		list, _ := v.until(id, func(probe.State) bool { return true }).Item(item.Scroll)
		at := list.Shown.Centre().Times(float32(1 / v.density))
		v.eval(fmt.Sprintf("dispatchEvent(new WheelEvent('wheel', {clientX: %v, clientY: %v, deltaY: %v}))", at.X, at.Y, item.Rect.Centre().Y/float32(v.density)-at.Y))
		item, _ = v.until(id+" in sight", func(s probe.State) bool { item, _ := s.Item(id); return item.Shown.H >= item.Rect.H-1 }).Item(id)
	}
	v.tap(item.Rect.Centre())
}

// score makes a good move, by taps if it can, and waits for its points.
func (v *visit) score() {
	v.Helper()
	before := v.until("a resting board", func(s probe.State) bool { return s.Ready })
	switch from, to := before.Best.Cell, before.Best.To; {
	case before.Best.Verb.Cells() == 1:
		v.tap(before.Cells[from.Y][from.X])
	case strings.Trim(strings.Fields(before.Board[from.Y])[from.X], c.ColorLetters) != "": // a tap might set it off
		v.drag(before, before.Best)
	default:
		v.tap(before.Cells[from.Y][from.X])
		v.tap(before.Cells[to.Y][to.X])
	}
	v.until("points", func(s probe.State) bool { return s.Score > before.Score })
}

// slide drags a finger through a good swap, and waits for its points.
func (v *visit) slide() {
	v.Helper()
	before := v.until("a resting board", func(s probe.State) bool { return s.Ready })
	v.drag(before, before.Best)
	v.until("points", func(s probe.State) bool { return s.Score > before.Score })
}

// drag makes a swap or a tap with one touch.
func (v *visit) drag(s probe.State, move c.Command) {
	v.Helper()
	v.fingers(input.DispatchTouchEventTypeTouchStart, s.Cells[move.Cell.Y][move.Cell.X])
	if move.Verb.Cells() == 2 {
		v.fingers(input.DispatchTouchEventTypeTouchMove, s.Cells[move.To.Y][move.To.X])
	}
	v.fingers(input.DispatchTouchEventTypeTouchEnd)
}

func (v *visit) drop(path string) {
	v.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		if _, err := chromedp.Call(v.tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 100, Y: 100, Data: data}); err != nil {
			v.Fatal(err)
		}
	}
}

func (v *visit) phone() {
	v.density, v.touch = 2, true
	v.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	v.await("a sharp canvas", func() bool { return v.eval("document.querySelector('canvas').width") == "780" })
	v.frames()
}

// hurry makes the page's clock jump two seconds at each frame, until stopped.
// It waits while a finger is down, or every tap would be a long press.
func (v *visit) hurry() (stop func()) {
	v.eval(`(() => {
		const now = performance.now.bind(performance);
		let gained = 0, waits = 0;
		addEventListener("pointerdown", () => (waits = Infinity), true);
		for (const lift of ["pointerup", "pointercancel"]) addEventListener(lift, () => (waits = 2), true);
		performance.now = () => now() + gained;
		window.hurrying = true;
		(function jump() { if (hurrying) gained += waits-- > 0 ? 0 : 2000, requestAnimationFrame(jump) })();
	})()`)
	return func() { v.eval("hurrying = false") }
}

// frames waits until the game has had a frame to take its input.
func (v *visit) frames() {
	v.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
}

func (v *visit) photograph(name string) {
	if *pictures != "" {
		time.Sleep(time.Second)
		if err := os.WriteFile(filepath.Join(*pictures, name+".png"), chrome.Run(v, v.tab, chromedp.CaptureScreenshot()), 0o644); err != nil {
			v.Fatal(err)
		}
	}
}

// colors counts the different colours on the screen.
func (v *visit) colors() int {
	picture, err := png.Decode(bytes.NewReader(chrome.Run(v, v.tab, chromedp.CaptureScreenshot())))
	if err != nil {
		v.Fatal(err)
	}
	seen, size := map[color.Color]bool{}, picture.Bounds().Size()
	for i := range size.X * size.Y {
		seen[picture.At(i%size.X, i/size.X)] = true
	}
	return len(seen)
}

func says(state probe.State, text string) bool {
	texts := state.Notices
	for _, item := range state.Items {
		texts = append(texts, item.Text)
	}
	return slices.ContainsFunc(texts, func(s string) bool { return strings.Contains(strings.ReplaceAll(s, "\u00a0", ""), text) })
}
