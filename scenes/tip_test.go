package scenes_test

import (
	"strings"
	"testing"
	"time"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/engine/pack"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
)

func TestATipStaysUntilTheFirstMove(t *testing.T) {
	p := tuned(t, "game = 'journey'\nturns.limit = 20\nlevel.tip = 'Look first.'")
	p.Ready()
	if p.Wait(20 * time.Second); len(p.Describe().Captions) != 1 {
		t.Fatalf("the tip has gone before any move:\n%s", shown(p))
	}
	p.Do(p.Ready().Best)
	if p.Wait(time.Second); len(p.Describe().Captions) == 0 {
		t.Error("the tip went with the move that it explains")
	}
	if p.Wait(15 * time.Second); len(p.Describe().Captions) != 0 {
		t.Errorf("the tip is still there:\n%s", shown(p))
	}
}

// journeyLevel starts a level of Journey, by its number.
func journeyLevel(t *testing.T, number int) *pilot.Pilot {
	t.Helper()
	p := pilot.New(launch.Options{Setup: pack.Journey().Levels[number-1].Setup, Custom: true}, store.Folder(t.TempDir()))
	p.Click("play")
	p.Ready()
	return p
}

func TestALessonGoesOnToSetItsBonusOff(t *testing.T) {
	for number, want := range map[int]struct {
		mark string
		verb c.Verb
	}{2: {"><", c.VerbTap}, 3: {"||", c.VerbTap}, 5: {"**", c.VerbTap}, 7: {"@", c.VerbSwap}} {
		p := journeyLevel(t, number)
		p.Frame()
		p.Do(p.Describe().Hints[0])
		p.Ready()
		p.Wait(8 * time.Second) // before an idle hint
		state := p.Describe()
		if len(state.Hints) != 1 || len(state.Captions) == 0 {
			t.Fatalf("level %d points at %v, with %d captions", number, state.Hints, len(state.Captions))
		}
		move := state.Hints[0]
		on := func(at grid.Cell) bool { return strings.Fields(state.Board[at.Y])[at.X] == want.mark }
		if move.Verb != want.verb || !on(move.Cell) && !on(move.To) {
			t.Errorf("level %d points at %v on %q", number, move, state.Board)
		}
		p.Do(move)
		p.Ready()
		if p.Frame(); len(p.Describe().Hints) != 0 {
			t.Errorf("level %d still points at %v", number, p.Describe().Hints)
		}
	}
}

func TestUnusedToolsAreUrgedBeforeTheLastMove(t *testing.T) {
	const urging = "Use your tools first"
	p := tuned(t, "game = 'journey'\nuse = 'modern'\nturns.limit = 6\ngoal.collect.red = 500\ntools.anvil = 1")
	p.Play(4, 0)
	if p.Frame(); strings.Contains(shown(p), urging) {
		t.Error("the tools are urged with two moves left")
	}
	p.Play(1, 0)
	p.Frame()
	wantText(t, p, urging)
	p.Click("tool.anvil")
	wantText(t, p, "Anvil: pick a cell. It hits a whole column.")
	p.Tap(p.At(cell("a1")))
	p.Ready()
	if p.Frame(); strings.Contains(shown(p), urging) {
		t.Error("the tools are urged when none is left")
	}
}

func TestACardLeavesThePairsOfBonusesForItsPage(t *testing.T) {
	p := start(t.TempDir())
	p.Click("more", "journey", "play")
	if !has(p, "about.piece.rocket") || has(p, "about.piece.rocket_storm") {
		t.Errorf("the first card has:\n%s", shown(p))
	}
	if p.Click("pieces"); !has(p, "about.piece.rocket_storm") {
		t.Errorf("the page of pieces has:\n%s", shown(p))
	}
}
