package scenes_test

import (
	"flag"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/games"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/ui"
)

func TestEveryScreenFitsAndIsTranslated(t *testing.T) {
	targets := []string{"brush", "button", "card", "choice", "field", "link", "slider", "toggle"}
	for _, code := range lang.Codes {
		p := pilot.New(launch.Options{Lang: code}, store.Folder(t.TempDir()))
		p.Tour(func(name string) {
			if text := shown(p); strings.Contains(text, lang.Missing) {
				t.Errorf("%s, %s: a text is missing:\n%s", code, name, text)
			}
			wantLegibleButtons(t, p, code+" "+name)
			for _, size := range [][2]int{{600, 1000}, {390, 844}, {390, 700}, {844, 390}, {750, 340}, {900, 900}, {1280, 720}, {1920, 1080}} {
				p.Resize(size[0], size[1])
				window := gfx.Rect{W: float32(size[0]), H: float32(size[1])}.Inset(-0.5)
				var seen []ui.Item
				for _, item := range p.Describe().Items {
					if phone := min(size[0], size[1]) < 400; phone && slices.Contains(targets, item.Role) && min(item.Rect.W, item.Rect.H) < 39.9 {
						t.Errorf("%s, %s at %v: %+v is too small for a finger", code, name, size, item)
					}
					if item.Rect = item.Shown; item.Scroll != "" && item.Rect.H == 0 {
						continue
					}
					if !window.Contains(item.Rect.At(0, 0)) || !window.Contains(item.Rect.At(1, 1)) {
						t.Errorf("%s, %s at %v: %+v leaves the window", code, name, size, item)
					}
					if item.Role == "card" || item.Role == "scroll" || item.Role == "palette" || item.ID == "inspector" { // these hold or cover others
						continue
					}
					for _, other := range seen {
						if item.Rect.Inset(1).Overlaps(other.Rect) {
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
		input.Backspace, input.Back, input.F3, input.F5, input.F6, "h", "u", "s", "b", "f",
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
			e := input.Event{Kind: []input.Kind{input.Move, input.Down, input.Up, input.Cancel, input.Wheel}[rng.IntN(5)], At: at, Touch: p.Touch}
			if e.By.Y = 900 * (rng.Float32() - 0.5); p.Touch {
				e.Finger = rng.IntN(3)
			} else {
				e.Secondary, e.Middle = rng.IntN(5) == 0, rng.IntN(9) == 0
			}
			p.Frame(e)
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
