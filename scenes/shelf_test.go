package scenes_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func dropFolder(p *pilot.Pilot, name string, files fstest.MapFS) {
	folder := fstest.MapFS{}
	for file, data := range files {
		folder[name+"/"+file] = data
	}
	p.Step(input.Frame{Dropped: folder})
}

// winFirst wins a first level of oneMove's, and comes back to the map.
func winFirst(p *pilot.Pilot) {
	p.Click("level1", "start")
	p.Ready()
	p.Do(drag("c1", "c2"))
	p.Ready()
	p.Click("ok")
}

func wantShelved(t *testing.T, p *pilot.Pilot, want ...string) {
	t.Helper()
	wantScreen(t, p, "shelf")
	var got []string
	for _, item := range p.Describe().Items {
		if strings.HasPrefix(item.ID, "title") {
			got = append(got, item.Text)
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the shelf has %q, want %q", got, want)
	}
}

func longLevel(name string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte("level.name = '" + name + "'\nturns.limit = 30\ngoal.collect.red = 500")}
}

func TestADroppedPackStaysUntilItIsRemoved(t *testing.T) {
	dir, caves := t.TempDir(), fstest.MapFS{"1.toml": oneMove("Dawn", 3, 1), "2.toml": longLevel("Noon")}
	p := start(dir)
	dropFolder(p, "Caves", caves)
	winFirst(p)
	won := stops(p)
	p.Click("level2", "start")
	score := p.Play(1, 0).Score
	p.Leave()

	p = start(dir)
	wantText(t, p, "Caves", "Level 2 of 2")
	if p.Click("play", "resume"); p.Describe().Score != score {
		t.Fatal("the pack's round did not come back")
	}
	p.Click("pause", "shelf")
	wantShelved(t, p, "Journey", "Caves")
	wantText(t, p, "A round is waiting", "0 / 300")
	p.Click("pack1")
	wantText(t, start(dir), "A hundred levels")

	p.Click("shelf", "pack2", "shelf", "remove2", "cancel")
	wantShelved(t, p, "Journey", "Caves")
	p.Click("remove2", "yes")
	wantShelved(t, p, "Journey")
	p.Click("back")
	wantText(t, p, "0 / 300")
	p = start(dir)
	p.Click("more", "shelf")
	wantShelved(t, p, "Journey")
	dropFolder(p, "Caves", caves)
	wantStops(t, p, won)
}

func TestLooseFilesAreKeptWithTheirPictures(t *testing.T) {
	dir := t.TempDir()
	start(dir).Step(input.Frame{Dropped: os.DirFS("../examples/picnic")})
	want, err := pack.Open("../examples/picnic")
	if err != nil {
		t.Fatal(err)
	}
	p := start(dir) // a pack whose pictures or sounds were missing would not load
	wantText(t, p, want.Title.English)
	p.Click("play")
	if p.Play(1, 0).Score == 0 {
		t.Error("the kept pack does not play")
	}
}

func TestANewerVersionUpdatesAPack(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	files := fstest.MapFS{"1.toml": oneMove("Dawn", 3, 1), "2.toml": longLevel("Noon")}
	dropFolder(p, "Caves", files)
	winFirst(p)
	won := stops(p)
	for _, name := range []string{"Caves", "Caves (2)"} {
		files[name+".toml"] = longLevel(name)
		dropFolder(p, name, files)
		p, won = start(dir), won+"[x]"
		p.Click("play")
		wantStops(t, p, won)
		p.Click("shelf")
		wantShelved(t, p, "Journey", name)
	}
	dropFolder(p, "Caves 3", fstest.MapFS{"1.toml": files["1.toml"], "2.toml": longLevel("Sequel")})
	p.Click("shelf")
	wantShelved(t, p, "Journey", "Caves (2)", "Caves 3")
}

func TestPacksOfOneNameShareNoStarAndNoRound(t *testing.T) {
	dir := t.TempDir()
	drop := func(which string) *pilot.Pilot {
		p := start(dir)
		p.Step(input.Frame{Dropped: os.DirFS("../testdata/cases/faults/same-name/" + which)})
		return p
	}
	p := drop("second")
	p.Play(1, 0)
	p.Leave()
	p = drop("first")
	p.Click("level1", "start") // with the other's round, it would ask first
	wantScreen(t, p, "play")
	p.Play(100, 0)
	p.Click("ok")
	if !strings.Contains(stops(p), "*") {
		t.Fatalf("the first was not won: %s", stops(p))
	}
	p = drop("second")
	wantStops(t, p, "[]")
	p.Click("level1")
	wantText(t, p, "Resume")
	p.Click("back", "shelf")
	wantShelved(t, p, "Journey", "levels", "levels")

	for which, won := range map[string]bool{"first": true, "second": false} {
		levels, err := pack.Open("../testdata/cases/faults/same-name/" + which + "/levels")
		if err != nil {
			t.Fatal(err)
		}
		if stars := shelf.NewLevels(levels).Stars(store.Open(store.Folder(dir), func(store.Notice) {})); stars > 0 != won {
			t.Errorf("read with no window, the %s has %d stars", which, stars)
		}
	}
}

func TestAStarDoesNotPassToAnotherLevelByItsNumber(t *testing.T) {
	for _, file := range []string{"0#.toml", "level#.toml"} {
		name := func(n string) string { return strings.Replace(file, "#", n, 1) }
		p := start(t.TempDir())
		dropFolder(p, "Caves", fstest.MapFS{name("1"): oneMove("Dawn", 3, 1), name("2"): longLevel("Noon")})
		winFirst(p)
		dropFolder(p, "Caves", fstest.MapFS{name("1"): longLevel("Night"), name("2"): longLevel("Noon"), name("3"): longLevel("Dusk")})
		wantStops(t, p, "[][x][x]")
	}
}

func TestLevelsThatDifferOnlyInAMechanicShareNoStar(t *testing.T) {
	for _, mechanic := range []string{"walls = ['a1 b1']", "belts = ['a1 b1']", "sources = ['a1']", "flow = '<'", "cover = '=c'"} {
		level := func(more string) fstest.MapFS {
			return fstest.MapFS{"1.toml": {Data: []byte("use = 'modern'\ngoal.collect.red = 3\n" + more)}}
		}
		rows := func(first string) string {
			return `"` + first + strings.Repeat(` v`, 7) + strings.Repeat(`\nv v v v v v v v`, 7) + `"`
		}
		mechanic = strings.NewReplacer("'<'", rows("<"), "'=c'", strings.ReplaceAll(rows("=c"), "v", ".")).Replace(mechanic)
		p := start(t.TempDir())
		for _, more := range []string{"board." + mechanic, ""} {
			dropFolder(p, "levels", level(more))
			wantStops(t, p, "[]")
			p.Click("level1", "start")
			p.Play(100, 0)
			if p.Click("ok"); !strings.Contains(stops(p), "*") {
				t.Fatalf("with %q, the win is not on the map", more)
			}
		}
	}
}

// Released versions kept the stars of all packs of one title in one list.
func TestStarsKeptUnderATitleGoToTheLevelsThatEarnedThem(t *testing.T) {
	dir := t.TempDir()
	write(t, `{"format": 1, "packs": {"pack Caves": [
		{"name": "Dawn", "slug": "toml", "design": "0", "file": "1.toml", "stars": 2},
		{"name": "Pit", "slug": "toml", "design": "1", "file": "2.toml", "stars": 1}]}}`, filepath.Join(dir, "store.json"))
	for _, pack := range [][3]string{{"Other", "Levels", "[][x]"}, {"Dawn", "Noon", "[**][]"}, {"Shaft", "Pit", "[][*]"}} {
		p := start(dir)
		dropFolder(p, "Caves", fstest.MapFS{"1.toml": oneMove(pack[0], 3, 1), "2.toml": oneMove(pack[1], 3, 1)})
		if wantScreen(t, p, "map"); stops(p) != pack[2] {
			t.Errorf("%s and %s have %s, want %s", pack[0], pack[1], stops(p), pack[2])
		}
	}
}

func TestThePickerOpensALevelOrAZip(t *testing.T) {
	var name string
	var data []byte
	p := pilot.NewOn(launch.Options{}, store.Folder(t.TempDir()), func(platform *launch.Platform) {
		platform.Pick = func(_ string, done func(string, []byte)) { done(name, data) }
	})
	name, data = "Caves.ZIP", []byte("cut short")
	p.Click("more", "shelf", "pick")
	wantText(t, p, "Caves.ZIP")
	wantShelved(t, p, "Journey")

	name, data = "dawn.toml", oneMove("Dawn", 3, 1).Data
	p.Click("pick")
	wantScreen(t, p, "level")
	wantText(t, p, "Dawn")

	levels, err := pack.Read("Caves", fstest.MapFS{"1.toml": longLevel("Noon")})
	if err == nil {
		name = "Caves.zip"
		data, err = levels.Zip()
	}
	if err != nil {
		t.Fatal(err)
	}
	p.Click("back", "more", "shelf", "pick")
	wantStops(t, p, "[]")
	p.Click("shelf")
	wantShelved(t, p, "Journey", "Caves")
}

func TestADamagedPackIsListedAndCanBeRemoved(t *testing.T) {
	dir := t.TempDir()
	dropFolder(start(dir), "Caves", fstest.MapFS{"1.toml": longLevel("Noon")})
	kept := store.Open(store.Folder(dir), func(store.Notice) {})
	if err := kept.Keep(kept.KeptNames("packs/")[0], []byte("PK")); err != nil {
		t.Fatal(err)
	}
	p := start(dir)
	p.Click("more", "shelf")
	wantText(t, p, "Caves.zip")
	p.Click("remove2", "yes")
	wantShelved(t, p, "Journey")
}

func TestADraftOpensFromTheShelf(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("more", "journey", "edit")
	p.Step(input.Frame{Dropped: fstest.MapFS{"a.toml": oneMove("Dawn", 3, 1), "b.toml": oneMove("Noon", 3, 1)}})
	p = start(dir)
	p.Click("more", "shelf")
	wantText(t, p, "Dawn", "Noon")
	p.Click("draft.1")
	wantScreen(t, p, "editor")
}
