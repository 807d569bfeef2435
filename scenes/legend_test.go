package scenes_test

import (
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/editor"
	"gemfall/internal/lang"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

const legendLevel = `game = "journey"
use = "modern"
turns.limit = 20
goal.clear = ["safe"]
tools.hammer = 1
piece.old_mine = { mark = "$", brittle = true, blast = { radius = 2 } }
[board]
layout = """
R G B Y P
G -- Y #s R
B Y R G B
R R $ B Y
"""
cover = ". . . . .\n. . . . .\n=c . . . .\n. . . . ."
walls = ["a3 b3"]
`

func wantAbout(t *testing.T, p *pilot.Pilot, name, line string) {
	t.Helper()
	if textOf(p, "about.name") != name || !strings.Contains(textOf(p, "about.line"), line) || !strings.Contains(textOf(p, "demo"), name) {
		t.Fatalf("%s is not explained with %q; the screen has:\n%s", name, line, shown(p))
	}
}

func rightClick(p *pilot.Pilot, at gfx.Vec) {
	p.Wait(500 * time.Millisecond)
	p.Frame(input.Event{Kind: input.Down, At: at, Secondary: true}, input.Event{Kind: input.Up, At: at, Secondary: true})
}

// rest keeps a finger in one place, and then lifts it in another.
func rest(p *pilot.Pilot, at, lifts gfx.Vec) {
	p.Touch = true
	p.Wait(500 * time.Millisecond)
	p.Frame(p.Pointer(input.Down, at))
	p.Wait(800 * time.Millisecond)
	p.Frame(p.Pointer(input.Move, lifts), p.Pointer(input.Up, lifts))
}

func TestALevelsCardShowsItsPieces(t *testing.T) {
	link, err := editor.Link("", gametest.Setup(t, legendLevel))
	if err != nil {
		t.Fatal(err)
	}
	p := pilot.New(launch.Options{Lang: "en", Link: link}, store.Folder(t.TempDir()))
	wantScreen(t, p, "level")
	wantAbout(t, p, "Old mine", "blows up all within 2 cells")
	for range 20 * 30 { // it goes on by itself
		if p.Frame(); textOf(p, "about.name") != "Old mine" {
			break
		}
	}
	wantAbout(t, p, "Wall", "Nothing is swapped")
	p.Click("about.piece.safe")
	p.Wait(15 * time.Second)
	wantAbout(t, p, "Safe", "Hit it with bonuses")
	p.Click("pieces")
	wantAbout(t, p, "Safe", "Hit it with bonuses")
	p.Click("about.piece.nova")
	wantAbout(t, p, "Nova", "Made by swapping Prism + Prism")
	p.Click("back", "start")
	p.Ready()
	p.Click("pause", "about.piece.chain")
	wantAbout(t, p, "Chain", "holds its gem")
}

func TestAskingAboutAPieceCostsNothing(t *testing.T) {
	p := tuned(t, "clock.seconds = 30\n"+legendLevel)
	board := strings.Join(p.Describe().Board, "\n")
	asked := func(name, line string) {
		t.Helper()
		wantScreen(t, p, "pieces")
		wantAbout(t, p, name, line)
		tick := p.Describe().Tick
		p.Wait(time.Minute)
		p.Press(input.Escape)
		if state := p.Describe(); state.Screen != "play" || state.Tick > tick+2 || strings.Join(state.Board, "\n") != board || !strings.Contains(shown(p), "20") {
			t.Fatalf("after tick %d the round is %+v", tick, state)
		}
	}
	rightClick(p, p.At(cell("d2")))
	asked("Safe", "bonuses")
	rest(p, p.At(cell("b2")), p.At(cell("b2"))) // a tap would fire it
	asked("Rocket", "clears the row")
	p.Press(input.Left, input.Left, input.Downward, "i")
	p.Click("about.board.wall", "about.piece.chain")
	asked("Chain", "holds its gem")
}

func TestTheGesturesThatAskKeepTheirOtherMeanings(t *testing.T) {
	p := tuned(t, legendLevel)
	rest(p, p.At(cell("e1")), p.At(cell("e1"))) // a slow tap on a plain gem
	wantScreen(t, p, "play")
	p.Touch = false
	p.Click("tool.hammer")
	rightClick(p, p.At(cell("d2"))) // puts the hammer down
	wantScreen(t, p, "play")
	rest(p, p.At(cell("b2")), p.At(cell("b1"))) // a finger that hesitates, and then swaps
	if state := p.Ready(); state.Screen != "play" || state.Score == 0 {
		t.Errorf("the screen is %s, and the score %d", state.Screen, state.Score)
	}
}

// wantFitting checks the top screen at the sizes of a desktop and of a phone held both ways.
func wantFitting(t *testing.T, p *pilot.Pilot) {
	t.Helper()
	for _, size := range [][2]int{{1280, 720}, {750, 340}, {390, 700}} {
		p.Resize(size[0], size[1])
		p.Frame()
		state, window := p.Describe(), gfx.Rect{W: float32(size[0]), H: float32(size[1])}.Inset(-0.5)
		for _, item := range state.Items {
			target := strings.Contains("button card choice field stepper toggle", item.Role) && item.Role != ""
			switch {
			case strings.Contains(item.Text, lang.Missing):
				t.Errorf("%s at %v lacks the text %s", state.Screen, size, item.Text)
			case target && size[0] < 1000 && min(item.Rect.W, item.Rect.H) < 39.9:
				t.Errorf("%s at %v: %+v is too small for a finger", state.Screen, size, item)
			case item.Scroll == "screen" || item.Shown.H > 0 && (!window.Contains(item.Shown.At(0, 0)) || !window.Contains(item.Shown.At(1, 1))):
				t.Errorf("%s at %v: %+v leaves the window", state.Screen, size, item)
			}
		}
	}
}

func TestExplanationsFitEveryWindow(t *testing.T) {
	for _, code := range lang.Codes {
		p := pilot.New(launch.Options{Lang: code, Setup: gametest.Setup(t, legendLevel), Custom: true}, store.Folder(t.TempDir()))
		p.Click("play")
		p.Ready()
		p.Click("pause")
		wantFitting(t, p)
		p.Click("pieces")
		wantFitting(t, p)
		p.Click("back", "resume")
		rightClick(p, p.At(cell("a3")))
		wantFitting(t, p)
	}
}
