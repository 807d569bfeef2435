package scenes_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/gfx"
	"gemfall/internal/view/input"
	"gemfall/internal/view/probe"
)

// wholeExpert returns an Expert field on a small phone, after its first click.
func wholeExpert(t *testing.T) *pilot.Pilot {
	t.Helper()
	p := pilot.New(launch.Options{Setup: gametest.Setup(t, "game = 'mines'\nboard = { columns = 30, rows = 16 }\nmines = { count = 99, fatal = true }"), Custom: true}, store.Folder(t.TempDir()))
	p.Touch = true
	p.Resize(360, 640)
	p.Click("play")
	p.Ready()
	return p
}

func TestADoubleTapOnTheWholeFieldOnlyZoomsIn(t *testing.T) {
	p := wholeExpert(t)
	p.Click("zoom")
	before := p.Describe()
	p.DoubleTap(p.At(cell("h8")), 150*time.Millisecond)
	after := p.Ready()
	if side := func(s probe.State) float32 { return s.Cells[0][0].Sub(s.Cells[0][1]).Len() }; side(after) < 2*side(before) || !slices.Equal(after.Board, before.Board) {
		t.Errorf("a cell went from %v to %v, and the field is %q", side(before), side(after), after.Board)
	}
}

func TestAFingerThatRestsAndThenPansSetsNoFlag(t *testing.T) {
	p := wholeExpert(t)
	before := p.Describe()
	from := before.Sight.Centre()
	rest := func(to gfx.Vec) probe.State {
		p.Wait(time.Second)
		p.Frame(p.Pointer(input.Down, from))
		p.Wait(time.Second)
		p.Frame(p.Pointer(input.Move, to))
		p.Frame(p.Pointer(input.Up, to))
		return p.Ready()
	}
	if after := rest(from.Add(gfx.V(40, 60))); !slices.Equal(after.Board, before.Board) || after.Cells[0][0] == before.Cells[0][0] {
		t.Errorf("only the view should have moved; the field is %q", after.Board)
	}
	if after := rest(from); strings.Count(strings.Join(after.Board, ""), "F") != 1 {
		t.Errorf("a long press that stays should set a flag; the field is %q", after.Board)
	}
}
