package scenes_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gemfall/internal/launch"
	"gemfall/internal/view/input"
)

func TestAPastDailyIsLateAndMendsNoStreak(t *testing.T) {
	d := &device{dir: t.TempDir(), now: at("2026-12-20 12:00 +00")}
	p := d.launch(launch.Options{Link: "daily"})
	p.Click("start")
	finishWith(p, 1)
	onTheDay := (&device{dir: t.TempDir(), now: at("2026-12-21 12:00 +00")}).launch(launch.Options{Link: "daily"})
	onTheDay.Click("start")

	d.now = at("2026-12-22 12:00 +00")
	p.Frame()
	p.Click("start")
	finishWith(p, 1)
	p.Click("2026-12-23")
	wantItems(t, p, map[string]string{"start": "Practise"}) // tomorrow cannot be chosen
	p.Click("2026-12-21")
	wantText(t, p, "mends no streak")
	if p.Click("start"); !slices.Equal(p.Ready().Board, onTheDay.Ready().Board) {
		t.Error("the late deal is not the day's")
	}
	wantText(t, p, "Daily of 21 Dec 2026, late")

	score := p.Play(2, 0).Score
	p.Leave()
	p = d.launch(launch.Options{})
	if p.Click("play", "resume"); p.Describe().Score != score {
		t.Fatal("a reload lost the late round")
	}
	first := strconv.Itoa(finishWith(p, 0))
	wantItems(t, p, map[string]string{"2026-12-21": first, "day_score": first, "streak": "1", "longest_streak": "1"})
	if p.Click("share"); !strings.Contains(d.clipboard, "21 Dec 2026: "+first+" points, played late") {
		t.Errorf("the line is %q", d.clipboard)
	}
	d.now = d.now.Add(time.Hour)
	p.Click("start")
	finishWith(p, 5)
	wantItems(t, p, map[string]string{"2026-12-21": first})

	// It is still late after an older release has written the store, and in another store.
	var stored map[string]json.RawMessage
	_ = json.Unmarshal([]byte(read(t, d.dir, "store.json")), &stored)
	delete(stored, "whole")
	delete(stored, "late_dailies")
	text, _ := json.Marshal(stored)
	write(t, string(text), d.dir, "store.json")
	other := (&device{dir: t.TempDir(), now: d.now}).launch(launch.Options{})
	carry(t, d.dir, other)
	other.Click("more", "daily", "2026-12-21")
	wantText(t, other, "You played the deal of 21 Dec 2026 late")
	wantItems(t, other, map[string]string{"day_score": first, "longest_streak": "1"})
}

func TestLateRoundsWaitBesideOneThatWasLeftOvernight(t *testing.T) {
	d := &device{dir: t.TempDir(), now: at("2026-12-20 23:50 +00")}
	p := d.launch(launch.Options{Link: "daily"})
	p.Click("start")
	overnight := p.Play(1, 0)
	d.now = at("2026-12-21 08:00 +00")
	p.Click("pause", "daily", "2026-12-05", "start")
	late := p.Play(2, 0)
	p.Click("pause", "daily", "2026-12-06", "start")
	p.Play(1, 0)

	p.Click("pause", "daily", "2026-12-20")
	wantText(t, p, "The round of 20 Dec 2026 is waiting")
	if p.Click("start", "resume"); !slices.Equal(p.Describe().Board, overnight.Board) {
		t.Fatal("the overnight round is gone")
	}
	finishWith(p, 0)
	wantItems(t, p, map[string]string{"streak": "1", "start": "Play"})
	if p.Click("2026-12-05", "start", "resume"); !slices.Equal(p.Describe().Board, late.Board) {
		t.Fatal("the late round is gone")
	}
	p.Click("pause", "new", "start", "yes", "pause", "daily")
	wantItems(t, p, map[string]string{"2026-12-05": strconv.Itoa(late.Score), "streak": "1"})
	if s := storeIn(t, d.dir); len(s.Dailies) != 1 || len(s.LateDailies) != 1 {
		t.Errorf("the results are %v and %v", s.Dailies, s.LateDailies)
	}
}

func TestNoSlipSpendsADailysFirstTry(t *testing.T) {
	d := &device{dir: t.TempDir(), now: at("2026-12-20 23:59 +00")}
	p := d.launch(launch.Options{Link: "daily"})
	button := p.Find("start")
	d.now = at("2026-12-21 07:00 +00") // a laptop wakes to a click
	p.Tap(button)
	wantScreen(t, p, "daily")

	p.Click("2026-12-10")
	for item, _ := p.Describe().Item("2026-12-11"); !item.Focused; item, _ = p.Describe().Item("2026-12-11") {
		p.Press(input.BackTab)
	}
	p.Press(input.Enter)
	p.Mash(input.Enter)
	wantText(t, p, "The deal of 11 Dec 2026")
	p.Press(input.Enter)
	wantScreen(t, p, "play")
}

func TestTwoTabsHaveOneFirstTryAtALateDaily(t *testing.T) {
	d := &device{dir: t.TempDir(), now: at("2026-12-20 12:00 +00")}
	a, b := d.launch(launch.Options{Link: "daily"}), d.launch(launch.Options{Link: "daily"})
	b.Click("2026-12-10")
	a.Click("2026-12-10", "start")
	first := finishWith(a, 1)
	d.now = d.now.Add(time.Minute)
	b.Click("start")
	wantText(t, b, "Daily: practice")
	finishWith(b, 6)
	if s := storeIn(t, d.dir); len(s.LateDailies) != 1 || s.LateDailies[0].Score != first || len(s.Records("classic", "")) != 1 {
		t.Errorf("the store has %+v", s.Data)
	}
}
