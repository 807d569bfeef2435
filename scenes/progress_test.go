package scenes_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

func releasedStore(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../testdata/cases/store")); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestProgressGoesFromADesktopToAPhoneAndBack(t *testing.T) {
	exports := t.TempDir()
	desktop := pilot.NewOn(launch.Options{}, store.Folder(releasedStore(t)), func(p *launch.Platform) { p.ExportFolder = exports })
	desktop.Click("more", "settings", "export_progress", "export_progress")
	name := store.ExportName(pilot.Now())
	wantText(t, desktop, filepath.Join(exports, name))

	whole := []byte(read(t, exports, name))
	picked, downloaded := whole[:len(whole)-1], []byte(nil)
	phone := pilot.NewOn(launch.Options{}, store.Folder(t.TempDir()), func(p *launch.Platform) {
		p.Pick = func(_ string, done func(string, []byte)) { done(name, picked) }
		p.Download = func(_ string, data []byte) { downloaded = data }
	})
	phone.Resize(390, 700)
	phone.Click("more", "settings", "import_progress")
	wantText(t, phone, name, "cut short")
	picked = whole
	phone.Click("import_progress")
	wantText(t, phone, "added to yours")
	phone.Click("import_progress")
	wantText(t, phone, "already have")
	phone.Click("export_progress")

	other := start(t.TempDir())
	other.Click("more", "settings", "import_progress")
	wantText(t, other, "drop its exported file")
	other.Step(input.Frame{Dropped: fstest.MapFS{"renamed.zip": {Data: downloaded}}})
	other.Click("back", "games", "journey")
	wantText(t, other, "6 stars")
	other.Click("play")
	wantText(t, other, "4. Apple cart")
}

func TestARecordKeepsItsOwnName(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("play")
	p.Play(100, 10*time.Second)
	p.Click("ok", "more", "settings", "name")
	p.Type("Ada")
	p.Click("back", "settings", "name")
	p.Type("m")
	p.Click("back", "back", "play")
	p.Play(100, 10*time.Second)
	p.Click("ok", "more", "settings", "name")
	p.Type("s")
	records := classicRecords(dir)
	if names := records[0].Name + " " + records[1].Name; names != "Ada Adam" && names != "Adam Ada" {
		t.Errorf("the records are of %s", names)
	}
}

// fullBrowser is a browser's storage with no room left.
type fullBrowser struct{ store.Folder }

func (fullBrowser) Write(string, []byte) error { return store.ErrFull }

func TestProgressThatFindsNoRoomIsDownloadedOnce(t *testing.T) {
	var downloads [][]byte
	p := pilot.NewOn(launch.Options{Lang: "ru"}, fullBrowser{store.Folder(t.TempDir())}, func(p *launch.Platform) {
		p.Download = func(_ string, data []byte) { downloads = append(downloads, data) }
	})
	p.Click("play")
	p.Play(100, 10*time.Second)
	wantText(t, p, "хранилище браузера заполнено", "скачан")
	if len(downloads) != 1 {
		t.Fatalf("there were %d downloads", len(downloads))
	}
	dir := t.TempDir()
	if start(dir).Step(input.Frame{Dropped: fstest.MapFS{"p": {Data: downloads[0]}}}); len(classicRecords(dir)) != 1 {
		t.Error("the download lacks the record")
	}
}

func TestThePlayerIsToldOfAStoreThatWillNotLast(t *testing.T) {
	p := pilot.NewOn(launch.Options{}, store.Folder(t.TempDir()), func(p *launch.Platform) { p.Temporary = "/scratch/gemfall" })
	wantText(t, p, "/scratch/gemfall", "will not last")
}

func TestARoundThatAnOlderCopySetAsideResumes(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("play")
	score := p.Play(3, 0).Score
	p.Leave()
	saved := filepath.Join(dir, "saves", "classic.toml")
	if err := os.Rename(saved, saved+".newer-1"); err != nil {
		t.Fatal(err)
	}
	p = start(dir)
	if p.Click("play"); p.Describe().Score != score {
		t.Errorf("the round has %d points, from %d", p.Describe().Score, score)
	}
}

func TestAnImportKeepsAnotherVersionOfAPackBesideYours(t *testing.T) {
	dirs := []string{t.TempDir(), t.TempDir()}
	for _, dir := range dirs {
		dropFolder(start(dir), "Caves", fstest.MapFS{"1.toml": oneMove("Dawn", 3, 1)})
	}
	dropFolder(start(dirs[1]), "Caves", fstest.MapFS{"1.toml": oneMove("Dawn", 3, 1), "2.toml": longLevel("Noon")})
	p := start(dirs[0])
	for _, want := range []string{"added to yours", "already have"} {
		p.Step(input.Frame{Dropped: fstest.MapFS{"p": {Data: exportOf(t, dirs[1])}}})
		wantText(t, p, want)
	}
	p.Click("more", "shelf")
	wantShelved(t, p, "Journey", "Caves", "Caves")
}

func exportOf(t *testing.T, dir string) []byte {
	stored, err := store.View(store.Folder(dir))
	if err != nil {
		t.Fatal(err)
	}
	file, err := stored.Export()
	if err != nil {
		t.Fatal(err)
	}
	return file
}
