package systems_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/replay"
)

// hasRun and hasMove are written apart from the rules, to check them.
func hasRun(rows [][]byte) bool {
	for y, row := range rows {
		for x, color := range row {
			if x > 1 && row[x-1] == color && row[x-2] == color || y > 1 && rows[y-1][x] == color && rows[y-2][x] == color {
				return true
			}
		}
	}
	return false
}

func hasMove(rows [][]byte) bool {
	try := func(a, b *byte) bool {
		*a, *b = *b, *a
		defer func() { *a, *b = *b, *a }()
		return hasRun(rows)
	}
	for y, row := range rows {
		for x := range row {
			if x > 0 && try(&row[x], &row[x-1]) || y > 0 && try(&row[x], &rows[y-1][x]) {
				return true
			}
		}
	}
	return false
}

func checkPlayable(t *testing.T, board []string) {
	t.Helper()
	var rows [][]byte
	for _, row := range board {
		rows = append(rows, []byte(strings.NewReplacer(" ", "", "-", "", "|", "", "*", "").Replace(row)))
	}
	if text := strings.Join(board, "\n"); strings.Contains(text, ".") || hasRun(rows) || !hasMove(rows) {
		t.Fatalf("the board should be full, with no run and with a move:\n%s", text)
	}
}

func TestMashedBoardComesToRest(t *testing.T) {
	for seed := range int64(300) {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		r := gametest.Deal(t, fmt.Sprintf(
			"clock.seconds = 0\nboard = { columns = %d, rows = %d, colors = %d }\nswap.ms = %d\nbomb.fuse_ms = %d\nclear.ms = %d",
			3+rng.IntN(8), 2+rng.IntN(9), 3+rng.IntN(6), 150*rng.IntN(3), 250*rng.IntN(2), 100*rng.IntN(3)), seed)
		checkPlayable(t, r.Rows())
		entities, points := r.World.Len(), 0
		var events []c.Event
		for range 40 {
			events = append(events, r.Step(gametest.Mash(r, rng))...)
			for range rng.IntN(12) {
				events = append(events, r.Step()...)
			}
		}
		for _, event := range append(events, gametest.Settle(t, r)...) {
			if event.Type == c.EventDestroy {
				points += 10 * event.Wave
			}
		}
		checkPlayable(t, r.Rows())
		if points != r.Round.Score || r.World.Len() != entities {
			t.Fatalf("seed %d: score %d for %d points; %d entities, from %d", seed, r.Round.Score, points, r.World.Len(), entities)
		}
	}
}

func hits(result replay.Result, by c.Cause) (cells []string) {
	for _, event := range gametest.Events(result, c.EventDestroy) {
		if event.By == by {
			cells = append(cells, fmt.Sprintf("%s@%d", event.Cell, event.Tick))
		}
	}
	slices.Sort(cells)
	return cells
}

func TestBonusTiming(t *testing.T) {
	result := gametest.Play(t, `
board.refill = """
. . . . O Y
. . . . W C
C W C W C W"""
board.layout = """
G Y  G Y G Y
R R- R B P B*
Y G  Y G Y G"""`)
	if got, want := hits(result, c.ByDestroyer), []string{"d2@6", "e2@9", "f2@12"}; !slices.Equal(got, want) {
		t.Errorf("the Destroyer hit %v, want %v", got, want)
	}
	if got, want := hits(result, c.ByBomb), []string{"e1@27", "e3@27", "f1@27", "f3@27"}; !slices.Equal(got, want) {
		t.Errorf("the Bomb hit %v, want %v", got, want)
	}
}

const burningFuse = `
swap.ms = 150
board.layout = """
G Y  G P Y G
Y G  P Y G B
R R* R B P G
P Y  G P B Y"""
`

func TestOnlyRestingGemsCanBeSwapped(t *testing.T) {
	for move, refused := range map[string]bool{"@5 swap a1 a2": true, "@5 click b2": true, "@5 swap a4 b4": false, "@5 swap e1 f1": false} {
		result := gametest.Play(t, "moves = ['"+move+"']"+burningFuse)
		if got := len(gametest.Events(result, c.EventRejected)) > 0; got != refused {
			t.Errorf("%s: refused is %v", move, got)
		}
	}
}

func TestSwapThatLosesAGemStays(t *testing.T) {
	result := gametest.Play(t, "moves = ['@10 swap c4 d4']"+burningFuse)
	blasted := gametest.Events(result, c.EventDestroy)
	if i := slices.IndexFunc(blasted, func(e replay.Event) bool { return e.Cell == "c4" }); i < 0 || blasted[i].Token != "P" {
		t.Errorf("the blast should hit the gem that is heading for c4: %+v", blasted)
	}
	if len(gametest.Events(result, c.EventSwapBack)) > 0 {
		t.Error("the swap went back")
	}
}

func TestSelectionClearsWhenItsGemStopsResting(t *testing.T) {
	events := gametest.Events(gametest.Play(t, "moves = ['@1 click a4']"+burningFuse), c.EventDeselect)
	if len(events) != 1 || events[0].Tick != 15 {
		t.Errorf("got %+v, want one at the blast on tick 15", events)
	}
}

func TestGraceCutsOffWhatStillMoves(t *testing.T) {
	result := gametest.Play(t, "clock = { seconds = 1, grace_ms = 500 }\nbomb.fuse_ms = 5000\nscore.target = 30\nexpect = { score = 30, outcome = 'lost' }"+burningFuse)
	if result.Ticks != 90 {
		t.Errorf("it ended on tick %d, want 90", result.Ticks)
	}
}

func TestStuckBoardIsShuffled(t *testing.T) {
	for name, layout := range map[string]string{
		"by moving gems": "R G B Y\nB Y R G\nR G B Y\nB Y R* G",
		"by recolouring": "R G B\nY P* O",
	} {
		result := gametest.Play(t, "board.layout = '''"+layout+"'''")
		checkPlayable(t, result.Board)
		if len(gametest.Events(result, c.EventShuffle)) != 1 || strings.Count(strings.Join(result.Board, ""), "*") != 1 || result.Score != 0 {
			t.Errorf("%s: got %+v", name, result)
		}
	}
}

func TestRefillsKeepAMove(t *testing.T) {
	r, shuffles := gametest.Deal(t, "clock.seconds = 0\nboard = { columns = 5, rows = 5, colors = 7 }", 1), 0
	const moves = 500
	for range moves {
		r.Step(r.Moves()[0])
		for _, event := range gametest.Settle(t, r) {
			if event.Type == c.EventShuffle {
				shuffles++
			}
		}
	}
	if shuffles > moves/50 { // free refills leave this board stuck after about one move in four
		t.Errorf("%d shuffles in %d moves", shuffles, moves)
	}
}

func TestHugeCascadeEnds(t *testing.T) {
	r := gametest.Deal(t, "clock.seconds = 0\nboard = { columns = 64, rows = 64, colors = 3 }", 1)
	moves := r.Moves()
	r.Step(moves[len(moves)-1])
	gametest.Settle(t, r)
	if r.Stats.Cascade < 50 || r.Stats.Cascade > 160 {
		t.Errorf("the cascade had %d waves", r.Stats.Cascade)
	}
}

func TestLongScriptIsHonouredPastTheLastWave(t *testing.T) {
	script := "'''C W O .\n" + strings.Repeat("R R R .\n", 160) + "'''"
	result := gametest.Play(t, "clock.seconds = 0\nboard.layout = '''R R R G\nG B G Y\nB G Y G'''\nboard.refill = "+script)
	if n := len(gametest.Events(result, c.EventDestroy)); n != 3*161 || result.Board[0] != "C W O G" {
		t.Errorf("%d gems were destroyed, leaving %q", n, result.Board)
	}
}
