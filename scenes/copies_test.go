package scenes_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/games"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

func classicRecords(dir string) []store.Record {
	return store.Open(store.Folder(dir), func(store.Notice) {}).Records("classic", "")
}

func TestPlayResumesWhatAnotherCopyHasPlayedSince(t *testing.T) {
	dir := t.TempDir()
	a, b := start(dir), start(dir)
	a.Click("play")
	a.Play(100, 10*time.Second)
	a.Click("ok")
	b.Click("play")
	left := b.Play(20, 0)
	b.Leave()

	a.Wait(2 * time.Second)
	wantText(t, a, "A round is waiting")
	wantButtons(t, a, "Play")
	if a.Click("play"); a.Describe().Score != left.Score {
		t.Errorf("it came back with %d points, from %d", a.Describe().Score, left.Score)
	}
}

func TestNewGameAsksAboutAnotherCopysRound(t *testing.T) {
	dir := t.TempDir()
	a, b := start(dir), start(dir)
	a.Click("more")
	b.Click("play")
	b.Play(2, 0)
	b.Leave()
	a.Click("new", "start")
	wantScreen(t, a, "confirm")
}

func TestOneRoundEntersTheRecordsOnce(t *testing.T) {
	for _, bothMove := range []bool{false, true} {
		dir := t.TempDir()
		a := start(dir)
		a.Click("play")
		a.Play(2, 0)
		a.Leave()
		b := start(dir)
		if b.Click("play"); bothMove {
			b.Click("resume")
			b.Play(1, 0)
		}
		a.Click("resume")
		if a.Wait(62 * time.Second); !bothMove {
			b.Click("resume")
		}
		b.Wait(2 * time.Second)
		b.Wait(62 * time.Second)
		if saves, _ := filepath.Glob(filepath.Join(dir, "saves", "*.toml")); len(classicRecords(dir)) != 1 || len(saves) > 0 {
			t.Errorf("if both move is %v: the records are %+v, and the saves %q", bothMove, classicRecords(dir), saves)
		}
	}
}

func TestTwoCopiesThatBothPlayLoseNeitherRound(t *testing.T) {
	dir := t.TempDir()
	a, b := start(dir), start(dir)
	a.Choose("lines")
	a.Click("play")
	a.Play(1, 0)
	a.Leave()
	b.Choose("lines")
	b.Click("play", "new", "start", "yes")
	second := b.Play(3, 0).Board
	b.Leave()
	a.Do(a.Describe().Best) // before it has looked at the store again
	first := a.Ready().Board
	a.Leave()

	c := start(dir)
	if c.Click("play"); !slices.Equal(c.Describe().Board, second) {
		t.Error("the second copy's round was replaced")
	}
	c.Click("resume")
	c.Play(2000, 0)
	c = start(dir)
	if c.Click("play"); !slices.Equal(c.Describe().Board, first) {
		t.Error("the first copy's round was lost")
	}
}

func TestALinksRoundSurvivesAReloadAndIsDealtOnce(t *testing.T) {
	dir, query := t.TempDir(), "game=classic&seed=77"
	open := func() *pilot.Pilot {
		return pilot.NewOn(launch.FromQuery(query), store.Folder(dir), func(p *launch.Platform) { p.ForgetLink = func() { query = "" } })
	}
	p := open()
	wantText(t, p, "Deal 77")
	p.Click("play")
	score := p.Play(3, 0).Score
	p.Leave()
	p = open()
	if p.Click("play", "resume"); p.Describe().Score != score || p.Describe().Seed != 77 {
		t.Fatalf("after a reload it has %d points, from %d", p.Describe().Score, score)
	}
	p.Wait(62 * time.Second)
	if p.Click("ok", "play"); p.Describe().Seed == 77 || query != "" {
		t.Errorf("the link was dealt again; the address has %q", query)
	}

	query = "seed=78"
	if p = open(); !strings.Contains(shown(p), "Deal 78") {
		t.Error("the Main Menu does not say that it offers a link's deal")
	}
	if p.Click("more", "new", "standard"); query != "" || strings.Contains(shown(p), "Deal 78") {
		t.Error("the link outlived the way back to the standard game")
	}
}

func TestAReloadKeepsFlagsAndAFrozenRoundsMark(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Choose("mines")
	p.Click("play")
	closed := p.Play(1, 0).Best.Cell
	p.Click("flags")
	p.Leave()
	p = start(dir)
	p.Click("play", "resume")
	if p.Tap(p.At(closed)); strings.Fields(p.Ready().Board[closed.Y])[closed.X] != "F" {
		t.Error("the tap opened its cell")
	}

	p.Click("pause", "games", "classic", "play")
	p.Play(1, 0)
	p.Press(input.F3, input.F5)
	p.Leave()
	p = start(dir)
	p.Click("play", "resume")
	if p.Wait(62 * time.Second); len(classicRecords(dir)) > 0 {
		t.Error("a frozen round set a record")
	}
}

// fullDisk is a folder that can be read and emptied, but once full not written.
type fullDisk struct {
	store.Folder
	full *bool
}

func (d fullDisk) Write(name string, data []byte) error {
	if *d.full {
		return errors.New("no space left on device")
	}
	return d.Folder.Write(name, data)
}

func TestARoundThatEndsOnAFullDiskIsNotLost(t *testing.T) {
	dir, full := t.TempDir(), false
	p := pilot.New(launch.Options{}, fullDisk{store.Folder(dir), &full})
	p.Click("play")
	score := p.Play(3, 0).Score
	p.Click("pause", "resume")
	full = true
	p.Click("pause", "resume")
	p.Play(1, 6*time.Second)
	for p.Describe().Screen == "play" {
		p.Frame()
	}
	wantText(t, p, "cannot be saved")
	p = start(dir)
	if p.Click("play"); p.Describe().Score != score {
		t.Errorf("the saved round has %d points, from %d", p.Describe().Score, score)
	}
}

func TestASaveThatIsNotWholeIsSetAside(t *testing.T) {
	for want, damage := range map[string]func(string) string{
		"empty": func(string) string { return "" },
		"score": func(text string) string { return strings.Replace(text, "[expect]\nscore = ", "[expect]\nscore = 9", 1) },
	} {
		dir := t.TempDir()
		p := start(dir)
		p.Click("play")
		p.Play(2, 0)
		p.Leave()
		write(t, damage(read(t, dir, "saves", "classic.toml")), dir, "saves", "classic.toml")
		p = start(dir)
		p.Click("play")
		wantText(t, p, "classic.toml.damaged-1", want)
	}
}

func TestASecondDroppedTuningAsksFirst(t *testing.T) {
	p := start(t.TempDir())
	drop := func(text string) { p.Step(input.Frame{Dropped: fstest.MapFS{"d.toml": {Data: []byte(text)}}}) }
	drop("board.rows = 5")
	score := p.Play(2, 0).Score
	drop("board.rows = 6")
	wantScreen(t, p, "confirm")
	if p.Click("yes"); len(p.Ready().Board) != 6 {
		t.Error("the second tuning did not open")
	}
	if drop("board.rows = 5"); p.Describe().Score != score {
		t.Error("the first tuning's round did not come back")
	}
}

func TestALaunchOffersTheGameLastPlayed(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Choose("blast")
	p.Click("play")
	p.Play(1, 0)
	p.Leave()
	if p = start(dir); p.Describe().Game != "blast" {
		t.Errorf("it offers %s", p.Describe().Game)
	}
	wantText(t, p, "A round is waiting")
	if p.Click("more", "games"); strings.Count(shown(p), "A round is waiting") != 1 {
		t.Errorf("one card should say that a round is waiting:\n%s", shown(p))
	}
	if p = pilot.New(launch.FromQuery("game=classic"), store.Folder(dir)); p.Describe().Game != "classic" {
		t.Error("the game that was asked for is not offered")
	}
}

func TestNamelessRecordsTakeTheFirstName(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("play")
	p.Play(100, 10*time.Second)
	p.Click("ok", "more", "settings", "name")
	p.Type("Ada")
	p.Click("back", "back", "play")
	p.Play(100, 10*time.Second)
	p.Click("ok", "more", "settings", "name")
	p.Type("m")
	if records := classicRecords(dir); len(records) != 2 || records[0].Name != "Ada" || records[1].Name != "Ada" {
		t.Errorf("the records are %+v", records)
	}
}

func TestRecordsOpensOnATableThatHasOne(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Step(input.Frame{Dropped: fstest.MapFS{"d.toml": {Data: []byte("clock.seconds = 5")}}})
	p.Play(100, 0)
	p = start(dir)
	p.Choose("lines")
	p.Click("more", "records")
	wantText(t, p, "Classic", "clock.seconds=5", "Player")
}

var reloads = flag.Int("reloads", 150, "how many times the clumsy player reloads")

// A clumsy player doubles clicks, lets a second finger stray, and reloads at any
// moment, in any game. Each reload must bring back the round as it was left.
func TestAClumsyPlayerLosesNoRound(t *testing.T) {
	dir, rng := t.TempDir(), rand.New(rand.NewPCG(2, 2))
	p, left, resumed := start(dir), map[string]string{}, 0
	mark := func() string {
		state := p.Describe()
		return fmt.Sprint(state.Seed, state.Tick, state.Score, state.Board)
	}
	for range *reloads {
		name := games.All[rng.IntN(len(games.All))].Name
		p.Touch = rng.IntN(2) == 0
		p.Choose(name)
		twice := func(at gfx.Vec) {
			p.Tap(at)
			p.Jab(at)
		}
		if twice(p.Find("play")); left[name] != "" {
			if resumed++; mark() != left[name] {
				t.Fatalf("%s was left as\n%s\nand came back as\n%s", name, left[name], mark())
			}
			twice(p.Find("resume"))
		}
		state := p.Ready()
		for n := rng.IntN(4); n >= 0 && state.Screen == "play"; n, state = n-1, p.Ready() {
			at := p.At(state.Best.Cell)
			switch rng.IntN(4) {
			case 0:
				twice(at)
			case 1:
				finger := func(kind input.Kind, id int, at gfx.Vec) input.Event {
					return input.Event{Kind: kind, At: at, Touch: true, Finger: id}
				}
				stray := state.Cells[0][0]
				p.Frame(finger(input.Down, 1, at), finger(input.Down, 2, stray), finger(input.Up, 2, stray), finger(input.Up, 1, at))
			}
			if state = p.Ready(); state.Screen != "play" {
				break
			}
			if p.Do(state.Best); n == 0 {
				p.Wait(time.Duration(30+rng.IntN(600)) * time.Millisecond) // in mid-cascade, as often as not
				break
			}
		}
		if p.Leave(); p.Describe().Outcome == c.Playing {
			left[name] = mark()
		} else {
			delete(left, name)
		}
		if p = start(dir); len(p.Describe().Notices) > 0 {
			t.Fatalf("the launch says %q", p.Describe().Notices)
		}
	}
	if aside, _ := filepath.Glob(filepath.Join(dir, "saves", "*damaged*")); len(aside) > 0 || resumed < *reloads/2 {
		t.Errorf("%d rounds were resumed, and %q set aside", resumed, aside)
	}
}
