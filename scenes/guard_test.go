package scenes_test

import (
	"slices"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/view/input"
)

// slipCase starts one of the boards in testdata/cases/slips.
func slipCase(t *testing.T, name string) *pilot.Pilot {
	t.Helper()
	return tuned(t, read(t, "../testdata/cases/slips", name+".toml"))
}

func wantRows(t *testing.T, p *pilot.Pilot, why string, want ...string) {
	t.Helper()
	if got := p.Ready().Board; !slices.Equal(got[:len(want)], want) {
		t.Errorf("%s: the board is %q, want it to begin %q", why, got, want)
	}
}

func TestADoubleClickOnResumeOpensNothing(t *testing.T) {
	for _, gap := range []time.Duration{40, 150, 350} {
		p := slipCase(t, "resume-double-click")
		p.Tap(p.At(cell("a3")))
		before := p.Ready().Board
		p.Press(input.Escape)
		resume := p.Find("resume")
		p.DoubleTap(resume, gap*time.Millisecond)
		wantScreen(t, p, "play")
		wantRows(t, p, "a double click", before...)
		if p.Tap(resume); p.Ready().Outcome != c.Lost {
			t.Fatal("there is no mine under Resume, so this shows nothing")
		}
	}
}

func TestADoubledEnterOnResumeOpensNothing(t *testing.T) {
	p := slipCase(t, "resume-double-click")
	p.Press(input.Upward, input.Escape, input.Enter)
	p.Mash(input.Enter)
	wantRows(t, p, "a doubled key", "# # # # #")
	if p.Press(input.Enter); p.Ready().Outcome != c.Lost {
		t.Error("a deliberate Enter did not open the cursor's mine")
	}
}

func TestQuickPlayIsNotSlowed(t *testing.T) {
	p := slipCase(t, "resume-double-click")
	a3, b3 := p.At(cell("a3")), p.At(cell("b3"))
	p.Press(input.Escape)
	p.Click("resume")
	p.Jab(a3)
	p.Jab(b3)
	wantRows(t, p, "taps on the frames after Resume", "# # # # #", "# # # # #", "2 3 # # #")

	p = tuned(t, "game = 'lines'")
	dealt := p.Ready().Board
	p.Play(2, 0)
	p.DoubleClick("undo")
	wantRows(t, p, "two quick undos", dealt...)
}

func TestAnEndScreenStaysUntilThePlayerMeansToLeave(t *testing.T) {
	const short = "game = 'reborn'\nbars = { start = 2, drain = 1 }"
	p := tuned(t, short)
	p.Wait(5 * time.Second)
	ok, again := p.Find("ok"), p.Find("again")
	for name, press := range map[string]func(*pilot.Pilot){
		"Ok":         func(p *pilot.Pilot) { p.Jab(ok) },
		"Play again": func(p *pilot.Pilot) { p.Jab(again) },
		"Space":      func(p *pilot.Pilot) { p.Mash(input.Space) },
	} {
		for _, pace := range []time.Duration{100, 550} {
			p := tuned(t, short)
			for p.Describe().Screen != "over" {
				press(p)
				p.Frame()
			}
			waited := time.Duration(0)
			for ; p.Describe().Screen == "over" && waited < time.Minute; waited += pace * time.Millisecond {
				p.Wait(pace*time.Millisecond - p.FrameTime)
				press(p)
			}
			if waited < 1500*time.Millisecond || waited > 3*time.Second {
				t.Errorf("%s every %d ms left the end screen after %v", name, pace, waited)
			}
		}
		p := tuned(t, short)
		for p.Describe().Screen != "over" {
			p.Frame()
		}
		p.Wait(1100 * time.Millisecond)
		if press(p); p.Describe().Screen == "over" {
			t.Errorf("%s after a pause did nothing", name)
		}
	}
}

func TestADoubleClickInBlastActsOnce(t *testing.T) {
	for gap := 40 * time.Millisecond; gap < 390*time.Millisecond; gap += 50 * time.Millisecond {
		p := slipCase(t, "blast-double-click")
		p.DoubleTap(p.At(cell("a2")), gap)
		if score := p.Ready().Score; score != 16 {
			t.Errorf("after %v the score is %d", gap, score)
		}
		p.DoubleTap(p.Find("shuffle"), gap)
		p.Ready()
		wantText(t, p, "Moves left\n49", "Shuffle · 2")
	}
}

func TestBackAlwaysLeadsOut(t *testing.T) {
	p := tuned(t, "game = 'lines'")
	played := p.Play(1, 0).Board
	p.Click("pause", "settings")
	for _, want := range []string{"menu", "title", "title"} {
		p.Press(input.Back)
		wantScreen(t, p, want)
	}
	p.Click("play", "resume")
	wantRows(t, p, "after Back", played...)
	p.Press(input.Back)
	wantScreen(t, p, "menu")
}
