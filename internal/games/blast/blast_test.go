package blast_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/round"
	"gemfall/internal/games/blast"
)

// erase wipes the group at a cell and returns its size, apart from the rules.
func erase(board [][]string, x, y int, token string) int {
	if y < 0 || y >= len(board) || x < 0 || x >= len(board[y]) || board[y][x] != token {
		return 0
	}
	board[y][x] = ""
	return 1 + erase(board, x-1, y, token) + erase(board, x+1, y, token) + erase(board, x, y-1, token) + erase(board, x, y+1, token)
}

func countMoves(r *round.Round) (n int) {
	board := gametest.Tokens(r)
	for y, row := range board {
		for x := range row {
			if token := row[x]; len(token) == 2 || token != "" && erase(board, x, y, token) >= r.Tuning.Group.Min {
				n++
			}
		}
	}
	return n
}

func TestRandomPlayKeepsTheRules(t *testing.T) {
	for seed := range int64(200) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		r := gametest.Deal(t, fmt.Sprintf("game = 'blast'\nboard = { columns = %d, rows = %d, colors = %d }\ngroup.min = %d\n"+
			"super.group = %d\nturns.limit = 25\nscore.target = 1500\ndestroyer.cell_ms = %d\nclear.ms = %d",
			2+rng.IntN(8), 2+rng.IntN(8), 1+rng.IntN(8), 1+rng.IntN(4), rng.IntN(6), 35*rng.IntN(2), 160*rng.IntN(2)), seed)
		if countMoves(r) == 0 {
			t.Fatalf("seed %d: the deal has no move", seed)
		}
		for !r.Ended() {
			if got, want := len(blast.Clicks(r.Context, nil)), countMoves(r); got != want {
				t.Fatalf("seed %d: %d moves on offer, want %d\n%s", seed, got, want, strings.Join(r.Rows(), "\n"))
			}
			checkMove(t, r, gametest.Mash(r, rng))
			supplies, want := blast.Supplies(r.Context), c.Playing
			if r.Round.Score >= 1500 {
				want = c.Won
			} else if r.Progress.MovesMade == 25 || countMoves(r)+supplies.Shuffles+supplies.Boosters == 0 {
				want = c.Lost
			}
			if r.Round.Outcome != want {
				t.Fatalf("seed %d: %s with %d points and %+v, want %s", seed, r.Round.Outcome, r.Round.Score, *supplies, want)
			}
		}
	}
}

// checkMove plays a move, and checks what it costs and gives.
func checkMove(t *testing.T, r *round.Round, move c.Command) {
	t.Helper()
	board, was, score, gems := gametest.Tokens(r), *blast.Supplies(r.Context), r.Round.Score, r.Stats.Gems
	_, promised := blast.Preview(r.Context, move)
	want, moves := was, r.Progress.MovesMade
	var legal bool
	switch token := board[move.Cell.Y][move.Cell.X]; move.Verb {
	case c.VerbClick:
		legal = len(token) == 2 || erase(gametest.Tokens(r), move.Cell.X, move.Cell.Y, token) >= r.Tuning.Group.Min
		moves++
	case c.VerbBooster:
		legal, want.Boosters, moves = was.Boosters > 0, was.Boosters-1, moves+1
	default:
		legal, want.Shuffles = was.Shuffles > 0, was.Shuffles-1
	}
	if !legal {
		want, promised, moves = was, 0, r.Progress.MovesMade
	}
	accepted := gametest.Do(t, r, move)
	got, n := *blast.Supplies(r.Context), r.Stats.Gems-gems
	got.Destroyed = want.Destroyed
	switch same := slices.EqualFunc(board, gametest.Tokens(r), slices.Equal); {
	case accepted != legal || got != want || r.Progress.MovesMade != moves || !legal && !same:
		t.Fatalf("seed %d, %s: accepted is %v, leaving %+v; want %v and %+v", r.Seed, move, accepted, got, legal, want)
	case r.Round.Score-score != n*n || promised != n*n:
		t.Fatalf("seed %d, %s: %d tiles gave %d points, and the preview %d", r.Seed, move, n, r.Round.Score-score, promised)
	case legal && move.Verb == c.VerbShuffle && countMoves(r) == 0:
		t.Fatalf("seed %d: the shuffle left no move", r.Seed)
	}
}

func TestShuffleKeepsTheTilesWhereItCan(t *testing.T) {
	const layout = "R G B Y P O\nC W R G B Y\nP O C W R G\nB Y P O R W"
	result := gametest.Play(t, "game = 'blast'\nmoves = ['shuffle']\ngroup.min = 4\nboard.layout = '''"+layout+"'''")
	tiles := func(board string) []string { return slices.Sorted(strings.FieldsSeq(board)) }
	if got := strings.Join(result.Board, "\n"); got == layout || !slices.Equal(tiles(got), tiles(layout)) {
		t.Errorf("got\n%s", got)
	}
}

// BenchmarkClick64 is the tick that answers a click on the largest board, with
// the count of moves that the screen shows. A frame is 16.7 ms. With one
// colour, the click destroys all 4096 tiles.
func BenchmarkClick64(b *testing.B) {
	for _, colors := range []int{5, 1} {
		b.Run(fmt.Sprintf("colors=%d", colors), func(b *testing.B) {
			for seed := int64(0); b.Loop(); seed++ {
				b.StopTimer()
				r := gametest.Deal(b, fmt.Sprintf("game = 'blast'\nboard = { columns = 64, rows = 64, colors = %d }", colors), seed)
				b.StartTimer()
				r.Step(blast.Clicks(r.Context, nil)[0])
			}
		})
	}
}

func TestBlastTakesTheSharedComponents(t *testing.T) {
	result := gametest.Play(t, `game = "blast"
moves = ["click a3"]
piece.crate = { mark = "#", fixed = true, brittle = true }
piece.key = { mark = "!", cargo = true }
piece.keg = { mark = "+", colored = true, blast = { radius = 0, fuse_ms = 100 } }
board.refill = ". Y .\nY B Y"
board.layout = "G B P\nB ! G\nR R+ #"
expect = { score = 16, board = "Y Y Y\nG B P\nB B G" }`)
	if blasts, last := gametest.Events(result, c.EventBlast), gametest.Events(result, c.EventDestroy)[3]; len(blasts) != 1 || last.By != c.ByExit {
		t.Errorf("the keg should go off, and the key leave: %+v", result.Events)
	}
}
