package reborn_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/components/tuning"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/games"
	"gemfall/internal/games/reborn"
)

// isRun is the match rule as the manual words it, written apart from the rules.
func isRun(line string) bool {
	rest := strings.ReplaceAll(line, "@", "")
	switch {
	case rest == "":
		return len(line) >= 3
	case strings.Trim(rest, rest[:1]) != "":
		return false
	case rest[0] == '&':
		return len(line) >= 4
	case rest[0] == '#':
		return len(line)-len(rest) >= 2
	}
	return len(line) >= 3
}

// inRun tries every stretch of a row, going round, and of a column that holds the cell.
func inRun(board [][]string, at grid.Cell) bool {
	columns, column := len(board[0]), ""
	for _, row := range board {
		column += row[at.X]
	}
	ring := strings.Repeat(strings.Join(board[at.Y], ""), 3)
	through := func(line string, i, longest int) bool {
		for from := max(i-longest+1, 0); from <= i; from++ {
			for to := i + 1; to <= min(from+longest, len(line)); to++ {
				if isRun(line[from:to]) {
					return true
				}
			}
		}
		return false
	}
	return through(ring, columns+at.X, columns) || through(column, at.Y, len(column))
}

// allSwaps returns the swaps that make a run anywhere on the drum, and fails
// the test if there is a run already.
func allSwaps(t *testing.T, r *round.Round) (swaps []c.Command) {
	board := gametest.Tokens(r)
	for i := range r.Board.Len() {
		a := r.Board.Cell(i)
		if inRun(board, a) {
			t.Fatalf("seed %d: the drum rests with a run at %s\n%s", r.Seed, a, strings.Join(r.Rows(), "\n"))
		}
		for _, b := range []grid.Cell{{X: (a.X + 1) % r.Board.Columns, Y: a.Y}, {X: a.X, Y: min(a.Y+1, r.Board.Rows-1)}} {
			board[a.Y][a.X], board[b.Y][b.X] = board[b.Y][b.X], board[a.Y][a.X]
			if inRun(board, a) || inRun(board, b) {
				swaps = append(swaps, c.Command{Verb: c.VerbSwap, Cell: a, To: b})
			}
			board[a.Y][a.X], board[b.Y][b.X] = board[b.Y][b.X], board[a.Y][a.X]
		}
	}
	return swaps
}

func checkWindows(t *testing.T, r *round.Round) {
	t.Helper()
	swaps, columns := allSwaps(t, r), r.Board.Columns
	for first := range columns {
		hidden := func(cell grid.Cell) bool { return (cell.X-first+columns)%columns >= r.Tuning.Drum.Visible }
		seen := slices.DeleteFunc(slices.Clone(swaps), func(s c.Command) bool { return hidden(s.Cell) || hidden(s.To) })
		offered := r.Moves()
		if len(seen) == 0 || first == r.Board.Window.First &&
			(len(offered) != len(seen) || slices.ContainsFunc(offered, func(s c.Command) bool { return !slices.Contains(seen, s) })) {
			t.Fatalf("seed %d: from column %d there are the moves %v; from %d the game offers %v\n%s",
				r.Seed, first, seen, r.Board.Window.First, offered, strings.Join(r.Rows(), "\n"))
		}
	}
}

func TestEveryWindowKeepsAMoveAtEveryLevel(t *testing.T) {
	for seed := range int64(40) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		text := "game = 'reborn'\nbars = { gain = 200, drain = 0 }\n"
		if seed > 1 { // the rest are cramped, and thick with special pieces
			text += fmt.Sprintf("board = { columns = %d, rows = %d, colors = %d }\ndrum = { visible = %d, column_ms = 300 }\n"+
				"stone = { percent = 30, max = %d, sink_ms = 400 }\nwild.percent = 10\nbutterfly.percent = 20",
				5+rng.IntN(6), 4+rng.IntN(3), 4+rng.IntN(4), 3+rng.IntN(5), rng.IntN(6))
		}
		r := gametest.Deal(t, text, seed)
		for moves := 0; !r.Ended(); moves++ {
			checkWindows(t, r)
			for range 1 + rng.IntN(3) { // some of them during the cascade
				r.Step(gametest.Mash(r, rng))
				for range rng.IntN(25) {
					r.Step()
					board, level := strings.Join(r.Rows(), ""), reborn.Level(r.Context)
					if strings.Count(board, "#") > r.Tuning.Stone.Max {
						t.Fatalf("seed %d: too many stones in %s", seed, board)
					}
					for _, special := range specials(r.Tuning) {
						if level < special.FromLevel && strings.Contains(board, special.mark) {
							t.Fatalf("seed %d: a piece has come early to level %d: %s", seed, level, board)
						}
					}
				}
			}
			if gametest.Settle(t, r); moves > 2000 {
				t.Fatalf("seed %d: still at level %d", seed, reborn.Level(r.Context))
			}
		}
		if r.Round.Outcome != c.Won || r.Stats.Levels != r.Tuning.Bars.Levels {
			t.Errorf("seed %d: %s after %d levels", seed, r.Round.Outcome, r.Stats.Levels)
		}
	}
}

func TestEachSpecialPieceHasALevelOfItsOwn(t *testing.T) {
	set, taken := &gamefile.Defaults(games.Named("reborn")).Tuning, []int{1, 2}
	for _, special := range specials(set) {
		if slices.Contains(taken, special.FromLevel) || special.FromLevel > set.Bars.Levels || special.Percent == 0 {
			t.Errorf("%+v does not arrive alone, after the first levels", special)
		}
		taken = append(taken, special.FromLevel)
	}
}

func TestBarsChangeToTheColoursTheyWarnedOf(t *testing.T) {
	r := gametest.Deal(t, "game = 'reborn'\nboard.colors = 3\nbars = { drain = 0, recolor_seconds = 2, warning_ms = 500 }", 1)
	bars := reborn.Both(r.Context)
	for range 20 {
		before := [2]reborn.BarData{*bars[0].BarData, *bars[1].BarData}
		for range 120 {
			r.Step()
			if warned := r.LastTick()%120 >= 90; bars[0].Warned != warned || bars[0].Color == bars[1].Color {
				t.Fatalf("tick %d: %+v and %+v", r.LastTick(), *bars[0].BarData, *bars[1].BarData)
			}
		}
		for side, was := range before {
			if was.Warned && (bars[side].Color != was.Next || was.Next == was.Color) {
				t.Fatalf("tick %d: %+v became %+v", r.LastTick(), was, *bars[side].BarData)
			}
		}
	}
}

func TestSelectionClearsWhenItTurnsOutOfSight(t *testing.T) {
	result := gametest.Play(t, "game = 'reborn'\nmoves = ['click b4', 'wait 200']\ndrum.column_ms = 1000")
	if events := gametest.Events(result, c.EventDeselect); len(events) != 1 || events[0].Tick != 120 {
		t.Errorf("got %+v, want one when the second column leaves on tick 120", events)
	}
}

func TestAwkwardDrumsAreDealtAndComeToRest(t *testing.T) {
	for _, text := range []string{
		"board = { colors = 3, rows = 64, columns = 4 }",
		"stone = { from_level = 1, percent = 100, max = 4096 }",
		"wild = { from_level = 1, percent = 40 }",
		"wild = { from_level = 1, percent = 100 }\nbutterfly.percent = 0\nstone.percent = 0\nboard = { columns = 9, rows = 6 }\ncascade.calm_wave = 5",
	} {
		for seed := range int64(30) {
			r := gametest.Deal(t, "game = 'reborn'\nbars = { gain = 0, drain = 0 }\n"+text, seed)
			gametest.Do(t, r, r.Moves()[0])
		}
	}
}

type special struct {
	mark string
	tuning.Arrival
}

func specials(t *tuning.Set) []special {
	return []special{{"@", t.Wild}, {"&", t.Butterfly}, {"#", tuning.Arrival{FromLevel: t.Stone.FromLevel, Percent: t.Stone.Percent}}}
}
