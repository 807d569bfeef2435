//go:build !js

package store_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"gemfall/internal/shelf/store"
)

// open fails the test on any notice.
func open(t *testing.T, dir string) *store.Store {
	return store.Open(store.Folder(dir), func(n store.Notice) { t.Errorf("notice: %+v", n) })
}

func finish(s *store.Store, rules string, score int) (replay string, place int) {
	return s.Finish(store.Round{
		Record: store.Record{Date: time.Now(), Score: score, Rank: int64(score)},
		Game:   "classic", Rules: rules, Ranked: true, File: fmt.Appendf(nil, "# %s %d", rules, score),
	})
}

func scores(s *store.Store, rules string) (all []int) {
	for _, r := range s.Records("classic", rules) {
		all = append(all, r.Score)
	}
	return all
}

func TestOldReplaysGoButNotThoseOfRecords(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	for n := range 80 {
		want := n + 1
		if want > store.TableSize {
			want = 0
		}
		if _, place := finish(s, "", 100-n); place != want {
			t.Errorf("round %d has place %d", n, place)
		}
	}
	s = open(t, dir)
	if got := scores(s, ""); !slices.Equal(got, []int{100, 99, 98, 97, 96, 95, 94, 93, 92, 91}) {
		t.Errorf("the table is %v", got)
	}
	for _, r := range s.Records("classic", "") {
		if _, err := s.Replay(r.Replay); err != nil {
			t.Error(err)
		}
	}
	if files, _ := os.ReadDir(filepath.Join(dir, "replays")); len(files) != store.TableSize+store.KeptReplays {
		t.Errorf("there are %d replays", len(files))
	}
}

func TestTwoCopiesLoseNoRecord(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	var stores []*store.Store
	for n := range 2 {
		s := store.Open(store.Folder(dir), func(store.Notice) {}) // on a slow disk, one may give up waiting for the other
		stores = append(stores, s)
		copies.Go(func() {
			for score := range 5 {
				finish(s, "", 2*score+n)
			}
		})
	}
	copies.Wait()
	for _, s := range stores {
		s.Flush()
	}
	if got := scores(open(t, dir), ""); len(got) != 10 {
		t.Errorf("the table is %v", got)
	}
}

// fullDisk refuses writes while it is full.
type fullDisk struct {
	store.Folder
	full bool
}

func (d *fullDisk) Write(name string, data []byte) error {
	if d.full {
		return syscall.ENOSPC
	}
	return d.Folder.Write(name, data)
}

func TestAFullDiskCostsOneNoticeAndNothingOnceItHasRoom(t *testing.T) {
	dir, notices := t.TempDir(), 0
	disk := &fullDisk{store.Folder(dir), true}
	s := store.Open(disk, func(store.Notice) { notices++ })
	replay, _ := finish(s, "", 5)
	s.Save("classic", store.Saved{}, []byte("saved"))
	if _, err := s.Replay(replay); err != nil || notices != 1 || len(scores(s, "")) != 1 {
		t.Errorf("error %v, %d notices, scores %v", err, notices, scores(s, ""))
	}
	disk.full = false
	finish(s, "", 6)
	s = open(t, dir)
	stored, _ := s.Saved("classic")
	saved, _, _ := strings.Cut(string(stored.File), "\n")
	if _, err := s.Replay(replay); err != nil || saved != "saved" || !slices.Equal(scores(s, ""), []int{6, 5}) {
		t.Errorf("error %v, saved %q, scores %v", err, saved, scores(s, ""))
	}
}

// Whatever store.json holds, the game starts and its bytes are either
// understood or kept.
func FuzzStore(f *testing.F) {
	for _, seed := range []string{
		"", "{", "null", "[]", `{"format":2,"settings":7}`, "\ufeff{\"format\":1}\r\n", `{"format":1,"settings":{"volume":-9,"options":null}}`,
		`{"format":1,"recent":["../precious","replays/../precious"],"tables":[{"game":"classic","records":[{"replay":"../precious"}]}]}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "store.json"), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		s := store.Open(store.Folder(dir), func(n store.Notice) {
			if kept, err := os.ReadFile(filepath.Join(dir, n.File)); err != nil || string(kept) != text {
				t.Errorf("after %+v the file is not kept: %v", n, err)
			}
		})
		s.Change(func(d *store.Data) { d.Settings.Options["a"] = "b" })
		finish(s, "fuzz", 1)
		if again := open(t, dir); again.Settings.Options["a"] != "b" || again.Settings.Volume < 0 || len(scores(again, "fuzz")) == 0 {
			t.Errorf("the store reopens as %+v", again.Data)
		}
	})
}

func TestAReplaysNameCannotLeadOutOfItsFolder(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	s.Save("classic", store.Saved{}, []byte("precious"))
	s.Change(func(d *store.Data) { d.Recent = []string{"replays/../saves/classic.toml", "saves/classic.toml"} })
	s.Change(func(d *store.Data) { d.Recent = nil })
	if _, ok := s.Saved("classic"); !ok {
		t.Error("pruning removed a file that is no replay")
	}
}

// The test runs itself as a writer, and kills that in the middle of its saves.
func TestAKillDuringASaveLosesNothing(t *testing.T) {
	const saved = 1 << 18
	if dir := os.Getenv("GEMFALL_TEST_WRITER"); dir != "" {
		for s := open(t, dir); ; {
			last, _ := s.Saved("classic")
			s.Save("classic", last, make([]byte, saved))
			rules := fmt.Sprint(len(s.Tables))
			finish(s, rules, 1)
			fmt.Println(rules)
		}
	}
	dir := t.TempDir()
	for n := range 25 {
		writer := exec.Command(os.Args[0], "-test.run", t.Name())
		writer.Env = append(os.Environ(), "GEMFALL_TEST_WRITER="+dir)
		out, err := writer.StdoutPipe()
		if err != nil || writer.Start() != nil {
			t.Fatal("the writer did not start")
		}
		done, _ := bufio.NewReader(out).ReadString('\n')
		time.Sleep(time.Duration(n) * 170 * time.Microsecond)
		_, _ = writer.Process.Kill(), writer.Wait()

		s := open(t, dir)
		if last, _ := s.Saved("classic"); !strings.HasSuffix(string(last.File), "}\n") || len(last.File) < saved || len(scores(s, strings.TrimSpace(done))) != 1 {
			t.Fatalf("after kill %d, the save has %d bytes and record %q is %v", n, len(last.File), done, scores(s, done))
		}
		for _, table := range s.Tables {
			if _, err := s.Replay(table.Records[0].Replay); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAStoreSavedByAnEditorOpens(t *testing.T) {
	const text = "{\r\n\"format\": 1, \"settings\": {\"volume\": 5}}"
	for _, saved := range []string{"\ufeff" + text, "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "store.json"), []byte(saved), 0o644); err != nil {
			t.Fatal(err)
		}
		if volume := open(t, dir).Settings.Volume; volume != 5 {
			t.Errorf("%q gives a volume of %d", saved, volume)
		}
	}
}

func TestMusicStartsAtTheVolumeOfAStoreThatHadNone(t *testing.T) {
	for settings, want := range map[string]int{`"volume": 0`: 0, `"volume": 35`: 35, `"volume": 35, "music": 0`: 0, `"music": 900`: 100} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "store.json"), []byte(`{"format": 1, "settings": {`+settings+`}}`), 0o644); err != nil {
			t.Fatal(err)
		}
		if music := open(t, dir).Settings.Music; music != want {
			t.Errorf("%s gives music at %d, want %d", settings, music, want)
		}
	}
}
