//go:build unix

package sim_test

import (
	"runtime/debug"
	"syscall"
	"testing"
	"time"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkBots plays whole default games, as simulate does. The CPU time is
// the process's, so it includes dealing and the garbage collector.
func BenchmarkBots(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(sim.GCPercent))
	for _, g := range games.All {
		for _, player := range []*bot.Bot{bot.Random, bot.Greedy} {
			b.Run(g.Name+"/"+player.Name, func(b *testing.B) {
				b.ReportAllocs()
				plan := sim.Plan{Bot: player, Games: b.N, Seed: 1, Think: 1000, Jobs: 1}
				moves, start := 0, cpuTime(b)
				if err := plan.Run(b.Context(), gamefile.Defaults(g), func(g sim.Game) bool { moves += g.Moves; return true }); err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(moves)/(cpuTime(b)-start).Seconds(), "moves/cpu-s")
			})
		}
	}
}
