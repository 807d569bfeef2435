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

// shows gives, for each component, a board on which a move shows its behaviour.
var shows = map[string]struct{ tuning, move, sign string }{
	"colored":       {"piece.x = { mark = '+', colored = true }" + board("R+", "B"), "swap c1 c2", "destroy R+ match"},
	"matches":       {"piece.x = { mark = '+', matches = { any = true } }" + board("+", "B"), "swap c1 c2", "destroy + match"},
	"made_by":       {"board.layout = '''G B R P\nR R Y R\nB G P P\nY Y B G'''", "swap c1 c2", "bonus R-"},
	"combines":      {"piece.x = { combines = [['line', 'gem']], blast = {} }" + board("R-", "B"), "swap b2 b3", "fire x"},
	"falls_in":      {"piece.x = { mark = '+', falls_in = { percent = 100, max = 1 } }\nboard.layout = '''G B R P\nR R Y G\nB G P P\nY P B G'''", "swap c1 c2", "+"},
	"left_by_click": {"game = 'blast'\nboard.layout = '''R R G\nR R B\nG B B'''", "click a1", "bonus R*"},
	"shoots":        {board("R-", "B"), "swap c1 c2", "destroy G destroyer"},
	"blast":         {board("R*", "B"), "swap c1 c2", "destroy B bomb"},
	"zap":           {"piece.x = { mark = '+', colored = true, zap = {} }" + board("R+", "B"), "swap c1 c2", "zap R"},
	"becomes":       {"piece.x = { mark = '+', colored = true, becomes = 'bomb' }" + board("R+", "B"), "swap c1 c2", "become R*"},
	"on_swap":       {"piece.x = { mark = '+', on_swap = true }" + board("+", "B"), "swap b2 b3", "destroy + swap"},
	"on_click":      {"game = 'blast'\nboard.layout = '''R* G G\nY R B\nG B B'''", "click a1", "fire R*"},
	"fixed":         {"piece.x = { mark = '+', fixed = true }" + board("+", "B"), "swap b2 b3", "rejected ."},
	"brittle":       {"piece.x = { mark = '+', brittle = true }" + board("R", "+"), "swap c1 c2", "destroy + match"},
	"floor":         {"piece.x = { mark = '+', floor = true }\nboard.floor = '''. . . .\n+ . . .\n. . . .\n. . . .'''" + board("R", "B"), "swap c1 c2", "destroy + match"},
	"cargo":         {"piece.x = { mark = '+', cargo = true }\nboard.layout = '''G B R P\nR Y Y G\nB + G Y\nG G P B'''\nboard.refill = 'W C W .'", "swap c3 c4", "destroy + exit"},
	"spreads":       {"piece.x = { mark = '+', fixed = true, spreads = true }" + board("R", "+"), "swap c1 c2", "spread +"},
	"sinks":         {"game = 'reborn'\nstone.sink_ms = 500\nboard.layout = '''G B R P\nR R Y G\nB G P P\nY # B G'''", "click a1", "sink #"},
}

func TestABehaviourGoesWithItsComponent(t *testing.T) {
	for _, component := range systems.Registry() {
		if component.Key == "look" { // the rules never read it; package looks has its test
			continue
		}
		t.Run(component.Key, func(t *testing.T) {
			show, ok := shows[component.Key]
			if !ok {
				t.Fatal("add a board that shows this component")
			}
			if told := story(t, gametest.Deal(t, show.tuning, 1), show.move); !slices.Contains(told, show.sign) {
				t.Fatalf("with the component, there is no %q in %q", show.sign, told)
			}
			r := gametest.Deal(t, show.tuning, 1)
			for _, entry := range slices.Collect(systems.Query(component.Type).Iter(r.World)) {
				entry.RemoveComponent(component.Type)
			}
			if told := story(t, r, show.move); slices.Contains(told, show.sign) {
				t.Errorf("with the component taken off, there is still %q in %q", show.sign, told)
			}
		})
	}
}

func TestSystemsReadTheTuningFromTheWorld(t *testing.T) {
	r := gametest.Deal(t, board("R", "B"), 1)
	tuning.ScoreTable.Set(r.Tables, &tuning.Score{PerGem: 7})
	if r.Step(command("swap c1 c2")); !slices.ContainsFunc(gametest.Settle(t, r), func(e c.Event) bool { return e.Points == 7 }) {
		t.Error("the score did not follow the component")
	}
	r = gametest.Deal(t, `board.layout = "R* R G\nG B R\nB Y P"`, 1)
	for radius, want := range []int{1, 4, 9} {
		tuning.BombTable.Set(r.Tables, &tuning.Bomb{Radius: radius})
		if got := systems.Reach(r.Context, []grid.Cell{{}}); len(got) != want {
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
