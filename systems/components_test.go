package systems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/round"
	"gemfall/internal/games"
	"gemfall/systems"
)

// command reads a move such as "swap a1 a2".
func command(text string) c.Command {
	words := append(strings.Fields(text), "")
	cell, _ := grid.ParseCell(words[1])
	to, _ := grid.ParseCell(words[2])
	return c.Command{Verb: c.Verb(words[0]), Cell: cell, To: to}
}

// story plays a move and a few seconds more, and words each event as "type token by".
func story(t *testing.T, r *round.Round, move string) (told []string) {
	t.Helper()
	events := slices.Clone(r.Step(command(move)))
	for range 300 {
		events = append(events, r.Step()...)
	}
	for _, e := range events {
		told = append(told, strings.TrimSpace(fmt.Sprintf("%s %s %s", e.Type, r.Pieces.Text(e.Token), e.By)))
	}
	return append(told, slices.Concat(gametest.Tokens(r)...)...)
}

// In this board, swapping c1 and c2 makes a run of red on row 2.
func board(b2, a3 string) string {
	return "\nboard.layout = '''G B R P\nR " + b2 + " Y G\n" + a3 + " G P P\nY P B G'''\nboard.refill = '''W C W .\nO W O .'''"
}

func TestSystemsReadTheTuningFromTheWorld(t *testing.T) {
	r := gametest.Deal(t, board("R", "B"), 1)
	tuning.ScoreTable.Set(r.Tables, &tuning.Score{PerGem: 7})
	if r.Step(command("swap c1 c2")); !slices.ContainsFunc(gametest.Settle(t, r), func(e c.Event) bool { return e.Points == 7 }) {
		t.Error("the score did not follow the component")
	}
	r = gametest.Deal(t, `board.layout = "R* R G\nG B R\nB Y P"`+"\npiece.bomb.on_swap = true", 1)
	for radius, want := range []int{1, 6, 9} {
		tuning.BombTable.Set(r.Tables, &tuning.Bomb{Radius: radius})
		if got := systems.NewPreviewer(r.Context).Of(command("swap a1 a2")).Destroyed; len(got) != want {
			t.Errorf("with a radius of %d, a trial destroys %v", radius, got)
		}
	}
	for _, g := range games.All {
		r, control := gametest.Deal(t, "game = '"+g.Name+"'", 1), gametest.Deal(t, "game = '"+g.Name+"'", 1)
		r.Tuning = nil // so that a system that went round the components would panic
		for n := 0; n < 20 && !r.Ended(); n++ {
			move := control.Moves()[0]
			gametest.Do(t, r, move)
			gametest.Do(t, control, move)
		}
		if !slices.Equal(r.Rows(), control.Rows()) {
			t.Errorf("%s played differently", g.Name)
		}
	}
}
