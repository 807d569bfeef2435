package scenes_test

import (
	"strconv"
	"strings"
	"testing"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/race"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
)

func TestAPastedOrRetriedRaceResumesAfterAReload(t *testing.T) {
	d := &device{dir: t.TempDir(), now: pilot.Now()}
	p := d.launch(launch.Options{})
	p.Click("play")
	finishWith(p, 2)
	d.now = pilot.Now() // rounds are told apart by when they began
	p.Click("more", "race", "paste", "start")
	for range 2 {
		score := p.Play(1, 0).Score
		p.Leave()
		p = d.launch(launch.Options{})
		if p.Click("play", "resume"); p.Describe().Score != score {
			t.Fatalf("the race had %d points, and has %d", score, p.Describe().Score)
		}
		finishWith(p, 0)
		wantScreen(t, p, "race")
		d.now = pilot.Now()
		p.Click("start") // Retry
	}
	p.Leave()
	if p = d.launch(launch.FromQuery("game=mines")); strings.Contains(shown(p), "A race with") {
		t.Error("the race came before the game that a link asks for")
	}
	p.Click("more", "paste", "start", "resume")
	p.Leave()
	wantText(t, d.launch(launch.FromQuery("game=mines")), "A race with")
}

func TestYesterdaysPracticeDoesNotBlockTodaysDaily(t *testing.T) {
	d := &device{dir: t.TempDir(), now: at("2026-12-30 12:00 +00")}
	p := d.launch(launch.Options{Link: "daily"})
	p.Click("start")
	finishWith(p, 1)
	d.now = at("2026-12-30 12:05 +00")
	p.Click("start")
	practice := p.Play(1, 0)
	p.Leave()

	d.now = at("2026-12-31 12:00 +00")
	p = d.launch(launch.Options{Link: "daily"})
	wantItems(t, p, map[string]string{"start": "Play"})
	if p.Click("start"); p.Ready().Screen != "play" || p.Describe().Seed == practice.Seed {
		t.Fatal("today's deal did not open")
	}
	score := strconv.Itoa(finishWith(p, 1))
	wantItems(t, p, map[string]string{"today": score, "streak": "2"})
}

func TestADailyFinishedAfterMidnightCanBeCopied(t *testing.T) {
	d := &device{dir: t.TempDir(), now: at("2026-12-30 23:59 +03")}
	p := d.launch(launch.Options{Link: "daily"})
	p.Click("start")
	p.Play(1, 0)
	d.now = at("2026-12-31 00:01 +03")
	score := strconv.Itoa(finishWith(p, 0))
	if p.Click("share"); !strings.Contains(d.clipboard, "30 Dec 2026: "+score+" points, 1 day in a row") {
		t.Errorf("the line is %q", d.clipboard)
	}
	wantItems(t, p, map[string]string{"today": "—", "start": "Play"})
}

func TestARaceLinkNamesTheRecordsPlayer(t *testing.T) {
	d := &device{dir: t.TempDir(), now: pilot.Now()}
	p := d.launch(launch.Options{})
	p.Click("more", "settings", "name")
	p.Type("Ada")
	p.Click("back", "back", "play")
	finishWith(p, 1)
	p.Click("more", "settings", "name")
	p.Type("m")
	p.Click("back")
	for _, way := range [][]string{{"race"}, {"records", "record1", "race"}} {
		d.clipboard = ""
		p.Click(way...)
		if rival, err := race.Open(d.clipboard); err != nil || rival.Name != "Ada" {
			t.Errorf("by %q the link is from %+v: %v", way, rival, err)
		}
	}
}

func TestAfterALinkedDealTheButtonSaysThatTheBoardChanges(t *testing.T) {
	p := pilot.NewOn(launch.FromQuery("game=mines&preset=beginner&seed=77"), store.Folder(t.TempDir()), func(p *launch.Platform) { p.ForgetLink = func() {} })
	p.Click("play")
	for _, want := range []string{"New deal", "Play again"} {
		p.Play(200, 0)
		wantItems(t, p, map[string]string{"again": want})
		if p.Click("again"); p.Ready().Seed == 77 {
			t.Error("the new deal is the link's")
		}
	}
}
