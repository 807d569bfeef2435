package scenes_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func drag(from, to string) c.Command {
	return c.Command{Verb: c.VerbSwap, Cell: cell(from), To: cell(to)}
}

func TestADesignerInventsABonusWhileTheGameRuns(t *testing.T) {
	dir, level := t.TempDir(), read(t, "../testdata/cross-board.toml")
	paths := []string{filepath.Join(dir, "level.toml")}
	write(t, level, paths[0])
	setup, err := gamefile.LoadPaths("", paths)
	if err != nil {
		t.Fatal(err)
	}
	p := pilot.New(launch.Options{Setup: setup, Custom: true, Reload: launch.Reloader("", paths, 0)}, store.Folder(dir))
	save := func(text string) {
		write(t, text, paths[0])
		p.Wait(100 * time.Millisecond)
	}
	p.Click("play")
	level += read(t, "../examples/cross.toml")
	save(level)
	p.Ready()
	p.Do(drag("d3", "c3"))
	earned := p.Ready().Board
	if !strings.Contains(earned[2], "R+") {
		t.Fatalf("no Cross was earned: %q", earned)
	}
	p.Press(input.F3)
	p.Frame(p.Pointer(input.Move, p.At(cell("c3"))))
	wantText(t, p, "cross", "Shoots", "left right up down", "MadeBy", "Scene: systems", "mirror")
	p.Press(input.F3)

	if save(level + "look = { picture = 'star' }"); !slices.Equal(p.Ready().Board, earned) {
		t.Error("a new look restarted the round")
	}
	save(level + "blast = { radius = 99 }")
	wantText(t, p, "level.toml:", "piece.cross.blast.radius is 99")

	p.Do(drag("d4", "c4"))
	p.Wait(5 * time.Second)
	wantScreen(t, p, "over")
	replays, _ := filepath.Glob(filepath.Join(dir, "replays", "*.toml"))
	if len(replays) != 1 {
		t.Fatalf("the replays are %q", replays)
	}
	if fired := gametest.Events(gametest.Play(t, read(t, replays[0])), c.EventFire); len(fired) != 1 || fired[0].Token != "R+" {
		t.Errorf("the replay fires %+v", fired)
	}
	p.Click("ok", "more", "records", "record1")
	p.Wait(10 * time.Second)
	wantText(t, p, "End of the replay")
}

func TestTheTextsAndPanelsFollowTheTuning(t *testing.T) {
	const board = "\nboard.layout = '''G B R P\nR R Y G\nB G P P\nY P B G'''\nboard.refill = 'O W O .'"
	for text, want := range map[string]struct{ title, playing, ended []string }{
		"clock.seconds = 0\nturns.limit = 1\nscore.target = 100": {
			[]string{"Score 100 points in 1 move"}, []string{"Moves left"}, []string{"You lost", "70 points short", "best try"},
		},
		"clock.seconds = 90\ngoal = { collect = { red = 3 }, stars = [30, 99] }\nlevel = { name = 'Dawn', tip = 'Try the top.' }": {
			[]string{"Dawn", "Meet every goal in 90 seconds"}, []string{"Goals", "red 3", "Try the top."}, []string{"You won!", "Every goal is met.", "\n2\n"},
		},
	} {
		p := pilot.New(launch.Options{Setup: gametest.Setup(t, text+board), Custom: true}, store.Folder(t.TempDir()))
		if wantText(t, p, want.title...); strings.Contains(shown(p), "Sixty") {
			t.Errorf("%q is offered as sixty seconds", text)
		}
		p.Click("play")
		p.Ready()
		wantText(t, p, want.playing...)
		p.Do(drag("c1", "c2"))
		p.Wait(5 * time.Second)
		if wantText(t, p, want.ended...); p.Describe().Outcome == c.Lost && strings.Contains(shown(p), "New record") {
			t.Error("a loss is cheered as a record")
		}
	}
}
