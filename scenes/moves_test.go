package scenes_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

// quiet has no run, and the swaps c1 c2 and c5 c6, which leave each other alone.
const quiet = `
use = "modern"
clock.seconds = 0
turns.limit = 10
board.refill = "O W O . . .\nW O W . . .\nO W C . . ."
board.layout = """
G B R P Y B
R R Y G P Y
B G P Y B G
Y P G B -- P
P Y B G Y R
B B Y R P G
"""
`

const withTools = quiet + "tools = { hammer = 2, bow = 1 }\n"

func wantItem(t *testing.T, p *pilot.Pilot, id, text string) {
	t.Helper()
	if item, _ := p.Describe().Item(id); item.Text != text {
		t.Errorf("%s reads %q, want %q", id, item.Text, text)
	}
}

func wantLit(t *testing.T, p *pilot.Pilot, names string) {
	t.Helper()
	var lit []string
	for _, at := range p.Describe().Lit {
		lit = append(lit, at.String())
	}
	if slices.Sort(lit); strings.Join(lit, " ") != names {
		t.Errorf("%q are lit, want %q", lit, names)
	}
}

func hover(p *pilot.Pilot, name string) {
	p.Frame(p.Pointer(input.Move, p.At(cell(name))))
	p.Frame()
}

func TestAToolIsTakenUpAimedAndUsed(t *testing.T) {
	for name, use := range map[string]func(*pilot.Pilot){
		"mouse": func(p *pilot.Pilot) { p.Do(c.Command{Verb: c.VerbUse, Text: "hammer", Cell: cell("c3")}) },
		"double clicks": func(p *pilot.Pilot) {
			for _, at := range []gfx.Vec{p.Find("tool.hammer"), p.At(cell("c3"))} {
				p.Tap(at)
				p.Jab(at)
			}
		},
		"a sliding finger": func(p *pilot.Pilot) {
			p.Touch = true
			p.Click("tool.hammer")
			p.Do(drag("c2", "c3"))
		},
		"keys": func(p *pilot.Pilot) { p.Press("b", input.Left, input.Space) },
		"tab":  func(p *pilot.Pilot) { p.Press(input.Tab, input.Enter, input.Left, input.Enter) },
		"gamepad": func(p *pilot.Pilot) {
			p.Push(ebiten.StandardGamepadButtonRightLeft, ebiten.StandardGamepadButtonLeftLeft, ebiten.StandardGamepadButtonRightBottom)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := tuned(t, withTools)
			if use(p); p.Ready().Score == 0 {
				t.Error("nothing was hit")
			}
			wantItem(t, p, "tool.hammer", "1")
			wantItem(t, p, "tool.bow", "1")
			wantItem(t, p, "moves_left", "10")
		})
	}
}

func TestAToolShowsItsReachAndIsPutDown(t *testing.T) {
	p := tuned(t, withTools)
	for _, putDown := range []func(){
		func() { p.Click("tool.bow") },
		func() { p.Press(input.Escape) },
		func() { p.Press("b") },
	} {
		p.Click("tool.bow")
		wantText(t, p, "Bow: pick a cell")
		hover(p, "c3")
		wantLit(t, p, "a3 b3 c3 d3 e3 f3")
		putDown()
		wantScreen(t, p, "play")
		hover(p, "c3")
		wantLit(t, p, "")
	}
	p.Do(c.Command{Verb: c.VerbUse, Text: "bow", Cell: cell("a6")})
	p.Ready()
	p.Click("tool.bow")
	hover(p, "c3")
	wantLit(t, p, "")
	wantItem(t, p, "tool.bow", "0")
}

func TestManyToolsFitEveryWindow(t *testing.T) {
	for _, size := range [][2]int{{1280, 720}, {390, 700}, {750, 340}} {
		p := tuned(t, quiet+"tools = { hammer = 2, bow = 1, anvil = 100, rocket = 1, dynamite = 3, firefly = 1 }")
		p.Touch = true
		p.Resize(size[0], size[1])
		p.Frame()
		board, _ := p.Describe().Item("board")
		for _, item := range p.Describe().Items {
			if r := item.Rect; strings.HasPrefix(item.ID, "tool.") && (item.Shown != r || r.Y+r.H > float32(size[1]) || min(r.W, r.H) < 28 || board.Rect.Contains(r.Centre())) {
				t.Errorf("at %v, %s is at %v", size, item.ID, r)
			}
		}
	}
}

func TestABonusIsTappedOrSwapped(t *testing.T) {
	for name, want := range map[string]struct {
		move func(*pilot.Pilot)
		// row is the one that the rocket sweeps.
		row int
	}{
		"click": {func(p *pilot.Pilot) { p.Tap(p.At(cell("e4"))) }, 3},
		"double click": {func(p *pilot.Pilot) {
			p.Tap(p.At(cell("e4")))
			p.Jab(p.At(cell("e4")))
		}, 3},
		"drag": {func(p *pilot.Pilot) { p.Do(drag("e4", "e5")) }, 4},
		"click from beside": {func(p *pilot.Pilot) {
			p.Tap(p.At(cell("e5")))
			p.Tap(p.At(cell("e4")))
		}, 4},
		"keys": {func(p *pilot.Pilot) { p.Press(input.Right, input.Right, input.Downward, input.Space, input.Space) }, 3},
		"quick keys": {func(p *pilot.Pilot) {
			p.Press(input.Right, input.Right, input.Downward, input.Space)
			p.Frame(input.Event{Kind: input.Press, Key: input.Space})
		}, 3},
		"keys that swap": {func(p *pilot.Pilot) {
			p.Press(input.Right, input.Right, input.Downward, input.Space, input.Downward, input.Space)
		}, 4},
	} {
		t.Run(name, func(t *testing.T) {
			p, swept := tuned(t, quiet), map[int]bool{}
			p.OnFrame = func() {
				for y, row := range p.Describe().Board {
					swept[y] = swept[y] || strings.Count(row, ".") >= 5
				}
			}
			want.move(p)
			if p.Ready(); !swept[want.row] || swept[7-want.row] {
				t.Errorf("the rows swept are %v, want %d", swept, want.row)
			}
			wantItem(t, p, "moves_left", "9")
		})
	}
}

const tapped = `
use = "tap"
clock.seconds = 0
turns.limit = 5
board.layout = "G B R P\nR R Y G\nB R P Y\nY P B G"
`

func TestABoardIsPlayedByTaps(t *testing.T) {
	p := tuned(t, tapped+"level.show = 'tap b3'")
	if p.Frame(); !slices.Equal(p.Describe().Hints, []c.Command{{Verb: c.VerbTap, Cell: cell("b3")}}) {
		t.Errorf("the level shows %v", p.Describe().Hints)
	}
	hover(p, "a2")
	wantLit(t, p, "a2 b2 b3")
	p.Do(drag("c1", "c2"))
	p.Ready()
	wantText(t, p, "No swaps here")
	if p.Tap(p.At(cell("b2"))); p.Ready().Score == 0 {
		t.Error("the tap hit nothing")
	}
	wantItem(t, p, "moves_left", "4")

	p = tuned(t, tapped)
	p.Click("hint")
	p.Frame()
	wantLit(t, p, "a2 b2 b3")
}

func TestAnEarlyMoveWaitsForTheBoard(t *testing.T) {
	for _, slow := range []string{"board.belts = ['e6 f6']", "swap.while_busy = false"} {
		for _, early := range [][]c.Command{{drag("c5", "c6")}, {{Verb: c.VerbClick, Cell: cell("c5")}, {Verb: c.VerbClick, Cell: cell("c6")}}} {
			p := tuned(t, quiet+slow)
			p.Do(drag("c1", "c2"))
			for _, move := range early {
				p.Do(move)
			}
			wantLit(t, p, "c5 c6")
			p.Ready()
			wantItem(t, p, "moves_left", "8")
		}
	}

	p := tuned(t, quiet+"board.belts = ['c6 f6']")
	p.Do(drag("c1", "c2"))
	p.Do(drag("c5", "c6"))
	p.Ready()
	wantItem(t, p, "moves_left", "9")
	wantText(t, p, "The board has changed")
}

func TestTheScreenSaysWhatPiecesAndWallsDo(t *testing.T) {
	p := tuned(t, quiet+"board.walls = ['c1 c2']")
	p.Do(drag("c1", "c2"))
	wantText(t, p, "A wall is in the way")

	gifts := strings.NewReplacer("R R Y", "R+m R+s Y", "seconds = 0", "seconds = 20")
	p = tuned(t, gifts.Replace(quiet))
	p.Do(drag("c1", "c2"))
	p.Ready()
	wantText(t, p, "+3 moves", "+5 seconds", "0:2")
	wantItem(t, p, "moves_left", "12")

	p = tuned(t, strings.Replace(quiet, "P G\n\"", "P G+t{1}\n\"", 1))
	p.Do(drag("c1", "c2"))
	p.Wait(5 * time.Second)
	wantText(t, p, "A piece went off that ends the level.")
}

func TestTapsAndToolsAreSavedAndWatched(t *testing.T) {
	dir, options := t.TempDir(), launch.Options{Setup: gametest.Setup(t, strings.Replace(withTools, "limit = 10", "limit = 2", 1)), Custom: true}
	p := pilot.New(options, store.Folder(dir))
	p.Click("play")
	p.Ready()
	p.Do(c.Command{Verb: c.VerbTap, Cell: cell("e4")})
	p.Ready()
	p.Do(c.Command{Verb: c.VerbUse, Text: "hammer", Cell: grid.Cell{}})
	before := p.Ready()
	p.Click("pause")

	p = pilot.New(options, store.Folder(dir))
	if p.Click("play"); !slices.Equal(p.Ready().Board, before.Board) {
		t.Fatalf("it resumed as %q, want %q", p.Describe().Board, before.Board)
	}
	p.Click("resume")
	wantItem(t, p, "tool.hammer", "1")
	score := p.Play(1, 0).Score
	p.Wait(3 * time.Second)
	replays, _ := filepath.Glob(filepath.Join(dir, "replays", "*.toml"))
	if len(replays) != 1 || !strings.Contains(read(t, replays[0]), "use hammer a1") {
		t.Fatalf("the replays are %q", replays)
	}
	p.Click("ok", "more", "records", "record1")
	p.Wait(25 * time.Second)
	wantText(t, p, "End of the replay")
	if wantItem(t, p, "tool.hammer", "1"); p.Describe().Score != score {
		t.Errorf("the replay scores %d, want %d", p.Describe().Score, score)
	}
}

func TestALibrarysLevelIsTunedLiveAndInspected(t *testing.T) {
	dir := t.TempDir()
	paths := []string{filepath.Join(dir, "level.toml")}
	write(t, "", paths[0])
	p := pilot.New(launch.Options{Setup: gametest.Setup(t, ""), Custom: true, Reload: launch.Reloader("", paths, 0)}, store.Folder(dir))
	p.Click("play")
	write(t, strings.Replace(withTools, "Y R\nB B Y R P G", "## ##\nB B Y R ## ##", 1), paths[0])
	p.Wait(100 * time.Millisecond)
	p.Ready()
	wantItem(t, p, "tool.hammer", "2")
	p.Press(input.F3)
	hover(p, "f6")
	wantText(t, p, "cupboard", "Hits", "tool hammer ×2")
}

func TestALibrarysLevelIsResizedAndTried(t *testing.T) {
	d := design(t, t.TempDir(), launch.Options{})
	d.clipboard = withTools + "board.walls = ['c1 c2', 'e1 f1']\ngoal.collect.red = 50"
	d.Press(input.Paste)
	d.Click("copy")
	columns, _ := d.Describe().Item("columns")
	d.Tap(columns.Rect.At(0.1, 0.5))
	wantText(t, d.Pilot, "is cut off")
	d.Frame()
	columns, _ = d.Describe().Item("columns")
	d.Tap(columns.Rect.At(0.9, 0.5))
	d.Press("p")
	d.Ready()
	wantItem(t, d.Pilot, "tool.bow", "1")
	d.Do(drag("e1", "f1"))
	wantText(t, d.Pilot, "A wall is in the way")
}

func TestALevelCanPointAtATool(t *testing.T) {
	p, use := tuned(t, "level.show = 'use bow a6'\n"+withTools), c.Command{Verb: c.VerbUse, Text: "bow", Cell: cell("a6")}
	if p.Frame(); !slices.Equal(p.Describe().Hints, []c.Command{use}) {
		t.Errorf("the level shows %v", p.Describe().Hints)
	}
	p.Do(use)
	p.Ready()
	if p.Frame(); len(p.Describe().Hints) > 0 {
		t.Errorf("the level still shows %v", p.Describe().Hints)
	}
}
