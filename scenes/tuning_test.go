package scenes_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func TestLiveTuning(t *testing.T) {
	dir := t.TempDir()
	paths := []string{filepath.Join(dir, "t.toml")}
	write(t, "", paths[0])
	setup, err := gamefile.LoadPaths("", paths)
	if err != nil {
		t.Fatal(err)
	}
	p := pilot.New(launch.Options{Setup: setup, Custom: true, Reload: launch.Reloader("", paths, 0)}, store.Folder(dir))
	save := func(text string) { // by rename, as many editors do
		write(t, text, dir, "new")
		if err := os.Rename(filepath.Join(dir, "new"), paths[0]); err != nil {
			t.Fatal(err)
		}
		p.Wait(100 * time.Millisecond)
	}
	p.Click("play")
	dealt := p.Ready()
	score := p.Play(2, 0).Score

	p.Step(input.Frame{Away: true}) // to the editor
	if save("palette.red = '#000000'"); p.Describe().Score != score {
		t.Error("a change of looks restarted the round")
	}
	wantScreen(t, p, "play")
	wantText(t, p, "Tuning applied")
	save("\nboard.colours = 6")
	p.Wait(20 * time.Second)
	wantText(t, p, "t.toml:2:", `did you mean "colors"?`)
	if p.Describe().Score != score {
		t.Error("a mistake restarted the round")
	}
	save("swap.ms = 400")
	if state := p.Ready(); state.Score != 0 || state.Seed != dealt.Seed || !slices.Equal(state.Board, dealt.Board) || strings.Contains(shown(p), "t.toml") {
		t.Errorf("a change of rules left %+v", state.Board)
	}
	p.Wait(70 * time.Second)
	wantScreen(t, p, "over")
	if save("board.rows = 5"); p.Ready().Seed != dealt.Seed || len(p.Describe().Board) != 5 {
		t.Error("after the end, a change of rules did not deal the seed again")
	}
	if save("game = 'lines'"); p.Describe().Game != "lines" {
		t.Error("the game did not change")
	}
}

func TestDroppedFilesOpen(t *testing.T) {
	p := start(t.TempDir())
	drop := func(text string) { p.Step(input.Frame{Dropped: fstest.MapFS{"d.toml": {Data: []byte(text)}}}) }
	if drop("game = 'blast'\nboard.rows = 3"); p.Ready().Game != "blast" || len(p.Describe().Board) != 3 {
		t.Error("the tuning did not open")
	}
	drop("\n\nbord.rows = 3")
	wantText(t, p, "d.toml:3:")
	drop(read(t, "../testdata/cases/classic/three.toml"))
	wantScreen(t, p, "watch")
	if p.Wait(3 * time.Second); p.Describe().Score != 30 {
		t.Error("the replay did not play")
	}
	p.Click("close", "resume")
	wantScreen(t, p, "play")
}

func TestInspector(t *testing.T) {
	p := tuned(t, `board.layout = "R R G B\nG B R Y*"`)
	p.Frame(p.Pointer(input.Move, p.At(cell("d2"))))
	p.Press(input.F3, input.F5)
	wantText(t, p, "{gem 7}", "{bomb 1}", "{gravity ", "{Token Y*}", "{Cell d2}")
	tick := p.Describe().Tick
	p.Wait(time.Second)
	if p.Press(input.F6, input.F6); p.Describe().Tick != tick+2 {
		t.Errorf("two steps went from tick %d to %d", tick, p.Describe().Tick)
	}
}

func TestAnInspectedRoundSetsNoRecord(t *testing.T) {
	for tuning, keys := range map[string][]input.Key{"game = 'mines'": {input.F3}, "clock.seconds = 5": {input.F3, input.F5, input.F5}} {
		p := tuned(t, tuning)
		p.Press(keys...)
		p.Play(200, 0)
		wantScreen(t, p, "over")
		wantText(t, p, "Best —")
	}
}

func TestADroppedTuningIsForTheGameOnOfferAndCanBeLeft(t *testing.T) {
	p := start(t.TempDir())
	p.Choose("lines")
	p.Click("play")
	left := p.Play(2, 0).Board
	p.Step(input.Frame{Dropped: fstest.MapFS{"d.toml": {Data: []byte("run.length = 4\nboard.rows = 5")}}})
	if state := p.Ready(); state.Game != "lines" || len(state.Board) != 5 {
		t.Fatalf("the drop gave %s with %d rows", state.Game, len(state.Board))
	}
	if p.Click("new", "standard", "play"); !slices.Equal(p.Describe().Board, left) {
		t.Error("the saved round did not come back")
	}
}
