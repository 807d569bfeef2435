package scenes_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"gemfall/assets/sound"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

const picnic = "../examples/picnic"

// recorded returns the lengths of the sounds from files that an act makes heard.
func recorded(p *pilot.Pilot, act func()) (lengths []int) {
	p.Heard = nil
	act()
	for _, clip := range p.Heard {
		if clip.Recording != nil {
			lengths = append(lengths, len(sound.Clip{Recording: clip.Recording}.Samples()))
		}
	}
	slices.Sort(lengths)
	return slices.Compact(lengths)
}

func TestAThemesFilesReloadInPlace(t *testing.T) {
	dir := t.TempDir()
	paths := []string{filepath.Join(dir, "my.toml")}
	write(t, "clock.seconds = 0\nsounds.match = 'm.wav'\n", paths[0])
	write(t, read(t, picnic, "sounds/knock.wav"), dir, "m.wav")
	setup, err := gamefile.LoadPaths("", paths)
	if err != nil {
		t.Fatal(err)
	}
	p := pilot.New(launch.Options{Setup: setup, Custom: true, Reload: launch.Reloader("", paths, 0)}, store.Folder(t.TempDir()))
	save := func(text, name string) {
		write(t, text, dir, name)
		p.Wait(100 * time.Millisecond)
	}
	move := func() { p.Play(1, 0) }
	p.Click("play")
	first, board := recorded(p, move), p.Ready().Board
	if save(read(t, picnic, "sounds/win.wav"), "m.wav"); !slices.Equal(p.Ready().Board, board) {
		t.Error("a new sound restarted the round")
	}
	second := recorded(p, move)
	if len(first) != 1 || len(second) != 1 || second[0] != sound.Rate {
		t.Fatalf("a match had sounds of the lengths %v, and then %v", first, second)
	}

	save(read(t, paths[0])+"piece.line.look.picture = 'late.png'", "my.toml")
	if wantText(t, p, "my.toml:3:", "the file is missing"); !slices.Equal(recorded(p, move), second) {
		t.Error("the last good theme did not stay")
	}
	board = p.Ready().Board
	save(read(t, picnic, "pictures/bee.png"), "late.png")
	if state := p.Ready(); len(state.Notices) != 1 || !slices.Equal(state.Board, board) || !slices.Equal(recorded(p, move), second) {
		t.Errorf("once the picture has come, the notices are %q", state.Notices)
	}
}

func TestAPacksRoundsAndProgressOutliveItsTheme(t *testing.T) {
	dir, data := t.TempDir(), t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(picnic)); err != nil {
		t.Fatal(err)
	}
	open := func() *pilot.Pilot {
		levels, err := pack.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		return pilot.New(launch.Options{Pack: levels}, store.Folder(data))
	}
	p := open()
	p.Click("play")
	p.Play(2, 0)
	p.Leave()

	p = open()
	if p.Click("play", "resume"); len(recorded(p, func() { p.Play(1, 0) })) == 0 {
		t.Error("a resumed round has lost its theme")
	}
	p.Play(40, 0)
	wantScreen(t, p, "over")
	p = open()
	p.Click("more", "records", "record1")
	if len(recorded(p, func() { p.Wait(5 * time.Second) })) == 0 {
		t.Error("the best game is watched without the theme that is at hand")
	}

	replays, _ := filepath.Glob(filepath.Join(data, "replays", "*.toml"))
	gametest.Play(t, read(t, replays[0]))
	write(t, "title = { en = 'Picnic', ru = 'Пикник' }\npiece.bee = { mark = '>', on_swap = true }", dir, "pack.toml")
	wantText(t, open(), "Level 2 of 4")
}

func TestAThemeCanBeDropped(t *testing.T) {
	knock := &fstest.MapFile{Data: []byte(read(t, picnic, "sounds/knock.wav"))}
	text := &fstest.MapFile{Data: []byte("sounds.match = 'sounds/m.wav'")}
	p := start(t.TempDir())
	p.Step(input.Frame{Dropped: fstest.MapFS{"my.toml": text}})
	wantText(t, p, "my.toml:1:", "it must come with this one")
	p.Step(input.Frame{Dropped: fstest.MapFS{"m.wav": knock}})
	wantText(t, p, "together with the tuning")
	wantScreen(t, p, "title")

	for name, dropped := range map[string]input.Frame{
		"a tuning and its folder": {Dropped: fstest.MapFS{"my.toml": text, "sounds/m.wav": knock}},
		"a pack's folder":         {Dropped: fstest.MapFS{"p/1.toml": text, "p/sounds/m.wav": knock}},
		"all that a pack holds":   {Dropped: os.DirFS(picnic)},
	} {
		p := start(t.TempDir())
		if p.Step(dropped); len(recorded(p, func() { p.Play(1, 0) })) == 0 {
			t.Errorf("%s plays without its sounds; notices %q", name, p.Describe().Notices)
		}
	}
}
