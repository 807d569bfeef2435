package scenes_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/games"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
)

const (
	padA, padB, padX = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight, ebiten.StandardGamepadButtonRightLeft
	padY, padStart   = ebiten.StandardGamepadButtonRightTop, ebiten.StandardGamepadButtonCenterRight
	padNext          = ebiten.StandardGamepadButtonFrontTopRight
)

var dpad = map[input.Key]ebiten.StandardGamepadButton{
	input.Left: ebiten.StandardGamepadButtonLeftLeft, input.Right: ebiten.StandardGamepadButtonLeftRight,
	input.Upward: ebiten.StandardGamepadButtonLeftTop, input.Downward: ebiten.StandardGamepadButtonLeftBottom,
}

// padFocus takes the focus to a widget with the bumper.
func padFocus(t *testing.T, p *pilot.Pilot, id string) {
	t.Helper()
	for range 80 {
		if item, _ := p.Describe().Item(id); item.Focused {
			return
		}
		p.Push(padNext)
	}
	t.Fatalf("a gamepad cannot reach %q on %q", id, p.Describe().Screen)
}

func padChoose(t *testing.T, p *pilot.Pilot, ids ...string) {
	t.Helper()
	for _, id := range ids {
		padFocus(t, p, id)
		p.Push(padA)
	}
}

func padTo(p *pilot.Pilot, to grid.Cell) {
	for range 60 {
		state := p.Describe()
		if state.Screen != "play" || state.Cursor == to.String() {
			return
		}
		p.Push(dpad[state.Toward(to)])
	}
}

func padMove(t *testing.T, p *pilot.Pilot, move c.Command) {
	t.Helper()
	if move.Verb == c.VerbShuffle {
		padChoose(t, p, "shuffle")
		padFocus(t, p, "board")
		return
	}
	if move.Verb == c.VerbBooster {
		p.Push(padX)
	}
	for n, cell := range []grid.Cell{move.Cell, move.To}[:move.Verb.Cells()] {
		// The push toward a neighbour is the swap.
		if padTo(p, cell); p.Describe().Screen == "play" && (n == 0 || move.Verb != c.VerbSwap) {
			p.Push(padA)
		}
	}
}

func TestEveryGameIsPlayedToItsEndByGamepad(t *testing.T) {
	for _, g := range games.All {
		p := start(t.TempDir())
		p.FrameTime = 100 * time.Millisecond
		p.Push(padStart)
		padChoose(t, p, "games", g.Name, "play")
		for p.Describe().Screen != "play" {
			p.Push(padA)
		}
		p.Ready()
		p.Push(dpad[input.Upward]) // shows the cursor
		for n, state := 0, p.Ready(); state.Screen == "play" && n < 600; n, state = n+1, p.Ready() {
			padMove(t, p, state.Best)
		}
		if state := p.Describe(); state.Outcome == c.Playing || state.Score == 0 && state.Outcome != c.Won {
			t.Errorf("%s is %s with %d points", g.Name, state.Outcome, state.Score)
		}
		for range 3 {
			if !slices.Contains([]string{"title", "map"}, p.Describe().Screen) {
				p.Push(padB)
			}
		}
		if screen := p.Describe().Screen; screen != "title" && screen != "map" {
			t.Errorf("%s: B leads to %q", g.Name, screen)
		}
	}
}

func TestAGamepadFlagsHintsAndSpells(t *testing.T) {
	dir := t.TempDir()
	p := start(dir)
	p.Push(padStart)
	padChoose(t, p, "settings", "name", "A", "shift", "d", "x")
	p.Push(padX)
	padChoose(t, p, "a", "ok", "back", "help")
	wantText(t, p, "Y hints")
	p.Push(padB)
	padChoose(t, p, "games", "mines", "play")
	p.Ready()
	p.Push(dpad[input.Left], padX)
	if board := strings.Join(p.Ready().Board, ""); strings.Count(board, "F") != 1 {
		t.Errorf("X left the field as %s", board)
	}
	if p.Push(padX, padA, padY); len(p.Ready().Hints) == 0 && p.Describe().Screen != "confirm" {
		t.Error("Y gave no hint")
	}
	if stored := read(t, dir, "store.json"); !strings.Contains(stored, `"name": "Ada"`) {
		t.Errorf("the name is not Ada in %s", stored)
	}
}

func TestAStickRepeatsWhenHeldAndNotWhenItWavers(t *testing.T) {
	p := tuned(t, "clock.seconds = 0")
	steps := func(hold func()) int {
		before := cell(p.Describe().Cursor)
		hold()
		p.Pad.Stick = gfx.Vec{}
		p.Frame()
		return cell(p.Describe().Cursor).X - before.X
	}
	if n := steps(func() {
		for _, x := range []float32{-0.2, -0.65, -0.55, -0.65, -0.45, -0.7} {
			p.Pad.Stick = gfx.V(x, 0.3)
			p.Frame()
		}
	}); n != -1 {
		t.Errorf("a wavering thumb moved the cursor by %d", n)
	}
	if n := steps(func() { p.Pad.Stick = gfx.V(1, 0); p.Wait(650 * time.Millisecond) }); n < 3 || n > 4 {
		t.Errorf("a held stick moved the cursor by %d", n)
	}
}
