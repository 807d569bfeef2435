// Package gametest helps tests to set up rounds from a few lines of TOML.
package gametest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/round"
	"gemfall/systems"
)

// File parses text, or fails the test.
func File(t testing.TB, text string) *gamefile.File {
	t.Helper()
	f, err := gamefile.Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// Setup loads a tuning, or fails the test.
func Setup(t testing.TB, text string) *gamefile.Setup {
	t.Helper()
	setup, err := gamefile.Load("", File(t, text))
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

// Deal starts a round of a tuning.
func Deal(t testing.TB, text string, seed int64) *round.Round {
	t.Helper()
	r, err := Setup(t, text).Deal(seed)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// Play replays a file's text, and fails the test unless its [expect] holds.
func Play(t testing.TB, text string) replay.Result {
	t.Helper()
	result, err := replay.Run(File(t, text), true)
	if err != nil {
		t.Fatal(err)
	}
	for _, miss := range result.Misses {
		t.Errorf("%s: want\n%s\ngot\n%s", miss.Key, miss.Want, miss.Got)
	}
	return result
}

// Events returns a result's events of one type.
func Events(result replay.Result, kind c.EventType) []replay.Event {
	return slices.DeleteFunc(slices.Clone(result.Events), func(e replay.Event) bool { return e.Type != kind })
}

// Settle runs a round until it rests, and fails the test if it never does.
func Settle(t testing.TB, r *round.Round) (events []c.Event) {
	t.Helper()
	for steps := 0; steps == 0 || !r.Settled(); steps++ {
		if steps > 100_000 {
			t.Fatalf("seed %d: the board never comes to rest", r.Seed)
		}
		if steps > 0 {
			r.SkipTo(c.Never)
		}
		events = append(events, r.Step()...)
	}
	return events
}

// Do gives a command and runs the round until it rests. It reports whether the
// command was accepted.
func Do(t testing.TB, r *round.Round, command c.Command) bool {
	t.Helper()
	refused := slices.ContainsFunc(r.Step(command), func(e c.Event) bool { return e.Type == c.EventRejected })
	Settle(t, r)
	return !refused
}

// Tokens returns the printed board by row and column, for a test to reason on
// apart from the rules.
func Tokens(r *round.Round) (rows [][]string) {
	for _, row := range r.Rows() {
		rows = append(rows, strings.Fields(row))
	}
	return rows
}

// Mash returns a command such as a frantic player might give: as often a legal
// move as any verb on any cell.
func Mash(r *round.Round, rng *rand.Rand) c.Command {
	if rng.IntN(2) == 0 {
		if moves := r.Moves(); len(moves) > 0 {
			return moves[rng.IntN(len(moves))]
		}
	}
	tools := systems.Tools(r.Context)
	taps := r.Taps() || slices.ContainsFunc(r.Pieces.All, func(piece *c.Form) bool { return piece.OnClick })
	verbs := slices.DeleteFunc(r.Rules.Game.Verbs(), func(verb c.Verb) bool { return verb == c.VerbTap && !taps || verb == c.VerbUse && len(tools) == 0 })
	command := c.Command{Verb: verbs[rng.IntN(len(verbs))]}
	cell := r.Board.Cell(rng.IntN(r.Board.Len()))
	to, ok := r.Board.Step(cell, grid.Sides[rng.IntN(len(grid.Sides))])
	if !ok || rng.IntN(4) == 0 {
		to = r.Board.Cell(rng.IntN(r.Board.Len()))
	}
	if command.Verb.Cells() > 0 {
		command.Cell = cell
	}
	if command.Verb.Cells() > 1 {
		command.To = to
	}
	if command.Verb.TakesName() {
		command.Text = tools[rng.IntN(len(tools))].Piece.Name
	}
	if command.Verb.TakesText() {
		command.Text = cell.String()
	}
	return command
}

// SameEvents compares the events of rounds that may each have a catalog of their own.
func SameEvents(a, b []c.Event) bool {
	return slices.EqualFunc(a, b, func(x, y c.Event) bool {
		x.Piece, y.Piece, x.Leaves, y.Leaves = nil, nil, nil, nil
		return x == y
	})
}
