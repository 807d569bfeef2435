package systems_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	c "gemfall/components"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/replay"
	"gemfall/internal/engine/round"
	"gemfall/internal/engine/write"
	"gemfall/systems"
)

var (
	mixes    = flag.Int("mixes", 150, "how many random mixes of mechanics the property test plays")
	firstMix = flag.Uint64("first-mix", 0, "the seed of the first of them")
)

func TestRandomMechanicsKeepTheRules(t *testing.T) {
	played, seen := 0, map[c.EventType]bool{}
	for seed := *firstMix; seed < *firstMix+uint64(*mixes); seed++ {
		text := gametest.RandomMechanics(rand.New(rand.NewPCG(seed, 0)))
		setup, err := gamefile.Load("", gametest.File(t, text))
		if err != nil {
			t.Log(seed, err)
			continue
		}
		r, err := setup.Deal(int64(seed))
		if err != nil {
			t.Log(seed, err)
			continue
		}
		played++
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { checkMix(t, setup, r, seed, seen) }) {
			t.Fatalf("with the level\n%s", text)
		}
	}
	if played < *mixes*3/4 {
		t.Errorf("only %d of %d levels could be played", played, *mixes)
	}
	for _, kind := range []c.EventType{
		c.EventWear, c.EventYield, c.EventPaint, c.EventPlace, c.EventSeek, c.EventGive, c.EventCount, c.EventBelt,
		c.EventBecome, c.EventSpread, c.EventCombine, c.EventBonus, c.EventShuffle, c.EventZap,
	} {
		if !seen[kind] {
			t.Errorf("no level gave the event %s", kind)
		}
	}
}

func checkMix(t *testing.T, setup *gamefile.Setup, r *round.Round, seed uint64, seen map[c.EventType]bool) {
	others, points := besidesPieces(r), 0
	events := audited(t, r, seed)
	for _, e := range events {
		seen[e.Type], points = true, points+e.Points
	}
	if r.Round.Why == c.ReasonRunaway {
		return // to play it again would take too long
	}
	if points != r.Round.Score || r.Resting() && besidesPieces(r) != others {
		t.Errorf("a score of %d for %d points; %d entities besides the pieces, from %d", r.Round.Score, points, besidesPieces(r), others)
	}

	saved := string(replay.Save(r))
	player, err := replay.Open(gametest.File(t, saved))
	if err != nil {
		t.Fatal(err)
	}
	var replayed []c.Event
	err = player.Finish(func(tick []c.Event) { replayed = append(replayed, tick...) })
	if err != nil || !gametest.SameEvents(replayed, events) || len(player.Misses()) > 0 {
		t.Errorf("its replay plays differently (%v)", err)
	}
	short := string(write.Short(setup, func(string) bool { return true }))
	if !gametest.SameEvents(audited(t, gametest.Deal(t, short, int64(seed)), seed), events) {
		t.Errorf("it plays differently when written as\n%s", short)
	}
	if !strings.HasPrefix(saved, "format = 3") || !strings.HasPrefix(short, "format = 3") {
		t.Error("it is not written as format 3")
	}

	// A world that has been played on in another way goes on from a snapshot as this one does.
	var snapshot systems.Snapshot
	r.Save(&snapshot)
	r.BestMoves()
	if err := player.Redeal(int64(seed)); err != nil {
		t.Fatal(err)
	}
	used, _ := setup.Deal(int64(seed)) // it was dealt above
	audited(t, used, seed+1)
	if used.Restore(&snapshot); r.Resting() && !gametest.SameEvents(audited(t, used, seed+2), audited(t, r, seed+2)) {
		t.Errorf("restored, it ends as\n%s\nand not as\n%s", state(used), state(r))
	}
	if !gametest.SameEvents(audited(t, player.Round, seed), events) {
		t.Error("a world that is dealt again plays differently")
	}
}

// audited plays a round, checks it after each tick, and returns every event. With an even seed
// each command waits for the board to rest.
func audited(t *testing.T, r *round.Round, seed uint64) (events []c.Event) {
	t.Helper()
	rng, counts := rand.New(rand.NewPCG(seed, 1)), census(t, r)
	step := func(commands ...c.Command) {
		tick := r.Step(commands...)
		before := counts
		events, counts = append(events, tick...), census(t, r)
		checkCounts(t, r, &before, &counts, tick)
	}
	settle := func() {
		for steps := 0; !r.Settled(); steps++ {
			if r.SkipTo(c.Never); steps > 50_000 {
				t.Fatalf("the board never comes to rest: %q", r.Rows())
			}
			step()
		}
		if !r.Ended() {
			checkRest(t, r)
		}
	}
	for n := 0; n < 16 && !r.Ended(); n++ {
		if step(gametest.Mash(r, rng)); seed%2 == 0 || n == 15 {
			settle()
			continue
		}
		for until := r.Now() + rng.IntN(30); r.Now() < until; step() {
			r.SkipTo(until - 1)
		}
	}
	return events
}

func besidesPieces(r *round.Round) int { return r.World.Len() - systems.Query(c.Gem).Count(r.World) }

// census counts the pieces of each kind, and checks that the index and the entities agree.
func census(t *testing.T, r *round.Round) (counts [256]int) {
	board, filled := r.Board, 0
	for entry := range systems.Query(c.Gem).Iter(r.World) {
		gem := c.Gem.Get(entry)
		counts[gem.Token.Kind]++
		for cell := range r.Pieces.Declared(gem.Token).Block().Cells(gem.Cell) {
			if filled++; board.In(gem.Layer, cell).Gem != gem || board.Flow.Voids[board.Index(cell)] {
				t.Fatalf("tick %d: %s is not in the index at %s", r.Now(), r.Pieces.Text(gem.Token), cell)
			}
		}
		if gem.Layer == c.CoverLayer && (board.At(gem.Cell).Gem == nil || board.At(gem.Cell).Traits().Large) {
			t.Fatalf("tick %d: the cover in %s lies over nothing, or over a large piece", r.Now(), gem.Cell)
		}
		if gem.Mover != donburi.Null && !r.World.Valid(gem.Mover) && !r.Ended() {
			t.Fatalf("tick %d: the piece in %s is left in motion", r.Now(), gem.Cell)
		}
	}
	for _, slots := range board.Layers {
		for i := range slots {
			if slots[i].Gem != nil {
				filled--
			}
		}
	}
	if filled != 0 {
		t.Fatalf("tick %d: the index has %d slots with no entity", r.Now(), -filled)
	}
	return counts
}

// checkCounts holds the change in each kind's number to what a tick's events say.
func checkCounts(t *testing.T, r *round.Round, before, after *[256]int, events []c.Event) {
	want, replaced, turned := *before, 0, 0
	for _, e := range events {
		switch e.Type {
		case c.EventDestroy:
			if want[e.Token.Kind]--; e.Leaves != nil {
				want[e.Leaves.Token.Kind]++
				turned--
			}
		case c.EventBecome: // by a hit, or else by a timer
			turned++
		case c.EventBonus:
			want[e.Token.Kind]++
			replaced++
		case c.EventPlace, c.EventSpread, c.EventPaint:
			if want[e.Token.Kind]++; e.Piece.Layer == c.PieceLayer {
				want[c.Plain]--
			}
		}
	}
	for _, piece := range r.Pieces.All {
		kind := piece.Token.Kind
		arrives := func() bool {
			return piece.Plain || piece.Has(c.FallsIn) || slices.ContainsFunc(slices.Concat(r.Rules.Refill...), func(token c.Token) bool { return token.Kind == kind })
		}
		lost := after[kind] < want[kind]-replaced-turned && !piece.Matches // the dealer may paint such a one over
		if lost || after[kind] > want[kind]+turned && !arrives() {
			t.Fatalf("tick %d: %d of %s, where the events say %d", r.Now(), after[kind], piece.Name, want[kind])
		}
	}
}

// checkRest checks a board that waits for the player.
func checkRest(t *testing.T, r *round.Round) {
	t.Helper()
	board, fall := r.Board, newNaiveFall(r)
	// Where streams wind, a piece may rest because it could only slide back to where it has been.
	if fall.flow(); fall.moves() || !board.Flow.Winds && fall.slide() {
		t.Fatalf("tick %d: a piece is left in mid-air: %q", r.Now(), r.Rows())
	}
	for i := range board.Len() {
		if top := board.Top(i); top.Has(c.Cargo) && board.Flow.IsExit(i) {
			t.Fatalf("tick %d: cargo rests at the exit %s", r.Now(), board.Cell(i))
		}
		if !r.Taps() && startsMatch(r, board.Cell(i)) {
			t.Fatalf("tick %d: a match stands at %s: %q", r.Now(), board.Cell(i), r.Rows())
		}
	}
	if len(r.Moves()) == 0 {
		t.Fatalf("tick %d: there is no move: %q", r.Now(), r.Rows())
	}
}

// startsMatch reports whether three of a colour start at a cell, or a square while a piece claims that.
func startsMatch(r *round.Round, first grid.Cell) bool {
	blocks := []grid.Block{{Columns: 3, Rows: 1}, {Columns: 1, Rows: 3}}
	for _, piece := range r.Pieces.All {
		if made := c.DataOf(piece, c.MadeBy); made != nil && slices.Contains(made.Shapes, c.Square) {
			blocks = append(blocks, grid.Block{Columns: 2, Rows: 2})
		}
	}
	return slices.ContainsFunc(blocks, func(block grid.Block) bool {
		colors := map[c.Color]bool{}
		for cell := range block.Cells(first) {
			if !r.Board.Contains(cell) || systems.Hidden(r.Board, r.Board.Index(cell)) {
				return false
			}
			if slot := r.Board.At(cell); slot.Has(c.Colored) {
				colors[slot.Gem.Token.Color] = true
			} else if !slot.Has(c.Matches) || !c.Matches.Get(slot.Entry).Any {
				return false
			}
		}
		return len(colors) == 1
	})
}
