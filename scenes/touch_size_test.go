package scenes_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/lang"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// wantLegibleButtons checks that each button of the screen can be hit and read, on phones held either way.
func wantLegibleButtons(t *testing.T, p *pilot.Pilot, name string) {
	t.Helper()
	const fingertip, letters = 39.9, 10.5
	for _, size := range [][2]int{{750, 340}, {667, 375}, {844, 390}, {390, 700}} {
		p.Resize(size[0], size[1])
		window := gfx.Rect{W: float32(size[0]), H: float32(size[1])}.Inset(-0.5)
		for _, item := range p.Describe().Items {
			small := min(item.Rect.W, item.Rect.H) < fingertip || item.Role == "button" && item.Letters > 0 && item.Letters < letters
			if (item.Role == "button" || item.Role == "card") && (small || item.Scroll == "" && item.Rect.Shortfall(window) != gfx.Vec{}) {
				t.Errorf("%s at %v: %q has %v, and letters of %.1f px", name, size, item.Text, item.Rect, item.Letters)
			}
		}
	}
}

func TestTheFullestScreensOfAMapKeepTheirButtonsLegible(t *testing.T) {
	const crowded = `use = "modern"
		level = { name = "Stop 1", tip = "Match beside a crate to break it, and bring each of the keys down to the foot of the board." }
		turns.limit = 2
		tools = { hammer = 2, bow = 1, anvil = 1 }
		score.target = 90000
		goal = { collect = { red = 900, green = 90, blue = 90, yellow = 90 }, stars = [91000, 92000] }`
	for _, code := range lang.Codes {
		dir := t.TempDir()
		open := func(files fstest.MapFS) *pilot.Pilot {
			p := withPack(t, dir, files)
			p.Click("play")
			return p
		}
		write(t, `{"format": 1, "settings": {"language": "`+code+`"}}`, dir, "store.json")
		see := func(p *pilot.Pilot, name string) {
			t.Helper()
			if wantLegibleButtons(t, p, code+" "+name); strings.Contains(shown(p), lang.Missing) {
				t.Errorf("%s %s lacks a text:\n%s", code, name, shown(p))
			}
		}
		files := road(100, 10)
		files["1.toml"] = &fstest.MapFile{Data: []byte(crowded)}
		p := open(files)
		for range 3 {
			p.Play(2, 0)
			p.Click("ok")
		}
		p.Play(2, 0)
		see(p, "a loss that may be skipped")
		p.Click("again")
		p.Play(1, 0)
		p.Click("pause", "journey")
		see(p, "the map")
		p.Click("play")
		see(p, "the card of a waiting round")
		p.Click("skip_level")

		p = open(fstest.MapFS{"1.toml": files["1.toml"], "2.toml": files["100.toml"]})
		p.Click("resume")
		p.Play(1, 0)
		p.Click("ok")
		swapOnce(t, p, "level2", "start")
		see(p, "the last win")
		p = open(files)
		p.Click("chapters")
		see(p, "the chapters")
		p.Click("chapter10")
		p.Press(input.End, input.Enter)
		wantScreen(t, p, "ending")
		see(p, "the ending")
	}
}

func TestAZoomedFieldKeepsItsButtonsLegible(t *testing.T) {
	for _, code := range lang.Codes {
		options := expertField(1)
		options.Lang = code
		p := pilot.New(options, store.Folder(t.TempDir()))
		p.Touch = true
		p.Resize(390, 700)
		p.Click("play")
		p.Play(1, 0)
		wantLegibleButtons(t, p, code)
	}
}
