package scenes_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

func paced(t *testing.T, percent int) (dir string) {
	dir = t.TempDir()
	storeIn(t, dir).Change(func(d *store.Data) { d.Settings.Pace = percent })
	return dir
}

func startTuned(t *testing.T, dir, text string) *pilot.Pilot {
	p := pilot.New(launch.Options{Setup: gametest.Setup(t, text), Custom: true}, store.Folder(dir))
	p.Click("play")
	return p
}

// besideTheBoard is a place with no widget, in a wide window.
var besideTheBoard = gfx.V(8, 8)

// lastEvents returns the events of the latest replay, without the ticks that the player took to think.
func lastEvents(t *testing.T, dir string) (events []string) {
	t.Helper()
	recent := storeIn(t, dir).Recent
	file, err := gamefile.Parse("replay", []byte(read(t, dir, recent[len(recent)-1])))
	if err != nil {
		t.Fatal(err)
	}
	result, err := replay.Run(file, true)
	if err != nil || len(result.Misses) > 0 {
		t.Fatalf("the replay misses %v (%v)", result.Misses, err)
	}
	moved := 0
	for _, e := range result.Events {
		if e.Type == c.EventSwap || e.Type == c.EventMove || len(events) == 0 {
			moved = e.Tick
		}
		if e.Points != nil {
			events = append(events, fmt.Sprint(*e.Points))
		}
		if e.Points, e.Tick = nil, e.Tick-moved; result.Game != "classic" {
			e.Tick = 0
		}
		events = append(events, fmt.Sprint(e))
	}
	return events
}

func TestAReplayMadeAtAnySpeedGivesTheSameEvents(t *testing.T) {
	for _, rules := range []string{"clock.seconds = 0\nturns.limit = 8", "game = 'blast'\nturns.limit = 6"} {
		var usual []string
		var frames []int
		for _, way := range []struct {
			percent int
			hurries bool
		}{{50, false}, {100, false}, {300, false}, {100, true}} {
			dir, count := paced(t, way.percent), 0
			p := startTuned(t, dir, rules)
			for state := p.Ready(); state.Screen == "play"; state = p.Ready() {
				for p.Do(state.Best); !p.Describe().Ready && p.Describe().Outcome == c.Playing; count++ {
					if way.hurries {
						p.Jab(besideTheBoard)
					} else {
						p.Frame()
					}
				}
			}
			if frames = append(frames, count); usual == nil {
				usual = lastEvents(t, dir)
			} else if !slices.Equal(lastEvents(t, dir), usual) || len(usual) < 20 {
				t.Errorf("%q at %+v gave other events", rules, way)
			}
		}
		if slow, normal, fast, hurried := frames[0], frames[1], frames[2], frames[3]; 10*slow < 18*normal || 24*fast > 10*normal || hurried >= fast {
			t.Errorf("%q: the cascades took %v frames", rules, frames)
		}
	}
}

func TestAClockAndARaceKeepTheirOwnSpeed(t *testing.T) {
	ticks := func(p *pilot.Pilot) int {
		p.Do(p.Ready().Best)
		before := p.Describe().Tick
		p.Mash("q")
		p.Jab(besideTheBoard)
		p.Frame()
		return p.Describe().Tick - before
	}
	for _, game := range []string{"classic", "reborn", "mines"} {
		p := start(paced(t, 300))
		p.Choose(game)
		if p.Click("play"); ticks(p) > 7 {
			t.Errorf("%s runs fast", game)
		}
		p.Click("pause", "settings")
		wantItems(t, p, map[string]string{"pace": "Not against a clock"})
	}

	d := &device{dir: paced(t, 300), now: pilot.Now()}
	p := d.launch(launch.Options{})
	p.Click("more", "new", "clock", "start")
	p.Play(100, 0)
	p.Click("ok", "more", "race", "paste", "start")
	if n := ticks(p); n > 7 {
		t.Errorf("a race of the relaxed form ran %d ticks in three frames", n)
	}
}

func TestAHurryIsNoMoveAndStealsNone(t *testing.T) {
	const rules = "clock.seconds = 0\nturns.limit = 9\nswap.while_busy = false\ngravity.cell_ms = 3000\n" +
		`board.layout = "R R G B Y P G G\nG B R Y P B Y P\nY P B G Y P B G\nB G Y P R Y G B"` + "\n" + `board.refill = "P Y B . . . . ."`
	dir := t.TempDir()
	p := startTuned(t, dir, rules)
	p.Ready()
	p.Do(c.Command{Verb: c.VerbSwap, Cell: cell("c1"), To: cell("c2")})
	p.Wait(2700 * time.Millisecond)
	wantText(t, p, "To hurry, click beside the board or press Q")

	// A thumb comes down beside the board, and stays while a finger makes the next move early.
	from, to := p.At(cell("h3")), p.At(cell("h2"))
	p.FrameTime = time.Second / 120
	p.Frame(pilot.Finger(1, input.Down, besideTheBoard))
	p.Frame(pilot.Finger(0, input.Down, from), pilot.Finger(0, input.Move, to), pilot.Finger(0, input.Up, to))
	p.Mash("q")
	if strings.Contains(shown(p), "To hurry") || p.Describe().Ready {
		t.Error("the word on hurrying stays, or the board rests already")
	}
	p.Ready()
	p.Mash("q")
	p.Jab(besideTheBoard)
	before := p.Describe().Tick
	if p.Wait(time.Second); p.Describe().Tick-before > 62 {
		t.Error("a resting board was hurried")
	}
	p.Leave()
	saves, _ := filepath.Glob(filepath.Join(dir, "saves", "*"))
	moves := regexp.MustCompile(`"@\d+ (.*)"`).FindAllStringSubmatch(read(t, saves[0]), -1)
	if len(moves) != 3 || moves[0][1] != "swap c1 c2" || moves[1][1] != "swap h3 h2" {
		t.Errorf("the moves are %q", moves)
	}
}

func TestRelaxedClassicHasItsOwnEndAndRecords(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Click("more", "settings", "pace", "pace", "back", "new", "clock", "start")
	p.Ready()
	if _, has := p.Describe().Item("clock"); has || textOf(p, "moves_left") != "30" {
		t.Errorf("the round shows:\n%s", shown(p))
	}
	p.Wait(70 * time.Second)
	score := p.Play(100, 0).Score
	wantText(t, p, "Game Over", "The moves ran out", "New record!")
	wantButtons(t, p, "Ok")

	p = start(dir)
	wantButtons(t, p, "Play")
	wantText(t, p, "in 30 moves")
	p.Click("more", "help")
	wantText(t, p, "waits until the board rests")
	p.Click("back", "records")
	wantText(t, p, "Relaxed: 30 moves", fmt.Sprint(score))
	if s := storeIn(t, dir); len(s.Records("classic", "")) > 0 || s.Settings.Pace != 200 {
		t.Errorf("the store has %+v", s.Data)
	}
	p.Click("back", "daily", "start")
	if p.Ready(); !strings.HasPrefix(textOf(p, "clock"), "1:0") {
		t.Errorf("the Daily's clock reads %q", textOf(p, "clock"))
	}
}

// The name is the one that the releases give, from before Classic had an option.
func TestASeededRoundOfClassicKeepsItsSlot(t *testing.T) {
	dir := t.TempDir()
	pilot.New(launch.FromQuery("game=classic&seed=77"), store.Folder(dir)).Click("play")
	if _, err := os.Stat(filepath.Join(dir, "saves", "classic-e12c56decdfb.toml")); err != nil {
		t.Error(err)
	}
}
