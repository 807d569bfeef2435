package scenes_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func TestARecordAndASettingSurviveARestart(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("more", "settings", "name")
	p.Type("Ada")
	p.Click("language", "back", "back", "play")
	score := p.Play(100, 5*time.Second).Score

	p = start(dir)
	wantButtons(t, p, "Играть")
	p.Click("more", "records")
	wantText(t, p, "Ada\n"+strconv.Itoa(score))

	p.Click("record1", "pause")
	if p.Wait(5 * time.Second); p.Describe().Tick != 0 {
		t.Error("a paused replay ran")
	}
	p.Click("pause", "speed", "speed")
	if p.Wait(17 * time.Second); p.Describe().Score != score || p.Describe().Tick < 3600 {
		t.Errorf("at four times the speed, the replay got to %d at tick %d", p.Describe().Score, p.Describe().Tick)
	}
}

func TestEachGameInProgressIsKept(t *testing.T) {
	dir := t.TempDir()
	p, left := start(dir), map[string][]string{}
	for _, g := range games.All {
		p.Choose(g.Name)
		p.Click("play")
		p.Do(p.Play(1, 0).Best)
		p.Wait(200 * time.Millisecond) // in mid-move
		left[g.Name] = append(p.Describe().Board, strconv.Itoa(p.Describe().Tick))
		p.Click("pause", "games", "classic")
	}
	p = start(dir)
	for _, g := range games.All {
		p.Choose(g.Name)
		p.Click("play")
		wantScreen(t, p, "menu")
		if got := append(p.Describe().Board, strconv.Itoa(p.Describe().Tick)); !slices.Equal(got, left[g.Name]) {
			t.Errorf("%s was left as %q, and came back as %q", g.Name, left[g.Name], got)
		}
		p.Click("games", "classic")
	}
}

func TestASeedOrATuningLeavesTheStoreAlone(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("play")
	p.Play(1, 0)
	p.Leave()
	saved := read(t, dir, "saves", "classic.toml")
	for _, options := range []launch.Options{
		{Setup: gametest.Setup(t, "board.colors = 4"), Custom: true},
		{Setup: gamefile.Defaults(games.Named("classic")), Seed: new(int64(9))},
	} {
		p = pilot.New(options, store.Folder(dir))
		p.Click("play")
		p.Play(1, 0)
		p.Leave()
		p.Click("resume")
		p.Wait(62 * time.Second)
		if read(t, dir, "saves", "classic.toml") != saved {
			t.Error("the saved game changed")
		}
		if records := classicRecords(dir); options.Custom && len(records) > 0 {
			t.Errorf("a tuned round is among the standard records: %v", records)
		}
	}
}

func TestDamagedFilesAreSetAside(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Press("m")
	p.Click("play")
	p.Play(1, 0)
	p.Leave()
	cut := read(t, dir, "store.json")[:40]
	write(t, cut, dir, "store.json")
	write(t, "format = 99", dir, "saves", "classic.toml")

	p = start(dir)
	wantText(t, p, "damaged", "store.json.damaged-1", "unexpected end")
	p.Press("m", input.Enter)
	wantScreen(t, p, "play")
	wantText(t, p, "newer Gemfall")
	if read(t, dir, "store.json.damaged-1") != cut || read(t, dir, "saves", "classic.toml.newer-1") != "format = 99" {
		t.Error("a file was changed")
	}
}

func TestAnUnwritableFolderCostsOnlyANotice(t *testing.T) {
	dir := t.TempDir()
	write(t, "", dir, "file")
	p := start(filepath.Join(dir, "file", "data"))
	wantText(t, p, "cannot be saved")
	p.Click("play")
	p.Play(100, 10*time.Second)
	p.Click("ok", "more", "records", "record1")
	wantScreen(t, p, "watch")
}

// Players keep such a folder. If this fails, mend the code and leave the files alone.
func TestAReleasedStoreOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../testdata/released/format1/data")); err != nil {
		t.Fatal(err)
	}
	p := start(dir)
	p.Click("more", "settings")
	wantText(t, p, "Эффекты\n50", "Меньше движения\ntrue", "Через 20 с", "Ада")
	p.Click("back", "back")
	for _, want := range []struct {
		game, record string
		tick, score  int
	}{{"classic", "3270", 411, 520}, {"reborn", "12320", 433, 680}, {"blast", "3821", 283, 321}, {"lines", "390", 323, 0}, {"mines", "1:21", 193, 0}} {
		p.Choose(want.game)
		p.Click("play")
		if got := p.Describe(); got.Tick != want.tick || got.Score != want.score || len(got.Notices) > 0 {
			t.Errorf("%s resumes at tick %d with %d; notices %q", want.game, got.Tick, got.Score, got.Notices)
		}
		p.Click("records")
		wantText(t, p, "Ада\n"+want.record)
		p.Click("record1")
		wantScreen(t, p, "watch")
		p.Click("close", "back", "games", "classic")
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*.toml"))
	for _, file := range files {
		gametest.Play(t, read(t, file))
	}
}

func TestTheStoreOfFormat2OpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../testdata/cases/store")); err != nil {
		t.Fatal(err)
	}
	p := pilot.NewOn(launch.Options{}, store.Folder(dir), func(platform *launch.Platform) {
		platform.Now = func() time.Time { return time.Date(2026, time.December, 29, 12, 0, 0, 0, time.UTC) }
	})
	wantText(t, p, "6 stars")
	p.Click("more", "daily")
	wantText(t, p, "810", "780")
	p.Click("back", "back", "play")
	wantText(t, p, "4. Apple cart")
	if got := p.Describe(); got.Tick == 0 || len(got.Notices) > 0 {
		t.Errorf("the waiting round resumes at tick %d; notices %q", got.Tick, got.Notices)
	}
	p.Click("journey", "edit")
	wantText(t, p, "Gate")
	files, _ := filepath.Glob(filepath.Join(dir, "*", "*.toml"))
	for _, file := range files {
		gametest.Play(t, read(t, file))
	}
}

func TestACopyLeftOpenDoesNotReplaceANewerSave(t *testing.T) {
	dir := t.TempDir()
	idle := start(dir)
	idle.Choose("lines")
	idle.Click("play")
	idle.Play(2, 0)
	idle.Leave()
	busy := start(dir)
	busy.Choose("lines")
	busy.Click("play", "resume")
	busy.Play(5, 0)
	busy.Leave()
	saved := read(t, dir, "saves", "lines.toml")
	idle.Wait(time.Minute)
	if idle.Leave(); read(t, dir, "saves", "lines.toml") != saved {
		t.Error("the idle copy replaced the save")
	}
}

func TestADiscardedGameStaysDiscarded(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("play")
	p.Play(2, 0)
	p.Click("pause", "new", "start", "yes")
	p = start(dir)
	if p.Click("play"); p.Describe().Score != 0 {
		t.Error("the old round came back")
	}
}

func TestDamageInMidRunLosesNothingInMemory(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("play")
	score := p.Play(100, 10*time.Second).Score
	write(t, "{", dir, "store.json")
	if err := os.Mkdir(filepath.Join(dir, "saves", "classic.toml"), 0o755); err != nil { // it cannot be read
		t.Fatal(err)
	}
	p.Press("m")
	p = start(dir)
	p.Click("play")
	wantText(t, p, "classic.toml.damaged-1", "Best "+strconv.Itoa(score))
}
