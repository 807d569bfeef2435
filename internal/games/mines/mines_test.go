package mines_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/board/minefield"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/mines"
)

func field(columns, rows, count int) string {
	return fmt.Sprintf("game = 'mines'\nboard = { columns = %d, rows = %d }\nmines.count = %d\n", columns, rows, count)
}

func click(t testing.TB, r *round.Round, i int) {
	t.Helper()
	gametest.Do(t, r, c.Command{Verb: c.VerbClick, Cell: r.Board.Cell(i)})
}

// deduce opens the cells that the solver proves safe, and checks all its claims.
func deduce(t *testing.T, r *round.Round) {
	t.Helper()
	for !r.Ended() {
		solver := mines.Solver(r.Context)
		safe, ok := solver.Next()
		for i, plot := range mines.Field(r.Context).Plots {
			if sight := solver.Sights[i]; sight != minefield.Closed && plot.Mine != (sight == minefield.Mine) {
				t.Fatalf("seed %d: the solver is wrong about %s\n%s", r.Seed, plot.Cell, strings.Join(r.Rows(), "\n"))
			}
		}
		if !ok {
			return
		}
		click(t, r, safe)
	}
}

func TestSolverFinishesEveryNoGuessBoard(t *testing.T) {
	presets := []string{field(10, 10, 14), field(9, 9, 10), field(16, 16, 40), field(30, 16, 99)}
	for seed := range int64(200) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		columns, rows := 1+rng.IntN(12), 1+rng.IntN(12)
		text := field(columns, rows, rng.IntN(1+columns*rows/3))
		if seed < 40 {
			text = presets[seed%4]
		}
		r := gametest.Deal(t, text, seed)
		click(t, r, rng.IntN(r.Board.Len()))
		deduce(t, r)
		state := mines.Field(r.Context)
		if (r.Round.Outcome == c.Won) == state.Guess || state.Hit > 0 || state.Guess && seed < 40 {
			t.Fatalf("seed %d: %s, and a guess was announced: %v\n%s", seed, r.Round.Outcome, state.Guess, strings.Join(r.Rows(), "\n"))
		}
	}
}

func TestSolverNeverCallsAMineSafe(t *testing.T) {
	for seed := range int64(200) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		r := gametest.Deal(t, field(8, 7, 5+rng.IntN(25))+"mines.no_guess = false", seed)
		for !r.Ended() { // wrong flags and opened mines must not mislead it
			r.Step(c.Command{Verb: c.VerbFlag, Cell: r.Board.Cell(rng.IntN(r.Board.Len()))})
			click(t, r, rng.IntN(r.Board.Len()))
			solver := mines.Solver(r.Context)
			for i, ok := solver.Next(); ok; i, ok = solver.Next() {
				if mines.Field(r.Context).Plots[i].Mine {
					t.Fatalf("seed %d: %s is called safe", seed, r.Board.Cell(i))
				}
			}
		}
		if want := 25 * strings.Count(strings.Join(r.Rows(), ""), "*"); r.Round.Outcome != c.Won || r.Round.Score != want {
			t.Fatalf("seed %d: %s with a penalty of %d, want %d", seed, r.Round.Outcome, r.Round.Score, want)
		}
	}
}

func TestFirstClickIsSafeAndAZeroWhereThereIsRoom(t *testing.T) {
	const cells = 4 * 3
	spared := [cells]int{4, 6, 6, 4, 6, 9, 9, 6, 4, 6, 6, 4}
	for count := range cells {
		for first := range cells {
			r := gametest.Deal(t, field(4, 3, count)+"mines.tries = 20", 1)
			click(t, r, first)
			laid := 0
			for _, plot := range mines.Field(r.Context).Plots {
				if plot.Mine {
					laid++
				}
			}
			if token := mines.Token(r.Context, first); laid != count || token == "*" || token == "#" || (token == "0") != (count <= cells-spared[first]) {
				t.Errorf("with %d mines, %s opens as %s among %d", count, r.Board.Cell(first), token, laid)
			}
		}
	}
}

// BenchmarkExpertDeal is a deal and a first click, to the end of the search for
// a board that needs no guess. ticks/op is how long the player waits for it.
func BenchmarkExpertDeal(b *testing.B) {
	setup, ticks := gametest.Setup(b, field(30, 16, 99)), 0
	for seed := int64(0); b.Loop(); seed++ {
		r, err := setup.Deal(seed)
		if err != nil {
			b.Fatal(err)
		}
		click(b, r, int(seed*37)%r.Board.Len())
		ticks += mines.Field(r.Context).Started
	}
	b.ReportMetric(float64(ticks)/float64(b.N), "ticks/op")
}
