package round_test

import (
	"fmt"
	"math"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/games"
	"gemfall/internal/lab/bot"
)

func TestTickAtRestAllocatesNothing(t *testing.T) {
	for _, g := range games.All {
		r := gametest.Deal(t, `game = "`+g.Name+`"`, 1)
		gametest.Settle(t, r)
		if n := testing.AllocsPerRun(100, func() { r.Step() }); n != 0 {
			t.Errorf("%s: %v allocations a tick", g.Name, n)
		}
	}
}

// BenchmarkTick runs every tick of rounds in which a move is made as soon as
// the board rests. The time includes dealing and finding the moves.
func BenchmarkTick(b *testing.B) {
	for _, g := range games.All {
		b.Run(g.Name, func(b *testing.B) {
			b.ReportAllocs()
			setup := gamefile.Defaults(g)
			var r *round.Round
			for n := 0; b.Loop(); n++ {
				if r == nil || r.Ended() {
					r, _ = setup.Deal(int64(n))
				}
				if !r.Resting() {
					r.Step()
				} else if moves := r.Moves(); len(moves) > 0 {
					r.Step(moves[n%len(moves)])
				} else {
					r.Step()
				}
			}
		})
	}
}

// BenchmarkScale is a move and all that follows it, on the usual board and on
// one of ten times the cells. If the cost is linear, ns/cell does not rise.
func BenchmarkScale(b *testing.B) {
	for _, g := range games.All {
		usual := gamefile.Defaults(g).Grid
		for _, times := range []int{1, 10} {
			columns := min(int(float64(usual.Columns)*math.Sqrt(float64(times))), g.MaxSide)
			rows := usual.Len() * times / columns
			setup := gametest.Setup(b, fmt.Sprintf("game = %q\nboard = { columns = %d, rows = %d }", g.Name, columns, rows))
			b.Run(fmt.Sprintf("%s/%dx%d", g.Name, columns, rows), func(b *testing.B) {
				const moves = 20
				r, _ := setup.Deal(1)
				for player := bot.Random.Join(r); len(r.Log) < moves && player.Move(); {
				}
				for b.Loop() {
					again, _ := setup.Deal(1)
					for _, entry := range r.Log {
						gametest.Do(b, again, entry.Command)
					}
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(r.Log)*r.Board.Len()), "ns/cell")
			})
		}
	}
}
