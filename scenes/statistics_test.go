package scenes_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
)

// statisticsOf opens a game's statistics from the Main Menu, once the earlier rounds are counted.
func statisticsOf(p *pilot.Pilot, game string) {
	if p.Describe().Screen == "title" {
		p.Click("more", "records", "statistics")
	}
	for strings.Contains(shown(p), "Counting") {
		p.Frame()
	}
	for textOf(p, "game") != game {
		p.Click("game")
	}
}

func TestStatisticsSumUpWhatThePlayerFinished(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("play")
	p.Play(3, 0)
	p.Leave()
	p = start(dir)
	p.Click("play", "resume")
	p.Play(100, 10*time.Second)
	first, cascade := p.Describe().Score, textOf(p, "longest")
	p.Click("ok", "play")
	second := finishWith(p, 1)

	// Neither a replay nor a trial is a round.
	p.Click("more", "records", "record1")
	p.FrameTime = time.Second
	p.Wait(70 * time.Second)
	p.Click("close", "back", "journey", "edit")
	p.Press("p")
	if p.Play(200, 0); p.Describe().Screen != "over" {
		t.Fatalf("the trial did not end: %s", shown(p))
	}

	p = start(dir)
	statisticsOf(p, "Classic")
	wantItems(t, p, map[string]string{"rounds": "2", "time_played": "2:00", "best_cascade": cascade})
	wantText(t, p, "Last 2 results", fmt.Sprintf("The best is %d, and the average %d. Oldest first: %d; %d.", first, (first+second)/2, first, second))
	statisticsOf(p, "Journey")
	wantItems(t, p, map[string]string{"rounds": "0", "wins": "0"})
}

func TestTimePlayedIsRealAtAnyPace(t *testing.T) {
	for _, percent := range []int{50, 300} {
		dir, spent := paced(t, percent), time.Duration(0)
		p := startTuned(t, dir, "clock.seconds = 0\nturns.limit = 12")
		for n := range 12 {
			if p.Ready(); n == 6 {
				p.Leave()
				p = startTuned(t, dir, "clock.seconds = 0\nturns.limit = 12")
				p.Click("resume")
			}
			p.OnFrame = func() {
				if p.Describe().Outcome == c.Playing {
					spent += p.FrameTime
				}
			}
			p.Do(p.Ready().Best)
		}
		p.Ready()
		if got := storeIn(t, dir).History()[0].Seconds; got < int(spent.Seconds())-1 || got > int(spent.Seconds())+1 {
			t.Errorf("at %d%%, %v count as %d s", percent, spent, got)
		}
	}
}

func TestARoundCountsOnceOverTabsAndImports(t *testing.T) {
	here, there := t.TempDir(), t.TempDir()
	a, other := start(here), start(there)
	a.Click("play")
	finishWith(a, 1)
	a.Click("play")
	a.Play(2, 0)
	a.Leave()
	carry(t, here, other)

	// The waiting round is finished in two tabs, and on the other device.
	b := start(here)
	b.Click("play", "resume")
	b.Play(1, 0)
	a.Click("resume")
	a.Do(a.Ready().Best)
	finishWith(b, 0)
	a.FrameTime = time.Second
	a.Wait(65 * time.Second)
	other.Click("play", "resume")
	finishWith(other, 3)
	other.Click("play")
	finishWith(other, 2)

	for range 2 {
		carry(t, here, other)
		carry(t, there, b)
	}
	wantText(t, b, "You already have all")
	for _, p := range []*pilot.Pilot{start(here), start(there)} {
		statisticsOf(p, "Classic")
		wantItems(t, p, map[string]string{"rounds": "3"})
	}
}

func TestAReleasedStoreStartsWithItsRounds(t *testing.T) {
	for from, games := range map[string]map[string]map[string]string{
		"../testdata/cases/store":           {"Classic": {"rounds": "2", "time_played": "2:00"}, "Journey": {"rounds": "3", "wins": "3"}},
		"../testdata/released/format1/data": {"Mines": {"rounds": "1", "wins": "1"}, "Lines": {"rounds": "1"}, "Reborn": {"rounds": "1"}},
	} {
		dir, other := t.TempDir(), t.TempDir()
		for _, to := range []string{dir, other} {
			if err := os.CopyFS(to, os.DirFS(from)); err != nil {
				t.Fatal(err)
			}
		}
		for _, dir := range []string{other, dir, dir} {
			p := pilot.New(launch.Options{Lang: "en"}, store.Folder(dir))
			carry(t, other, p) // it has the same rounds
			for game, want := range games {
				statisticsOf(p, game)
				wantItems(t, p, want)
				wantText(t, p, "A chart.")
			}
		}
	}
}
