//go:build !js

package store_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/internal/shelf/store"
)

var twoLevels = []store.LevelID{{Name: "One", File: "1.toml", Design: "a"}, {Name: "Two", File: "2.toml", Design: "b"}}

func win(s *store.Store, level, stars int) (replay string) {
	replay, _ = s.Finish(store.Round{
		Record: store.Record{Date: time.Now(), Score: 100 * stars}, Game: "journey", File: fmt.Append(nil, "# level ", level, stars),
		Level: &store.Try{Place: store.Place{Pack: "journey", Levels: twoLevels, Index: level}, Stars: stars},
	})
	return replay
}

func playDaily(s *store.Store, day store.Day, score int) (replay string) {
	replay, _ = s.Finish(store.Round{
		Record: store.Record{Date: day.Noon(), Score: score}, Game: "classic", File: fmt.Append(nil, "# daily ", score),
		Saved: store.Saved{Notes: store.Notes{Day: day}},
	})
	return replay
}

func stars(s *store.Store) (all []int) {
	for _, result := range s.Progress("journey", twoLevels) {
		all = append(all, result.Stars)
	}
	return all
}

func keep(t *testing.T, s *store.Store, name, text string) {
	t.Helper()
	if err := s.Keep(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func filesIn(t *testing.T, dir string) map[string]string {
	files, root := map[string]string{}, os.DirFS(dir)
	if err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(root, name)
			files[name] = string(data)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

func exported(t *testing.T, s *store.Store) []byte {
	t.Helper()
	file, err := s.Export()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func imported(t *testing.T, s *store.Store, file []byte) (changed bool) {
	t.Helper()
	export, err := store.ReadExport("x", bytes.NewReader(file))
	if err == nil {
		changed, err = s.Import(export)
	}
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

func waiting(s *store.Store, slot string) (rounds []string) {
	for saved, ok := s.Saved(slot); ok; saved, ok = s.Saved(slot) {
		text, _, _ := strings.Cut(string(saved.File), "\n")
		rounds = append(rounds, text)
		s.Discard(saved)
	}
	return rounds
}

func save(s *store.Store, round string) {
	s.Save("lines", store.Saved{Notes: store.Notes{Round: round}}, []byte(round))
}

func TestAnImportKeepsTheBetterOfEachAndLosesNothing(t *testing.T) {
	dir := t.TempDir()
	mine, theirs := open(t, dir), open(t, t.TempDir())
	mine.Namer()("Ada")
	theirs.Change(func(d *store.Data) { d.Settings.Name, d.Settings.Volume = "Bo", 15 })
	finish(mine, "", 50)
	finish(theirs, "", 70)
	win(mine, 0, 3)
	win(mine, 1, 1)
	win(theirs, 0, 1)
	best := win(theirs, 1, 2)
	playDaily(mine, "2026-03-01", 5)
	playDaily(theirs, "2026-03-01", 9)
	playDaily(theirs, "2026-03-02", 1)
	save(mine, "mine")
	save(theirs, "theirs")
	for name, texts := range map[string][2]string{"drafts/a": {"my draft", "their draft"}, "draft": {"my old", "their old"}, "drafts/b": {"same", "same"}} {
		keep(t, mine, name, texts[0])
		keep(t, theirs, name, texts[1])
	}
	keep(t, theirs, "packs/p", "PK\xff\x00")

	file := exported(t, theirs)
	if !imported(t, mine, file) {
		t.Error("the import found nothing new")
	}
	once := filesIn(t, dir)
	if mine = open(t, dir); imported(t, mine, file) || !maps.Equal(once, filesIn(t, dir)) {
		t.Error("a second import changed the store")
	}

	var kept []string
	for _, name := range mine.KeptNames("") {
		data, _ := mine.Kept(name)
		kept = append(kept, string(data))
	}
	slices.Sort(kept)
	daily, _ := mine.DailyOf("2026-03-01")
	replay, _ := mine.Replay(best)
	got := fmt.Sprintf("%s %d %v %v %d %d %q %q %q", mine.Settings.Name, mine.Settings.Volume, scores(mine, ""), stars(mine), daily.Score, len(mine.Dailies), replay, waiting(mine, "lines"), kept)
	const want = `Ada 15 [70 50] [3 2] 9 2 "# level 1 2" ["mine" "theirs"] ["PK\xff\x00" "my draft" "my old" "same" "their draft" "their old"]`
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestASlotHasRoomForAnyNumberOfRounds(t *testing.T) {
	s := open(t, t.TempDir())
	for n := range 12 {
		save(s, fmt.Sprint(n))
	}
	if rounds := waiting(s, "lines"); len(rounds) != 12 {
		t.Errorf("the rounds are %q", rounds)
	}
}

func TestAnExportThatIsCutOrChangedIsRefusedOrStillWhole(t *testing.T) {
	s := open(t, t.TempDir())
	win(s, 0, 2)
	keep(t, s, "drafts/a", "draft")
	file := exported(t, s)
	for n := range file {
		if _, err := store.ReadExport("x", bytes.NewReader(file[:n])); err == nil {
			t.Fatalf("the first %d of %d bytes were taken", n, len(file))
		}
		changed := slices.Clone(file)
		changed[n] ^= 1
		if export, err := store.ReadExport("x", bytes.NewReader(changed)); err == nil {
			if news, err := s.Import(export); news || err != nil {
				t.Fatalf("a change to byte %d was imported: %v", n, err)
			}
		}
	}
}

func TestAnExportCannotNameAFileOutsideTheStore(t *testing.T) {
	for _, name := range []string{"../x", "kept/../../x", `kept/..\x`, "/x", "store.json", "spare/store.json", "kept/.writing"} {
		var file bytes.Buffer
		archive := zip.NewWriter(&file)
		for _, name := range []string{"gemfall-progress.json", name} {
			entry, _ := archive.Create(name)
			_, _ = entry.Write([]byte(`{"format": 1}`))
		}
		_ = archive.Close()
		if _, err := store.ReadExport("x", &file); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestKeepSaysWhetherTheDiskTookAFile(t *testing.T) {
	dir := t.TempDir()
	disk := &fullDisk{store.Folder(dir), false}
	s := store.Open(disk, func(store.Notice) {})
	keep(t, open(t, dir), "packs/other", "another copy's")
	disk.full = true
	if s.Keep("packs/new", []byte("new")) == nil || !slices.Equal(s.KeptNames("packs/"), []string{"packs/new", "packs/other"}) {
		t.Errorf("a refused file seems kept, or the names are wrong: %q", s.KeptNames("packs/"))
	}
	rescued := open(t, t.TempDir())
	if imported(t, rescued, exported(t, s)); len(rescued.KeptNames("packs/")) != 2 {
		t.Error("the export lacks what the disk refused")
	}
	if err := s.Keep("packs/other", nil); err != nil || len(open(t, dir).KeptNames("")) != 0 {
		t.Errorf("a full disk cannot be given room: %v", err)
	}
}

func TestAnImportDropsNoRecordOfTwoFullTables(t *testing.T) {
	dir := t.TempDir()
	mine, theirs := open(t, dir), open(t, t.TempDir())
	for n := range store.TableSize {
		finish(mine, "", 100+n)
		finish(theirs, "", 200+n)
	}
	file := exported(t, theirs)
	imported(t, mine, file)
	if mine = open(t, dir); imported(t, mine, file) || len(scores(mine, "")) != 20 {
		t.Fatalf("a second import changed the table, or it is short: %v", scores(mine, ""))
	}
	finish(mine, "", 1)
	finish(mine, "", 150)
	if got := scores(mine, ""); len(got) != 20 || got[10] != 150 || got[19] != 101 {
		t.Errorf("after two more rounds the table is %v", got)
	}
	for _, r := range mine.Records("classic", "") {
		if _, err := mine.Replay(r.Replay); err != nil {
			t.Error(err)
		}
	}
}
