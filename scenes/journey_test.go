package scenes_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// oneMove returns a level that swapping c1 and c2 wins, if it asks for three red gems.
func oneMove(name string, red, moves int) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil, `level = { name = %q, show = "swap c2 c1" }
turns.limit = %d
goal = { collect = { red = %d }, stars = [300, 9000] }
board.layout = "G B R P\nR R Y G\nB G P P\nY P B G"
board.refill = "O W O ."`, name, moves, red)}
}

func withPack(t *testing.T, dir string, files fstest.MapFS) *pilot.Pilot {
	t.Helper()
	levels, err := pack.Read("Caves", files)
	if err != nil {
		t.Fatal(err)
	}
	return pilot.New(launch.Options{Pack: levels}, store.Folder(dir))
}

// stops returns each level on the map as its stars, or as "x" if it is locked.
func stops(p *pilot.Pilot) (text string) {
	for _, item := range p.Describe().Items {
		if item.Role == "stop" {
			text += "[" + map[bool]string{true: "x", false: item.Text}[item.Disabled] + "]"
		}
	}
	return text
}

func wantStops(t *testing.T, p *pilot.Pilot, want string) {
	t.Helper()
	if wantScreen(t, p, "map"); stops(p) != want {
		t.Fatalf("the map has %s, want %s", stops(p), want)
	}
}

func TestWinLoseRetryAndReload(t *testing.T) {
	dir := t.TempDir()
	files := fstest.MapFS{"1.toml": oneMove("Dawn", 3, 7), "2.toml": oneMove("Noon", 9, 1), "10.toml": oneMove("Dusk", 3, 1)}
	p := withPack(t, dir, files)
	wantText(t, p, "Caves", "3 levels")
	p.Click("play")
	wantStops(t, p, "[][x][x]")
	p.Click("level2")
	wantScreen(t, p, "map")
	p.Click("level1")
	wantText(t, p, "Dawn", "Level 1", "red 3", "in 7 moves")
	p.Click("start")
	if p.Ready(); len(p.Describe().Hints) != 1 || p.Describe().Hints[0] != drag("c2", "c1") {
		t.Errorf("it points at %v", p.Describe().Hints)
	}
	p.Do(drag("c1", "c2"))
	p.Wait(1700 * time.Millisecond)
	if moves, _ := p.Describe().Item("moves_left"); moves.Text == "0" || moves.Text == "6" {
		t.Errorf("in the middle of the fireworks, %s moves are left", moves.Text)
	}
	p.Click("skip")
	p.Wait(100 * time.Millisecond)
	wantText(t, p, "Level complete!", "\n2\n630\n", "Next star at 9000")
	p.Click("next")
	wantStops(t, p, "[**][][x]")
	p.Wait(2 * time.Second)
	wantText(t, p, "Noon")

	for _, begin := range []string{"start", "again"} {
		p.Click(begin)
		p.Ready()
		p.Do(drag("c1", "c2"))
		p.Ready()
		wantText(t, p, "The moves ran out.", "Still missing", "red 6")
	}
	wantButtons(t, p, "Map", "Same deal", "New deal")

	p = withPack(t, dir, files)
	wantText(t, p, "Level 2 of 3", "2 stars")
	p.Click("play")
	wantStops(t, p, "[**][][x]")
	p.Click("level1", "best")
	if p.Wait(3 * time.Second); p.Describe().Screen != "watch" || p.Describe().Score != 630 {
		t.Errorf("the best game shows %d points", p.Describe().Score)
	}

	// The pack is added to, reordered and retuned.
	p = withPack(t, dir, fstest.MapFS{"1.toml": oneMove("Night", 3, 1), "2.toml": oneMove("Noon", 9, 1), "3.toml": oneMove("Dawn", 2, 9), "4.toml": files["10.toml"], "5.toml": oneMove("End", 1, 1)})
	p.Click("play")
	wantStops(t, p, "[][][**][][x]")
	if p = start(dir); !strings.Contains(shown(p), "A hundred levels") {
		t.Errorf("the pack's progress shows in Journey:\n%s", shown(p))
	}
}

func TestALevelResumesAndWarnsAtFiveMoves(t *testing.T) {
	dir, files := t.TempDir(), fstest.MapFS{"a.toml": {Data: []byte("turns.limit = 7\ngoal.collect.red = 500")}}
	p := withPack(t, dir, files)
	p.Click("play")
	score := p.Play(1, 0).Score
	p.Leave()
	p = withPack(t, dir, files)
	if p.Click("play", "resume"); p.Describe().Score != score {
		t.Fatal("the level did not resume")
	}
	p.Play(1, 0)
	wantText(t, p, "5 moves left!")
}

func TestTheMapScrollsAndOpensAtThePlayersPlace(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("more", "journey")
	for range 12 {
		for p.Play(100, 0).Outcome != c.Won {
			p.Click("again")
		}
		p.Click("ok")
	}
	for _, size := range [][2]int{{1920, 1080}, {390, 700}} {
		p = start(dir)
		p.Resize(size[0], size[1])
		p.Click("play")
		sees := func(id string) bool {
			p.Wait(time.Second)
			_, ok := p.Describe().Item(id)
			return ok
		}
		if !sees("level13") || sees("level1") {
			t.Fatalf("at %v it opens on %s", size, stops(p))
		}
		for range 6 {
			from := p.Find("path")
			to := from.Add(gfx.V(180, -200))
			p.Frame(p.Pointer(input.Down, from), p.Pointer(input.Move, to))
			p.Frame(p.Pointer(input.Up, to))
			p.Wait(time.Second)
		}
		if wantScreen(t, p, "map"); !sees("level1") {
			t.Errorf("at %v, dragging did not lead back to the start", size)
		}
	}
}

func TestADroppedZipIsPlayedOnTheMap(t *testing.T) {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	if err := archive.AddFS(fstest.MapFS{"Caves/1.toml": oneMove("Dawn", 3, 1), "Caves/2.toml": oneMove("Noon", 3, 1)}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	p := start(t.TempDir())
	p.Step(input.Frame{Dropped: fstest.MapFS{"Caves.zip": {Data: zipped.Bytes()[:40]}}})
	wantText(t, p, "Caves.zip")
	wantScreen(t, p, "title")
	p.Step(input.Frame{Dropped: fstest.MapFS{"Caves.zip": {Data: zipped.Bytes()}}})
	wantStops(t, p, "[][x]")
}

func TestAPackIsTunedLive(t *testing.T) {
	dir := t.TempDir()
	write(t, "turns.limit = 9", dir, "1.toml")
	load := func() (*pack.Pack, error) { return pack.Open(dir) }
	levels, err := load()
	if err != nil {
		t.Fatal(err)
	}
	p := pilot.New(launch.Options{Pack: levels, ReloadPack: launch.PackReloader([]string{dir}, 0, load)}, store.Folder(t.TempDir()))
	save := func(text string) {
		write(t, text, filepath.Join(dir, "1.toml"))
		p.Wait(200 * time.Millisecond)
	}
	p.Click("play")
	score := p.Play(1, 0).Score
	if save("turns.limit = 9\nlevel.name = 'Dawn'"); p.Describe().Score != score {
		t.Error("a new name restarted the level")
	}
	save("turns.limt = 9")
	wantText(t, p, "1.toml:1:")
	if save("board.rows = 5"); len(p.Ready().Board) != 5 {
		t.Error("the level was not dealt again")
	}
}
