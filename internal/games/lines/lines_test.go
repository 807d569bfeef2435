package lines_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/lines"
)

// distances returns the steps from a ball to each empty cell that it can reach.
// It relaxes until nothing changes, unlike the rules' own walk.
func distances(r *round.Round, ball grid.Cell) map[grid.Cell]int {
	board, steps := gametest.Tokens(r), map[grid.Cell]int{ball: 0}
	for changed := board[ball.Y][ball.X] != "."; changed; {
		changed = false
		for from, n := range steps {
			for to := range r.Board.Neighbours(from) {
				if old, known := steps[to]; board[to.Y][to.X] == "." && (!known || n+1 < old) {
					steps[to], changed = n+1, true
				}
			}
		}
	}
	delete(steps, ball)
	return steps
}

func randomRound(t *testing.T, seed int64) (*round.Round, *rand.Rand) {
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	r := gametest.Deal(t, fmt.Sprintf("game = 'lines'\nboard = { columns = %d, rows = %d, colors = %d }\nrun.length = %d\n"+
		"spawn = { start = %d, count = %d, ms = %d, script = ['R a1', 'G b2', 'R a2', 'R a1'] }",
		4+rng.IntN(4), 2+rng.IntN(6), 2+rng.IntN(4), 3+rng.IntN(2), rng.IntN(8), 1+rng.IntN(3), 240*rng.IntN(2)), seed)
	gametest.Settle(t, r)
	return r, rng
}

func TestBallMovesExactlyWhenAPathExists(t *testing.T) {
	for seed := range int64(80) {
		r, rng := randomRound(t, seed)
		for n := 0; n < 80 && !r.Ended(); n++ {
			rolls := 0
			for i := range r.Board.Len() {
				rolls += len(distances(r, r.Board.Cell(i)))
			}
			move := c.Command{Verb: c.VerbMove, Cell: r.Board.Cell(rng.IntN(r.Board.Len())), To: r.Board.Cell(rng.IntN(r.Board.Len()))}
			offered, before, path := r.Moves(), state(r), lines.Path(r.Board, move.Cell, move.To)
			steps, exists := distances(r, move.Cell)[move.To]
			if accepted := gametest.Do(t, r, move); accepted != exists || slices.Contains(offered, move) != exists || len(offered) != rolls ||
				exists && len(path) != steps+1 || !exists && state(r) != before {
				t.Fatalf("seed %d, %s: accepted is %v, by %v; %d moves on offer, want %d\n%s", seed, move, accepted, path, len(offered), rolls, before)
			}
		}
	}
}

// hasLine tries every place and direction for a full line.
func hasLine(r *round.Round) bool {
	board := gametest.Tokens(r)
	for i := range r.Board.Len() {
		from := r.Board.Cell(i)
		for _, way := range []grid.Cell{{X: 1}, {Y: 1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			n := 0
			for at := from; r.Board.Contains(at) && board[at.Y][at.X] == board[from.Y][from.X]; at = at.Plus(way, 1) {
				n++
			}
			if n >= r.Tuning.Run.Length && board[from.Y][from.X] != "." {
				return true
			}
		}
	}
	return false
}

func TestBoardRestsWithNoLineAndEndsWhenFull(t *testing.T) {
	for seed := range int64(100) {
		r, rng := randomRound(t, seed)
		for n := 0; n < 100 && !r.Ended(); n++ {
			gametest.Do(t, r, gametest.Mash(r, rng))
			board := strings.Join(r.Rows(), "\n")
			if hasLine(r) || r.Ended() == strings.Contains(board, ".") || strings.Trim(board, ". \n") == "" {
				t.Fatalf("seed %d: %s with\n%s", seed, r.Round.Outcome, board)
			}
		}
	}
}

// state prints all that decides how a game goes on.
func state(r *round.Round) string {
	return fmt.Sprintf("%s\n%d %v %v %v", strings.Join(r.Rows(), "\n"), r.Round.Score, *lines.Queue(r.Context), *r.Random, *r.Selection == c.SelectionData{})
}

func TestUndoRestoresTheWholeState(t *testing.T) {
	undo := c.Command{Verb: c.VerbUndo}
	for seed := range int64(200) {
		r, rng := randomRound(t, seed)
		var past []string
		for len(past) < 12 && !r.Ended() {
			moves := r.BestMoves()
			move, before := moves[rng.IntN(len(moves))], state(r)
			gametest.Do(t, r, move)
			after := state(r)
			if gametest.Do(t, r, undo) == r.Ended() {
				t.Fatalf("seed %d: an undo should be refused just when the game is over", seed)
			}
			if r.Ended() {
				past = nil
			} else if undone := state(r); undone != before || !gametest.Do(t, r, move) || state(r) != after {
				t.Fatalf("seed %d, %s: from\n%s\nto\n%s\nback to\n%s\nand again to\n%s", seed, move, before, after, undone, state(r))
			} else {
				past = append(past, before)
			}
		}
		for _, want := range slices.Backward(past) {
			if gametest.Do(t, r, undo); state(r) != want {
				t.Fatalf("seed %d: got\n%s\nwant\n%s", seed, state(r), want)
			}
		}
		if gametest.Do(t, r, undo) {
			t.Fatalf("seed %d: there was nothing left to undo", seed)
		}
	}
}

func TestBestMoveClearsTheMostBalls(t *testing.T) {
	r := gametest.Deal(t, `game = "lines"
board.layout = """
R R R R . . .
G G G . G G .
. . . . . . .
R . . G . . ."""`, 1)
	if best := r.BestMoves(); fmt.Sprint(best) != "[move d4 d2]" {
		t.Errorf("got %v", best)
	}
}

// BenchmarkClick64 is the tick that answers a move across the largest board.
func BenchmarkClick64(b *testing.B) {
	for seed := int64(0); b.Loop(); seed++ {
		b.StopTimer()
		r := gametest.Deal(b, "game = 'lines'\nboard = { columns = 64, rows = 64 }\nspawn.start = 500\nroll.max_ms = 0", seed)
		ball := r.Board.Cell(slices.IndexFunc(r.Board.Pieces(), func(slot c.Slot) bool { return slot.Gem != nil }))
		far := append([]grid.Cell{ball}, lines.Reachable(r.Board, ball)...)
		b.StartTimer()
		r.Step(c.Command{Verb: c.VerbMove, Cell: ball, To: far[len(far)-1]})
	}
}

func TestBestMovesAreTheBestOfAllMoves(t *testing.T) {
	for seed, text := range []string{"", "run.length = 2", "board = { columns = 12, rows = 5, colors = 3 }\nrun.length = 4"} {
		r := gametest.Deal(t, "game = 'lines'\n"+text, int64(seed))
		for gametest.Settle(t, r); !r.Ended() && len(r.Log) < 80; {
			got, offered := lines.BestMoves(r.Context, nil)
			if want := r.BestMoves(); !slices.Equal(got, want) || offered != len(r.Moves()) {
				t.Fatalf("%v of %d, want %v of %d", got, offered, want, len(r.Moves()))
			}
			r.Step(got[0])
			gametest.Settle(t, r)
		}
	}
}
