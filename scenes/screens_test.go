package scenes_test

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/games"
	"gemfall/internal/platform/launch"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
	"gemfall/internal/wording/lang"
)

func overlap(a, b gfx.Rect) bool {
	a = a.Inset(1)
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func TestEveryScreenFitsAndIsTranslated(t *testing.T) {
	for _, code := range lang.Codes {
		p := pilot.New(launch.Options{Lang: code}, store.Folder(t.TempDir()))
		p.Tour(func(name string) {
			if text := shown(p); strings.Contains(text, lang.Missing) {
				t.Errorf("%s, %s: a text is missing:\n%s", code, name, text)
			}
			for _, size := range [][2]int{{600, 1000}, {390, 844}, {844, 390}, {900, 900}, {1280, 720}, {1920, 1080}} {
				p.Resize(size[0], size[1])
				window := gfx.Rect{W: float32(size[0]), H: float32(size[1])}.Inset(-0.5)
				var seen []ui.Item
				for _, item := range p.Describe().Items {
					if item.Rect = item.Shown; item.Scroll != "" && item.Rect.H == 0 {
						continue
					}
					if !window.Contains(item.Rect.At(0, 0)) || !window.Contains(item.Rect.At(1, 1)) {
						t.Errorf("%s, %s at %v: %+v leaves the window", code, name, size, item)
					}
					if item.Role == "card" || item.Role == "scroll" || item.ID == "inspector" || item.ID == "banners" { // these hold or cover others
						continue
					}
					for _, other := range seen {
						if overlap(item.Rect, other.Rect) {
							t.Errorf("%s, %s at %v: %+v overlaps %+v", code, name, size, item, other)
						}
					}
					seen = append(seen, item)
				}
			}
		})
	}
}

var soak = flag.Int("soak", 30_000, "how many random inputs the app is given")

func TestRandomInputBreaksNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	p, visited := start(t.TempDir()), map[string]bool{}
	keys := []input.Key{
		input.Left, input.Right, input.Upward, input.Downward, input.Enter, input.Space, input.Escape, input.Tab, input.BackTab,
		input.Backspace, input.F3, input.F5, input.F6, "h", "u", "s", "b", "f",
	}
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	var early uint64
	for n := range *soak {
		state := p.Describe()
		visited[state.Screen], visited[state.Game], p.Heard = true, true, nil
		p.Touch, p.FrameTime = rng.IntN(2) == 0, time.Duration(rng.IntN(400))*time.Millisecond
		item := state.Items[rng.IntN(len(state.Items))]
		switch at, luck := item.Rect.At(rng.Float32(), rng.Float32()), rng.IntN(100); {
		case luck < 25:
			p.Tap(at)
		case luck < 45:
			p.Frame(input.Event{Kind: input.Kind(rng.IntN(int(input.Press))), At: at, Secondary: rng.IntN(5) == 0, Touch: p.Touch})
		case luck < 70:
			p.Press(keys[rng.IntN(len(keys))])
		case luck < 71:
			p.Resize(1+rng.IntN(2500), 1+rng.IntN(2000))
		case luck < 72:
			p.Step(input.Frame{Away: true, Events: []input.Event{{Kind: input.Type, Rune: rune(rng.IntN(0x500))}}})
		case luck < 73:
			p.Wait(p.FrameTime * 100)
		case state.Ready && state.Screen == "play" && state.Best.Verb != "":
			p.Do(state.Best)
		}
		if n == *soak/4 {
			early = heap()
		}
	}
	if late := heap(); late > early+8<<20 {
		t.Errorf("the heap grew from %d to %d", early, late)
	}
	for _, name := range append(games.Names(), "title", "play", "over", "menu", "games", "help", "records", "settings", "new", "confirm") {
		if !visited[name] {
			t.Errorf("the soak never reached %s", name)
		}
	}
	runtime.KeepAlive(p)
}
