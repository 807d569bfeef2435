package scenes_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"gemfall/assets/sound"
	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/view/input"
)

func TestARoundByClicks(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	wantButtons(t, p, "Play")
	wantText(t, p, "GEMFALL", "Classic")
	p.Click("play")
	p.Wait(time.Second)
	state := p.Describe()
	if !state.Ready {
		t.Fatal("the deal takes over a second")
	}
	p.Tap(p.At(state.Best.Cell))
	p.Tap(p.At(state.Best.To))
	score := p.Ready().Score
	if score < 30 || !slices.Contains(p.Heard, sound.Clip{Effect: sound.Chime}) {
		t.Fatalf("the swap scored %d, with the sounds %v", score, p.Heard)
	}
	p.Wait(61 * time.Second)
	wantButtons(t, p, "Ok")
	wantText(t, p, "Game Over", "Best "+strconv.Itoa(score), "Longest cascade", "Bonuses")
	p.Click("ok")
	wantScreen(t, p, "title")

	replays, _ := filepath.Glob(filepath.Join(dir, "replays", "*.toml"))
	if len(replays) != 1 {
		t.Fatalf("the replays are %v", replays)
	}
	if result := gametest.Play(t, read(t, replays[0])); result.Score != score || result.Outcome != c.Over {
		t.Errorf("the replay gives %d, %s", result.Score, result.Outcome)
	}
}

// steer moves the cursor to a cell with the arrow keys, and presses Space.
func steer(p *pilot.Pilot, to grid.Cell) {
	p.Press(input.Upward) // shows the cursor
	for range 100 {
		state := p.Describe()
		if state.Screen != "play" || state.Cursor == to.String() {
			break
		}
		p.Press(state.Toward(to))
	}
	p.Press(input.Space)
}

func TestARoundByKeyboard(t *testing.T) {
	p := start(t.TempDir())
	p.Press(input.Enter)
	p.Ready()
	p.Press("h")
	hint := p.Describe().Hints[0]
	steer(p, hint.Cell)
	steer(p, hint.To)
	if state := p.Ready(); state.Score < 30 || len(state.Hints) > 0 {
		t.Fatalf("the hinted swap scored %d, and left the hints %v", state.Score, state.Hints)
	}
	p.Wait(61 * time.Second)
	wantScreen(t, p, "over")
	p.Press(input.Enter)
	wantScreen(t, p, "title")
	p.Press(input.Escape, input.Downward, input.Right, input.Enter, input.Right, input.Enter)
	if state := p.Describe(); state.Screen != "title" || state.Game != "journey" {
		t.Errorf("the keys led to %s of %s", state.Screen, state.Game)
	}
}

func TestARoundLastsSixtySecondsAtAnyFrameRate(t *testing.T) {
	for _, rate := range []time.Duration{2, 5, 60, 144} {
		p := start(t.TempDir())
		p.FrameTime = time.Second / rate
		p.Click("play")
		p.Wait(850*time.Millisecond + 59400*time.Millisecond)
		early := p.Describe().Outcome
		if p.Wait(time.Second); early != c.Playing || p.Describe().Outcome != c.Over {
			t.Errorf("at %d frames a second, the round is %s just before 0:00 and %s just after", rate, early, p.Describe().Outcome)
		}
	}
}

func TestPauseStopsTheClockAndShieldsTheBoard(t *testing.T) {
	for name, pause := range map[string]func(*pilot.Pilot){
		"Esc":        func(p *pilot.Pilot) { p.Press(input.Escape) },
		"the button": func(p *pilot.Pilot) { p.Click("pause") },
		"lost focus": func(p *pilot.Pilot) { p.Step(input.Frame{Away: true}) },
	} {
		p := tuned(t, `board.layout = "R R G B Y P G B\nG B R Y P G B Y"`)
		before := p.Describe()
		pause(p)
		wantButtons(t, p, "Resume", "New game", "Games", "Journey", "Daily", "How to play", "Records", "Race a friend", "Open a link", "Shelf", "Settings", "Quit")
		p.Click("new", "start")
		wantScreen(t, p, "confirm")
		// These are on the dialog's plate and outside it, and would score on the board.
		p.Tap(before.Cells[0][2])
		p.Frame(p.Pointer(input.Down, before.Cells[0][2]), p.Pointer(input.Move, before.Cells[1][2]), p.Pointer(input.Up, before.Cells[1][2]))
		p.Wait(90 * time.Second)
		p.Click("cancel", "back", "resume")
		if after := p.Describe(); after.Tick != before.Tick {
			t.Errorf("%s: the clock went from %d to %d", name, before.Tick, after.Tick)
		}
		if p.Wait(time.Second); !slices.Equal(p.Describe().Board, before.Board) {
			t.Errorf("%s: a click on the dialog reached the board", name)
		}
	}
}

func TestACancelledTouchDoesNothing(t *testing.T) {
	p := tuned(t, "")
	p.Touch = true
	move := p.Describe().Best
	p.Frame(p.Pointer(input.Down, p.At(move.Cell)), p.Pointer(input.Cancel, p.At(move.Cell)))
	p.Tap(p.At(move.To))
	if p.Ready().Score != 0 {
		t.Fatal("the cancelled touch selected a gem")
	}
	if p.Tap(p.At(move.Cell)); p.Ready().Score == 0 {
		t.Error("two taps did not swap")
	}
}

func TestAnIdlePlayerGetsAHintUnlessItIsOff(t *testing.T) {
	p := tuned(t, "")
	if p.Wait(8 * time.Second); len(p.Describe().Hints) != 0 {
		t.Error("the hint came early")
	}
	if p.Wait(3 * time.Second); len(p.Describe().Hints) != 1 {
		t.Error("no hint came")
	}
	p.Play(1, 0)
	p.Click("pause", "settings", "idle", "idle")
	wantText(t, p, "Never")
	p.Click("back", "resume")
	if p.Wait(30 * time.Second); len(p.Describe().Hints) != 0 {
		t.Error("a hint came though they are off")
	}
}

func TestMuteAndFullScreenKeys(t *testing.T) {
	p := tuned(t, "")
	p.Press("m", input.F11)
	p.Heard = nil
	if p.Play(2, 0); len(p.Heard) > 0 || !p.Fullscreen {
		t.Errorf("heard %v, full screen %v", p.Heard, p.Fullscreen)
	}
}
