package scenes_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
)

// device is a folder, a clock and a clipboard, on which the game can be launched again.
type device struct {
	dir, clipboard string
	now            time.Time
}

func (d *device) launch(options launch.Options) *pilot.Pilot {
	return pilot.NewOn(options, store.Folder(d.dir), func(p *launch.Platform) {
		p.Now, p.Address = func() time.Time { return d.now }, "https://example.org/"
		p.Copy = func(text string, done func(bool)) { d.clipboard = text; done(true) }
		p.Paste = func(done func(string, bool)) { done(d.clipboard, true) }
	})
}

func at(text string) time.Time {
	t, _ := time.Parse("2006-01-02 15:04 -07", text)
	return t
}

// finishWith makes some moves, lets the time run out, and presses Ok.
func finishWith(p *pilot.Pilot, moves int) (score int) {
	p.Play(moves, 0)
	p.FrameTime = time.Second
	p.Wait(65 * time.Second)
	p.FrameTime = time.Second / 30
	score = p.Describe().Score
	p.Click("ok")
	return score
}

func textOf(p *pilot.Pilot, id string) string {
	item, _ := p.Describe().Item(id)
	return strings.ReplaceAll(item.Text, "\u00a0", "")
}

func wantItems(t *testing.T, p *pilot.Pilot, want map[string]string) {
	t.Helper()
	for id, text := range want {
		if got := textOf(p, id); got != text {
			t.Errorf("%s reads %q, want %q", id, got, text)
		}
	}
}

func TestTheDailyAcrossMidnightAndAMissedDay(t *testing.T) {
	d := &device{dir: t.TempDir(), now: at("2026-12-30 23:59 +03")}
	p := d.launch(launch.Options{})
	p.Click("more", "daily", "start")
	deal := p.Ready()
	elsewhere := (&device{dir: t.TempDir(), now: at("2026-12-30 00:10 -08")}).launch(launch.Options{Link: "daily"})
	if elsewhere.Click("start"); !slices.Equal(elsewhere.Ready().Board, deal.Board) || deal.Seed != 253614728 {
		t.Errorf("the day's deal, %d, is not everyone's", deal.Seed)
	}

	// It is closed in mid-round, and finished on the next day.
	p.Play(2, 0)
	p.Leave()
	d.now = at("2026-12-31 00:02 +03")
	p = d.launch(launch.Options{})
	p.Click("more", "daily")
	wantText(t, p, "The round of 30 Dec 2026 is waiting")
	p.Click("start", "resume")
	first := strconv.Itoa(finishWith(p, 1))
	wantItems(t, p, map[string]string{"2026-12-30": first, "2026-12-31": "", "today": "—", "streak": "1"})

	if p.Click("start"); slices.Equal(p.Ready().Board, deal.Board) {
		t.Error("the next day has the same deal")
	}
	second := strconv.Itoa(finishWith(p, 1))
	p.Click("start")
	finishWith(p, 5) // practice
	wantItems(t, p, map[string]string{"today": second, "streak": "2"})
	if p.Click("share"); d.clipboard != "💎 Gemfall Daily, 31 Dec 2026: "+second+" points, 2 days in a row https://example.org/#daily" {
		t.Errorf("the line is %q", d.clipboard)
	}

	// The screen is left open over New Year's Day.
	d.now = at("2027-01-01 09:00 +03")
	p.Frame()
	wantItems(t, p, map[string]string{"today": "—", "streak": "2", "month": "January 2027"})
	d.now = at("2027-01-02 09:00 +03")
	p.Frame()
	wantItems(t, p, map[string]string{"streak": "0", "longest_streak": "2"})
	p.Tap(p.Find("month").Sub(gfx.V(300, 0))) // a month back
	wantItems(t, p, map[string]string{"2026-12-30": first, "2026-12-31": second})
}

func TestGivingUpADailyIsItsFirstTry(t *testing.T) {
	d := &device{dir: t.TempDir(), now: at("2026-12-30 12:00 +00")}
	p := d.launch(launch.Options{})
	p.Click("play")
	own := p.Play(1, 0)
	p.Click("pause", "daily", "start")
	score := strconv.Itoa(p.Play(1, 0).Score)
	p.Click("pause")
	wantText(t, d.launch(launch.Options{}), "Your Daily is waiting")
	p.Click("new", "start")
	wantText(t, p, "Give up the Daily?")
	p.Click("yes")
	wantText(t, p, "Daily: practice")
	if finishWith(p, 6); len(classicRecords(d.dir)) > 0 {
		t.Error("practice has set a record")
	}
	wantItems(t, p, map[string]string{"today": score})
	if p.Click("back", "play"); !slices.Equal(p.Describe().Board, own.Board) {
		t.Error("the Daily took the place of the player's own round")
	}
}
