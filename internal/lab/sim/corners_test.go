package sim_test

import (
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
)

// BenchmarkCorners plays three greedy games of the tunings that are the most work.
func BenchmarkCorners(b *testing.B) {
	for _, corner := range []struct{ name, text string }{
		{"lines_18", "game = 'lines'\nboard = { columns = 18, rows = 18 }"},
		{"lines_28", "game = 'lines'\nboard = { columns = 28, rows = 28 }"},
		{"reborn_one_column", "game = 'reborn'\ndrum.visible = 1\nboard.colors = 8"},
	} {
		b.Run(corner.name, func(b *testing.B) {
			setup, plan := gametest.Setup(b, corner.text), sim.Plan{Bot: bot.Greedy, Games: 3, Seed: 1, Think: 1000, Jobs: 1}
			for b.Loop() {
				if err := plan.Run(b.Context(), setup, func(sim.Game) bool { return true }); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
