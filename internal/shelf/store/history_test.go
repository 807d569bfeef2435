//go:build !js

package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gemfall/internal/shelf/store"
)

func TestAnEarlierRoundsReplayStaysUntilItIsCounted(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	earlier, _ := s.Finish(store.Round{Game: "lines", File: []byte("old"), Record: store.Record{Date: time.Now()}})
	if err := os.RemoveAll(filepath.Join(dir, "history")); err != nil { // as a release leaves it
		t.Fatal(err)
	}
	for n := range store.KeptReplays + 2 {
		s.Finish(store.Round{Game: "classic", File: []byte{byte(n)}, Record: store.Record{Date: time.Now()}})
	}
	other := open(t, t.TempDir())
	imported(t, other, exported(t, s))
	for _, s := range []*store.Store{s, other} {
		uncounted := s.Uncounted(s.History())
		if _, err := s.Replay(earlier); err != nil || len(uncounted) != 1 || uncounted[0].Game() != "lines" {
			t.Fatalf("%v are uncounted (%v)", uncounted, err)
		}
		s.Count(uncounted[0])
		if _, err := s.Replay(earlier); err == nil || len(s.History()) != store.KeptReplays+3 || len(s.Uncounted(s.History())) > 0 {
			t.Errorf("the history has %d rounds, and the replay gives %v", len(s.History()), err)
		}
	}
}

func TestAHistorySavedByAnEditorLosesNothing(t *testing.T) {
	dir, date := t.TempDir(), time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)
	tally := store.Tally{Rules: "a=1 b=2", Result: -40, HasResult: true, Won: true, Seconds: 9, Cascade: 3}
	play := func(file string) {
		open(t, dir).Finish(store.Round{Game: "mines", File: []byte(file), Record: store.Record{Date: date}, Tally: tally})
	}
	play("one")
	play("two")
	name := filepath.Join(dir, "history", "2026-03.tsv")
	lines := strings.Split(filesIn(t, dir)["history/2026-03.tsv"], "\n")
	text := "\ufeff" + lines[0] + "\r\n\r\nnot\ta\tline\tthat\tthe\tgame\thas\twritten\r\n" + lines[1] + "\ta later column"
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	play("three")
	history := open(t, dir).History()
	for _, p := range history {
		if p.Tally != tally || !p.Date.Equal(date) || p.Game() != "mines" {
			t.Errorf("a round came back as %+v", p)
		}
	}
	if len(history) != 3 || !strings.HasPrefix(filesIn(t, dir)["history/2026-03.tsv"], text) {
		t.Errorf("the history is %+v", history)
	}
}
