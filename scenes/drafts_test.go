package scenes_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

var inEditor = launch.Options{Edit: true}

// listed returns the titles in the editor's list of drafts.
func (d *designer) listed() (titles []string) {
	d.Click("menu", "drafts")
	for n := 1; d.text("draft."+strconv.Itoa(n)) != ""; n++ {
		titles = append(titles, d.text("draft."+strconv.Itoa(n)))
	}
	d.Click("back")
	return titles
}

func (d *designer) wantDrafts(want ...string) {
	d.t.Helper()
	if got := d.listed(); !slices.Equal(got, want) {
		d.t.Fatalf("the drafts are %q, want %q", got, want)
	}
}

// name adds to the level's name, and gives the editor time to keep it.
func (d *designer) name(text string) {
	d.Click("title")
	d.Type(text)
	d.Click("ok")
	d.Wait(time.Second)
}

func (d *designer) drop(files fstest.MapFS) { d.Step(input.Frame{Dropped: files}) }

// fillingDisk refuses every write while it is full.
type fillingDisk struct {
	store.Disk
	full bool
}

func (f *fillingDisk) Write(name string, data []byte) error {
	if f.full {
		return store.ErrFull
	}
	return f.Disk.Write(name, data)
}

// designInBrowser returns a designer on a platform that downloads, and the downloads.
func designInBrowser(t *testing.T, disk store.Disk, language string) (*designer, fstest.MapFS) {
	downloads := fstest.MapFS{}
	return &designer{t: t, Pilot: pilot.NewOn(launch.Options{Edit: true, Lang: language}, disk, func(p *launch.Platform) {
		p.Quit, p.Download = nil, func(name string, data []byte) { downloads[name] = &fstest.MapFile{Data: data} }
	})}, downloads
}

func TestTwoEditorsKeepBothDrafts(t *testing.T) {
	data := t.TempDir()
	one, two := design(t, data, inEditor), design(t, data, inEditor)
	one.name("One")
	two.name("Two")
	design(t, data, inEditor).wantDrafts("Two", "One")

	three, four := design(t, data, inEditor), design(t, data, inEditor)
	three.name(" left")
	four.name(" right")
	design(t, data, inEditor).wantDrafts("Two right", "Two left", "One")

	// An editor that is still open keeps its work, whatever another makes of it.
	design(t, data, inEditor).name(" again")
	four.Wait(time.Second)
	design(t, data, inEditor).wantDrafts("Two right", "Two right again", "Two left", "One")
}

func TestAnotherLevelLeavesTheDraftOnTheShelf(t *testing.T) {
	data := t.TempDir()
	d := design(t, data, inEditor)
	d.Tap(d.spot("a1"))
	d.name("Mine")
	d.Click("menu", "from_level", "01-first-light.toml")
	d.name(" 2")
	d.Press(input.Copy)

	d = design(t, data, launch.Options{Link: strings.TrimPrefix(d.clipboard, "#")})
	d.Click("copy")
	d.name("b")
	d.Click("menu", "new")
	d.wantDrafts("First light 2b", "First light 2", "Mine")
	d.Click("menu", "drafts", "draft.3")
	d.wantRow(0, "# ? ? ? ? ? ? ?")
	design(t, data, inEditor).wantRow(0, "# ? ? ? ? ? ? ?")
}

func TestADraftIsRemovedOnlyWhenAsked(t *testing.T) {
	data := t.TempDir()
	d := design(t, data, inEditor)
	d.name("Old")
	d.Click("menu", "new")
	d.name("Open")
	d.Click("menu", "drafts", "remove.draft.2", "cancel", "back")
	d.wantDrafts("Open", "Old")
	d.Click("menu", "drafts", "remove.draft.1")
	d.DoubleClick("yes")
	d.Click("back")
	d.Wait(time.Second)
	design(t, data, inEditor).wantDrafts("Old")
}

func TestDiscardingSparesWhatWasKeptBefore(t *testing.T) {
	data := t.TempDir()
	design(t, data, inEditor).name("Mine")
	d := design(t, data, inEditor)
	d.name(" spoilt")
	d.Click("leave", "discard")
	design(t, data, inEditor).wantDrafts("Mine")
}

func TestUnsavedDraftsOfAFolderGetAFileEach(t *testing.T) {
	folder := t.TempDir()
	d := design(t, t.TempDir(), launch.Options{Edit: true, EditPath: folder})
	d.name("One")
	d.Click("menu", "new", "keep")
	d.name("Two")
	d.Click("save", "menu", "drafts", "draft.2", "save")
	if !strings.Contains(read(t, folder, "01.toml"), "One") || !strings.Contains(read(t, folder, "02.toml"), "Two") {
		t.Error("the levels should be numbered in the order that they were made")
	}
}

func TestTheDraftsOfFormat2OpenAndItsProgramHarmsNoNewOne(t *testing.T) {
	data, old := t.TempDir(), read(t, "../testdata/cases/store/kept/draft")
	level := filepath.Join(t.TempDir(), "a.toml")
	if err := os.Mkdir(filepath.Join(data, "kept"), 0o755); err != nil {
		t.Fatal(err)
	}
	write(t, old, data, "kept", "draft")
	write(t, strings.NewReplacer(`"Path":""`, `"Path":`+strconv.Quote(level), "Gate", "Filed").Replace(old), data, "kept", "draft-0123456789abcdef")
	filed := design(t, data, launch.Options{Edit: true, EditPath: level})
	filed.wantRow(3, "? # # ? ? # # ?")
	filed.wantDrafts("Gate", "Filed")

	d := design(t, data, inEditor)
	d.Tap(d.spot("a1"))
	d.wantRow(0, "# ? ? ? ? ? ? #") // its mirror is kept too
	d.name(" 2")
	d.wantDrafts("Gate 2", "Filed")
	write(t, strings.Replace(old, "Gate", "Later", 1), data, "kept", "draft")
	d = design(t, data, inEditor)
	d.wantRow(3, "? # # ? ? # # ?")
	d.wantDrafts("Gate 2", "Later", "Filed")

	write(t, old[:100], data, "kept", "draft")
	d.Click("menu", "drafts", "draft.2")
	wantText(t, d.Pilot, "cannot be opened, and stays")
}

func TestSeveralDroppedLevelsEachBecomeADraft(t *testing.T) {
	d := design(t, t.TempDir(), inEditor)
	d.name("Mine")
	files := fstest.MapFS{
		"a.toml": {Data: []byte("level.name = 'A'\ngoal.collect.blue = 3")},
		"b.toml": {Data: []byte("board.colors = 99")},
		"c.toml": {Data: []byte("level.name = 'C'\ngoal.collect.green = 4")},
	}
	d.drop(files)
	d.drop(files)
	wantText(t, d.Pilot, "2 of 3 files", "b.toml:1")
	if d.Click("draft.2"); d.text("collect.green") != "4" || d.text("collect.blue") != "" {
		t.Errorf("the editor has:\n%s", shown(d.Pilot))
	}
	d.wantDrafts("C", "A", "Mine")
}

func TestDownloadedLevelsPlayInTheOrderOfTheirMaking(t *testing.T) {
	d, downloads := designInBrowser(t, store.Folder(t.TempDir()), "en")
	made := []string{"Zebra", "Mole", "10 ants"}
	for _, name := range made {
		d.Click("menu", "new")
		d.name(name)
	}
	for range made { // the last is downloaded first
		d.Click("save", "menu", "drafts", "draft.3")
	}
	levels, err := pack.Read("mine", downloads)
	if err != nil {
		t.Fatal(err)
	}
	var played []string
	for _, level := range levels.Levels {
		played = append(played, level.Tuning.Level.Name.English)
	}
	if !slices.Equal(played, made) {
		t.Errorf("they play as %q", played)
	}

	first := levels.Levels[0].File
	d, again := designInBrowser(t, store.Folder(t.TempDir()), "en")
	d.drop(fstest.MapFS{first: downloads[first]})
	d.Click("pasted.edit")
	d.name(" 2")
	if d.Click("save"); again[first] == nil {
		t.Errorf("%s has lost its place, as %q", first, slices.Collect(maps.Keys(again)))
	}
}

func TestWithStorageFullADraftIsDownloadedAndNeverSeemsKept(t *testing.T) {
	for _, way := range [][]string{{"leave", "keep"}, {"save"}, {"menu", "new", "keep"}} {
		disk := &fillingDisk{store.Folder(t.TempDir()), true}
		d, downloads := designInBrowser(t, disk, "ru")
		d.Tap(d.spot("a1"))
		d.Wait(30 * time.Second)
		wantText(t, d.Pilot, "Черновик не сохранён", "браузер")
		d.Click(way...)
		wantScreen(t, d.Pilot, "editor")
		wantText(t, d.Pilot, "Черновик не сохранён", "в загрузках")
		if files := slices.Collect(maps.Values(downloads)); len(files) != 1 || !strings.Contains(string(files[0].Data), "# ? ?") {
			t.Fatalf("after %q the downloads are %v", way, downloads)
		}
		d.Click("menu", "drafts")
		wantText(t, d.Pilot, "Не сохранён: пропадёт")

		disk.full = false
		d.Click("back")
		d.Tap(d.spot("b1"))
		d.Click("leave", "keep")
		after, _ := designInBrowser(t, disk, "ru")
		after.wantRow(0, "# # ? ? ? ? ? ?")
	}
}
