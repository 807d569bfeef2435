package reader_test

import (
	"slices"
	"testing"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/dev/pilot"
	"gemfall/internal/launch"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/input"
)

const layered = "game = 'journey'\n" + pilot.Layered

func listen(t *testing.T, language string) *pilot.Listener {
	return pilot.New(launch.Options{Lang: language}, store.Folder(t.TempDir())).Listen()
}

// dealt starts a round of a tuning, and returns it with its first message.
func dealt(t testing.TB, language, tuning string) (*pilot.Listener, string) {
	t.Helper()
	l := pilot.New(launch.Options{Setup: gametest.Setup(t, tuning), Custom: true, Lang: language}, store.Folder(t.TempDir())).Listen()
	l.Press(input.Enter)
	return l, one(t, l)
}

// one waits for the board to rest, and returns the only message since the last.
func one(t testing.TB, l *pilot.Listener) string {
	t.Helper()
	l.Frame()
	l.Ready()
	said := l.Said()
	if len(said) != 1 {
		t.Fatalf("the messages are %q, want one", said)
	}
	return said[0]
}

func hear(t *testing.T, l *pilot.Listener, want string) {
	t.Helper()
	if got := one(t, l); got != want {
		t.Errorf("heard %q, want %q", got, want)
	}
}

func cell(name string) grid.Cell {
	c, _ := grid.ParseCell(name)
	return c
}

// enter walks to a cell, and acts on it.
func enter(l *pilot.Listener, name string) {
	l.Walk(cell(name))
	l.Press(input.Enter)
}

// play makes a move by the keys. Only its last press is left to be heard.
func play(l *pilot.Listener, move c.Command, swaps bool) {
	switch move.Verb {
	case c.VerbShuffle:
		l.Press("s")
		return
	case c.VerbBooster:
		l.Press("b")
	}
	l.Walk(move.Cell)
	switch {
	case move.Verb == c.VerbSwap:
		way := slices.Index(grid.Sides[:], move.To.Plus(move.Cell, -1))
		l.Shifted([]input.Key{input.Left, input.Right, input.Upward, input.Downward}[way])
		return
	case move.Verb == c.VerbMove:
		l.Press(input.Enter)
		l.Walk(move.To)
	case move.Verb == c.VerbTap && swaps: // where pieces swap, the first press selects
		l.Press(input.Enter)
		l.Frame()
	}
	l.Said()
	l.Press(input.Enter)
}
