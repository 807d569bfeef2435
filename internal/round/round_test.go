package round_test

import (
	"testing"

	"gemfall/internal/game"
	"gemfall/internal/gamefile"
	"gemfall/internal/gametest"
	"gemfall/internal/round"
)

func TestTickAtRestAllocatesNothing(t *testing.T) {
	for _, g := range game.All {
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
	for _, g := range game.All {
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
