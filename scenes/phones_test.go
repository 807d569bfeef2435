package scenes_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/games"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

var threeShapes = [][2]int{{1920, 1080}, {390, 700}, {750, 340}}

// onPhone starts a round by touch, in a window of that size.
func onPhone(t *testing.T, options launch.Options, width, height int) *pilot.Pilot {
	t.Helper()
	p := pilot.New(options, store.Folder(t.TempDir()))
	p.Touch = true
	p.Resize(width, height)
	p.Click("play")
	p.Ready()
	return p
}

func expertField(seed int) launch.Options {
	return launch.FromQuery("game=mines&preset=expert&seed=" + strconv.Itoa(seed))
}

func cellSide(p *pilot.Pilot) float32 { return p.At(cell("b1")).Sub(p.At(cell("a1"))).Len() }

func TestExpertIsWonOnAPhoneWithScatteredTaps(t *testing.T) {
	const sigma = 6
	for seed := range 3 {
		p, rng := onPhone(t, expertField(seed), 390, 700), rand.New(rand.NewPCG(uint64(seed), 0))
		for state := p.Ready(); state.Screen == "play"; state = p.Ready() {
			at := p.At(state.Best.Cell)
			for middle := state.Sight.Centre(); !state.Sight.Inset(22).Contains(at); at = p.At(state.Best.Cell) {
				p.Swipe(middle, middle.Toward(at, -min(150/at.Sub(middle).Len(), 1)), 60*time.Millisecond)
			}
			p.Tap(at.Add(gfx.V(float32(rng.NormFloat64()), float32(rng.NormFloat64())).Times(sigma)))
		}
		if outcome := p.Describe().Outcome; outcome != c.Won {
			t.Errorf("seed %d was %s", seed, outcome)
		}
	}
}

func TestALargeBoardZooms(t *testing.T) {
	p := onPhone(t, expertField(1), 390, 700)
	start, seen := cellSide(p), cell("o8")
	if start < 44 {
		t.Fatalf("it opens with cells of %v px", start)
	}
	at := p.At(seen)
	if p.Pinch(at, at, 1.4); cellSide(p) < 1.3*start || p.At(seen).Sub(at).Len() > 2 {
		t.Errorf("a pinch gave cells of %v px, and moved its cell from %v to %v", cellSide(p), at, p.At(seen))
	}
	p.Click("zoom")
	state := p.Describe()
	if !state.Sight.Contains(state.Cells[0][0]) || !state.Sight.Contains(state.Cells[15][29]) {
		t.Error("Whole board does not show it all")
	}
	if p.Tap(p.At(cell("c3"))); cellSide(p) < 44 || !p.Describe().Sight.Contains(p.At(cell("c3"))) || strings.Trim(strings.Join(p.Ready().Board, ""), "# ") != "" {
		t.Error("a tap on tiny cells did not just zoom in on them")
	}
	if p.Resize(750, 340); cellSide(p) < 44 || !p.Describe().Sight.Contains(p.At(cell("c3"))) {
		t.Error("turning the phone lost the place")
	}
}

func TestTheWheelZoomsAndTheCursorStaysInSight(t *testing.T) {
	p := pilot.New(expertField(1), store.Folder(t.TempDir()))
	p.Resize(1000, 600)
	p.Click("play")
	whole := cellSide(p)
	if p.Frame(input.Event{Kind: input.Wheel, At: p.At(cell("c3")), By: gfx.V(0, -400)}); whole > 32 || cellSide(p) < 1.9*whole {
		t.Fatalf("the cells went from %v px to %v", whole, cellSide(p))
	}
	for range 20 {
		if p.Press(input.Right, input.Downward); !p.Describe().Sight.Contains(p.At(cell(p.Describe().Cursor))) {
			t.Fatalf("the cursor is out of sight at %s", p.Describe().Cursor)
		}
	}
}

func TestSizesAreInPointsOnADenseDisplay(t *testing.T) {
	p := pilot.New(expertField(1), store.Folder(t.TempDir()))
	p.Touch = true
	p.Resize(3*750, 3*340)
	p.Frame(input.Event{Kind: input.Device, Scale: 3, Touch: true})
	p.Click("play")
	if pause, _ := p.Describe().Item("pause"); pause.Rect.H < 3*39.9 || cellSide(p) < 3*44 {
		t.Errorf("Pause is %v pixels high, and a cell %v", pause.Rect.H, cellSide(p))
	}
}

func TestAListScrollsByDragWheelAndFocus(t *testing.T) {
	for name, scroll := range map[string]func(p *pilot.Pilot, volume gfx.Vec){
		"a drag":    func(p *pilot.Pilot, at gfx.Vec) { p.Swipe(at, at.Sub(gfx.V(0, 300)), time.Second) },
		"the wheel": func(p *pilot.Pilot, at gfx.Vec) { p.Frame(input.Event{Kind: input.Wheel, At: at, By: gfx.V(0, 300)}) },
		"Tab": func(p *pilot.Pilot, _ gfx.Vec) {
			for item, _ := p.Describe().Item("name"); !item.Focused; item, _ = p.Describe().Item("name") {
				p.Press(input.Tab)
			}
		},
	} {
		p := onPhone(t, launch.Options{}, 750, 340)
		p.Click("pause", "settings")
		before := shown(p)
		if last, _ := p.Describe().Item("name"); last.Shown.H > 0 {
			t.Fatal("Settings fits, so this shows nothing")
		}
		scroll(p, p.Find("volume"))
		if last, _ := p.Describe().Item("name"); last.Shown.H < 39.9 || shown(p) != before {
			t.Errorf("after %s the last row is %+v, and the screen has:\n%s", name, last, shown(p))
		}
	}
}

func wantNothingCovered(t *testing.T, p *pilot.Pilot, what string, size [2]int, but ...string) {
	t.Helper()
	but = append(but, "banners", "inspector")
	state, window := p.Describe(), gfx.Rect{W: float32(size[0]), H: float32(size[1])}
	if len(state.Captions) == 0 {
		t.Errorf("%s at %v: nothing shows", what, size)
	}
	for _, caption := range state.Captions {
		if caption.Shortfall(window) != (gfx.Vec{}) {
			t.Errorf("%s at %v: %v leaves the window", what, size, caption)
		}
		for _, item := range state.Items {
			if !slices.Contains(but, item.ID) && caption.Overlaps(item.Shown) {
				t.Errorf("%s at %v: %v covers %+v", what, size, caption, item)
			}
		}
	}
}

func TestNoticesAndBannersCoverNothing(t *testing.T) {
	const level = `game = "journey"
		level.tip = "Match beside a crate to break it, and bring each of the keys down to the foot of the board."
		clock.seconds = 90
		score.target = 5000
		goal.collect = { red = 20, green = 20, blue = 20, yellow = 20 }`
	for _, size := range threeShapes {
		for _, g := range games.All {
			p := onPhone(t, launch.FromQuery("game="+g.Name), size[0], size[1])
			board := p.Describe().Sight
			p.Press("m")
			if wantNothingCovered(t, p, g.Name, size); p.Describe().Sight != board {
				t.Errorf("%s at %v: a short notice moved the board", g.Name, size)
			}
			p.Press(input.Escape)
			wantNothingCovered(t, p, "the menu", size)
		}
		options := launch.Options{Setup: gametest.Setup(t, level), Custom: true}
		wantNothingCovered(t, onPhone(t, options, size[0], size[1]), "a level's tip", size)
		options.Fault = launch.FromQuery("game=" + strings.Repeat("long ", 50)).Fault
		wantNothingCovered(t, onPhone(t, options, size[0], size[1]), "a long fault", size)
	}
}

func TestHelpNamesGesturesToAFinger(t *testing.T) {
	p := tuned(t, "game = 'mines'")
	p.Click("pause", "help")
	wantText(t, p, "right click", "Esc pauses")
	p.Touch = true
	p.Click("back", "help")
	if wantText(t, p, "long press", "Pinch"); strings.Contains(strings.ToLower(shown(p)), "click") {
		t.Errorf("a finger is told to click:\n%s", shown(p))
	}
}
