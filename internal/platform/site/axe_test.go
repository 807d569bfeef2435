package site_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"gemfall/internal/dev/chrome"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/scenes/reader"
)

// everyPage returns the page of each screen that a pilot can find, by the way
// there. Of those that are built alike it keeps one.
func everyPage(t *testing.T) map[string]reader.Page {
	pages, seen := map[string]reader.Page{}, map[string]bool{}
	keep := func(way string, l *pilot.Listener) {
		var parts []string
		for _, e := range l.Page.Elements {
			parts = append(parts, fmt.Sprint(e.Role, e.Toggles, e.Disabled, e.Name == ""))
		}
		slices.Sort(parts)
		if build := fmt.Sprint(l.Describe().Screen, slices.Compact(parts)); !seen[build] {
			page := l.Page
			page.Screen = len(pages)
			seen[build], pages[way] = true, page
		}
	}
	start := func() *pilot.Listener { return pilot.New(launch.Options{}, store.Folder(t.TempDir())).Listen() }
	l := start()
	l.FrameTime = time.Second / 4
	l.Tour(func(name string) { keep(name, l) })
	pilot.Explore(start, keep)
	return pages
}

// A browser would take many minutes to play its way to every screen. So the real
// page is checked as it opens, and then with each screen that a pilot has found.
func TestAxeFindsNoViolationOnAnyScreen(t *testing.T) {
	axe, err := os.ReadFile(os.Getenv("GEMFALL_AXE"))
	if err != nil {
		chrome.Missing(t, "the axe.min.js of axe-core, with its path in GEMFALL_AXE")
	}
	e := &ear{visit: newVisit(t, files(t))}
	e.forbidErrors()
	e.beforeLoad(string(axe))
	violations := func() string {
		return e.eval(`axe.run({resultTypes: ["violations"]}).then(result => result.violations.map(v => v.id + " in " + v.nodes.map(node => node.html)).join("\n"))`)
	}
	e.open("?reader=1&lang=ru")
	e.wantFocus("button", "Играть")
	if found := violations(); found != "" {
		t.Errorf("as the game opens: %s", found)
	}

	e.eval(`(listen => gemfall.listen = show => (listen(null), window.show = show))(gemfall.listen)`)
	e.activate("Режим", "Режим")
	e.await("the page to wait for a screen", func() bool { return e.eval("!!window.show") == "true" })
	pages := everyPage(t)
	for way, page := range pages {
		text, _ := json.Marshal(page) // plain data always encodes
		e.eval(fmt.Sprintf("show(JSON.stringify(%s))", text))
		if title := e.eval("document.querySelector('#reader h1').textContent"); title != page.Title {
			t.Fatalf("%s is shown as %q", way, title)
		}
		if found := violations(); found != "" {
			t.Errorf("%s: %s", way, found)
		}
	}
	t.Logf("%d screens were checked", len(pages))
	if e.eval("document.querySelector('#reader h1').textContent = ''"); violations() == "" {
		t.Error("axe-core passes an empty heading, so it does not see the elements")
	}
}
