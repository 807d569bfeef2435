package scenes_test

import (
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// mouseAt works the buttons Left, Right and Middle: a capital presses one, and a
// small letter lets it go.
func mouseAt(p *pilot.Pilot, name, buttons string) {
	p.Wait(time.Second)
	for _, b := range buttons {
		e := input.Event{Kind: input.Up, At: p.At(cell(name)), Secondary: b|0x20 == 'r', Middle: b|0x20 == 'm'}
		if b < 'a' {
			e.Kind = input.Down
		}
		p.Frame(e)
	}
}

func longPress(p *pilot.Pilot, name string) {
	p.Touch = true
	p.Swipe(p.At(cell(name)), p.At(cell(name)), 300*time.Millisecond)
}

// flaggedField has b2 open, and its one mine flagged.
func flaggedField(t *testing.T) *pilot.Pilot {
	t.Helper()
	p := slipCase(t, "two-button-field")
	mouseAt(p, "b2", "Ll")
	mouseAt(p, "a1", "Rr")
	wantRows(t, p, "the start", "F # # # #", "# 1 # # #")
	return p
}

var bothButtons = []string{"LRlr", "LRrl", "RLlr", "RLrl", "Mm"}

func TestMinesChordsEveryWay(t *testing.T) {
	for _, buttons := range bothButtons {
		p := flaggedField(t)
		mouseAt(p, "b2", buttons)
		wantRows(t, p, buttons, "F 1 0 1 #")
	}
	p := flaggedField(t)
	longPress(p, "b2")
	wantRows(t, p, "a long press", "F 1 0 1 #")
}

func TestBothButtonsNeitherOpenNorUnflag(t *testing.T) {
	for _, buttons := range append(bothButtons, "LRrRrl", "RLlLlr") {
		p := flaggedField(t)
		mouseAt(p, "a1", buttons)
		mouseAt(p, "e1", buttons)
		if top := p.Ready().Board[0]; !strings.HasPrefix(top, "F # # # ") || p.Describe().Screen != "play" {
			t.Errorf("%s leaves %s", buttons, top)
		}
	}
	p := flaggedField(t)
	mouseAt(p, "a1", "Rr")
	wantRows(t, p, "the right button alone", "# # # # #")
}

func TestWithFlagsOnALongPressOpens(t *testing.T) {
	p := flaggedField(t)
	p.Touch = true
	p.DoubleClick("flags")
	longPress(p, "b1")
	p.DoubleTap(p.At(cell("e1")), 150*time.Millisecond)
	wantRows(t, p, "Flags", "F 1 # # F")
}

func TestAStrayFingerCancelsThePress(t *testing.T) {
	for name, slip := range map[string]func(p *pilot.Pilot, mine gfx.Vec){
		"a second finger": func(p *pilot.Pilot, mine gfx.Vec) { p.TwoFingers(mine, p.At(cell("c4"))) },
		"a pinch":         func(p *pilot.Pilot, mine gfx.Vec) { p.Pinch(mine, mine, 1.1) },
		"a slow swipe":    func(p *pilot.Pilot, mine gfx.Vec) { p.Swipe(mine, p.At(cell("d2")), 2*time.Second) },
		"a quick swipe":   func(p *pilot.Pilot, mine gfx.Vec) { p.Swipe(mine, p.At(cell("d1")), 0) },
		"a creep":         func(p *pilot.Pilot, mine gfx.Vec) { p.Swipe(mine, mine.Add(gfx.V(0, 25)), time.Second) },
	} {
		p := flaggedField(t)
		p.Touch = true
		p.Resize(390, 700)
		slip(p, p.At(cell("e1")))
		wantRows(t, p, name, "F # # # #", "# 1 # # #", "# # # # #", "# # # # #")
	}
}

func TestARestingThumbDoesNotBlockPlay(t *testing.T) {
	for x, rest := range map[float32]time.Duration{3: 0, 13: 0, 30: time.Second} { // beside the board, on its rim, on a gem
		p := tuned(t, "")
		p.Touch = true
		p.Resize(390, 700)
		p.Frame(pilot.Finger(1, input.Down, gfx.V(x, p.At(cell("a5")).Y)))
		p.Wait(rest)
		if p.Play(1, 0).Score == 0 {
			t.Errorf("a thumb %v px from the edge blocked a swap", x)
		}
		p.Click("pause")
		wantScreen(t, p, "menu")
	}
}

func TestASlowTapInBlastIsATap(t *testing.T) {
	p := slipCase(t, "blast-double-click")
	if longPress(p, "a2"); p.Ready().Score != 16 {
		t.Error("the group stayed")
	}
}

func TestABallCanBeDragged(t *testing.T) {
	for _, touch := range []bool{false, true} {
		p := tuned(t, "game = 'lines'\nrun.length = 4\nboard.layout = \"R R R . .\\n. . . . .\\n. . . . .\\nB . . . R\"")
		p.Touch = touch
		p.Swipe(p.At(cell("e4")), p.At(cell("a4")), time.Second)
		wantRows(t, p, "a drop on another ball", "R R R . .", ". . . . .", ". . . . .", "B . . . R")
		p.Swipe(p.At(cell("e4")), p.At(cell("d1")), time.Second)
		wantRows(t, p, "a drag", ". . . . .", ". . . . .", ". . . . .", "B . . . .")
	}
}
