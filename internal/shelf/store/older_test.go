//go:build !js

package store_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/shelf/store"
)

// firstRelease is all that the first release keeps of store.json.
type firstRelease struct {
	Format   int `json:"format"`
	Settings struct {
		Volume int    `json:"volume"`
		Name   string `json:"name"`
	} `json:"settings"`
	Tables []store.Table `json:"tables"`
	Recent []string      `json:"recent"`
}

// secondRelease is all that the second one keeps.
type secondRelease struct {
	firstRelease
	Packs   map[string][]store.LevelResult `json:"packs"`
	Dailies []store.DailyResult            `json:"dailies"`
}

func rewrite[T any](t *testing.T, dir string, change func(*T)) {
	t.Helper()
	var data T
	if err := json.Unmarshal([]byte(filesIn(t, dir)["store.json"]), &data); err != nil {
		t.Fatal(err)
	}
	change(&data)
	text, _ := json.Marshal(data)
	if err := os.WriteFile(filepath.Join(dir, "store.json"), text, 0o644); err != nil {
		t.Fatal(err)
	}
}

// playFirstRelease does what fifty rounds of it do: the recent replays are deleted.
func playFirstRelease(t *testing.T, dir string) {
	rewrite(t, dir, func(d *firstRelease) {
		for _, name := range d.Recent {
			_ = os.Remove(filepath.Join(dir, name))
		}
		d.Recent, d.Settings.Volume = nil, 5
		d.Tables = append(d.Tables, store.Table{Game: "classic", Rules: "old", Records: []store.Record{{Score: 7}}})
	})
}

func TestOlderCopiesEraseNothingAndWhatTheyAddStays(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	s.Change(func(d *store.Data) { d.Settings.Music = 20 })
	replays := []string{win(s, 0, 3), playDaily(s, "2026-03-01", 9)}
	playFirstRelease(t, dir)
	rewrite(t, dir, func(d *secondRelease) {
		d.Packs = map[string][]store.LevelResult{"journey": {{LevelID: twoLevels[0], Stars: 1}, {LevelID: twoLevels[1], Stars: 2}}}
	})
	for _, s := range []*store.Store{s, open(t, dir)} { // one that was left open, and one that starts afterwards
		s.Refresh()
		if got := fmt.Sprint(stars(s), len(s.Dailies), scores(s, "old"), s.Settings.Volume, s.Settings.Music); got != "[3 2] 1 [7] 5 20" {
			t.Errorf("the store has %s", got)
		}
		for _, name := range replays {
			if _, err := s.Replay(name); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestAReleasedStoreIsSafeOnceItHasBeenOpened(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../testdata/cases/store")); err != nil {
		t.Fatal(err)
	}
	before := open(t, dir)
	playFirstRelease(t, dir)
	after := open(t, dir)
	if len(after.Packs["journey"]) != 3 || fmt.Sprint(before.Packs, before.Dailies) != fmt.Sprint(after.Packs, after.Dailies) {
		t.Errorf("the store had %v, and has %v", before.Data, after.Data)
	}
	for _, result := range after.Packs["journey"] {
		if _, err := after.Replay(result.Best.Replay); err != nil {
			t.Error(err)
		}
	}
}

func TestUnknownFieldsOutlastWritesOlderCopiesAndAnExport(t *testing.T) {
	const text = `{"format": 1, "medals": [9007199254740993], "settings": {"theme": "dusk"},
		"tables": [{"game": "classic", "rules": "", "pinned": true, "records": [{"score": 1, "rank": 1, "replay": "replays/a", "mood": "glad"}]}],
		"packs": {"journey": [{"file": "1.toml", "stars": 1, "tries": 4, "best": {"speed": 1.5}}]}, "dailies": [{"day": "2026-03-01", "shared": "yes"}]}`
	dir, other := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "store.json"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	finish(open(t, dir), "", 50)
	playFirstRelease(t, dir)
	finish(open(t, dir), "", 60)
	imported(t, open(t, other), exported(t, open(t, dir)))
	for _, dir := range []string{dir, other} {
		stored := strings.Join(strings.Fields(filesIn(t, dir)["store.json"]), "")
		for _, want := range []string{`[9007199254740993]`, `"theme":"dusk"`, `"pinned":true`, `"mood":"glad","name":"","rank":1,`, `"tries":4`, `"speed":1.5`, `"shared":"yes"`} {
			if strings.Count(stored, want) != 1 {
				t.Errorf("want %s once in %s", want, stored)
			}
		}
	}
}

func TestADamagedStoreComesBackFromItsSpare(t *testing.T) {
	dir := t.TempDir()
	win(open(t, dir), 0, 3)
	if err := os.WriteFile(filepath.Join(dir, "store.json"), []byte("{"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := stars(store.Open(store.Folder(dir), func(store.Notice) {})); !slices.Equal(got, []int{3, 0}) {
		t.Errorf("the stars are %v", got)
	}
}
