package round_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/round"
	"gemfall/internal/engine/schema"
	"gemfall/internal/games"
	"gemfall/internal/games/game"
)

var soak = flag.Bool("soak", false, "give each game a million commands, and a hundred times the odd tunings")

func liveBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// mash gives up to n random commands at random ticks, and returns how many.
func mash(t *testing.T, r *round.Round, rng *rand.Rand, n int) (given int) {
	t.Helper()
	for given < n && !r.Ended() {
		commands := make([]c.Command, 1+rng.IntN(8)/6)
		for i := range commands {
			commands[i] = gametest.Mash(r, rng)
		}
		r.Step(commands...)
		given += len(commands)
		for next := r.Now() + rng.IntN(30); r.Now() < next; {
			r.SkipTo(next - 1)
			r.Step()
		}
		// Each cell may have a gem, a spare one and a few shots of its bonus.
		if entities := r.World.Len(); entities > 6*r.Board.Len()+20 {
			t.Fatalf("seed %d: %d entities on %d cells", r.Seed, entities, r.Board.Len())
		}
	}
	gametest.Settle(t, r)
	return given
}

func TestSoak(t *testing.T) {
	total := 10_000
	if *soak {
		total = 1_000_000
	}
	endless := []string{"clock.seconds = 0", "game = 'reborn'\nbars = { drain = 0, levels = 100 }", "game = 'blast'\nturns.limit = 0\nscore.target = 0"}
	for i, g := range games.All {
		t.Run(g.Name, func(t *testing.T) {
			rng, before := rand.New(rand.NewPCG(uint64(i), 0)), liveBytes()
			for given, seed := 0, int64(0); given < total; seed++ {
				text := "game = '" + g.Name + "'"
				if seed%20 == 1 && i < len(endless) {
					text = endless[i]
				}
				given += mash(t, gametest.Deal(t, text, seed), rng, total/10)
			}
			if after := liveBytes(); after > before+1<<20 {
				t.Errorf("the heap grew from %d to %d bytes", before, after)
			}
		})
	}
}

// oddTuning sets about half of a game's rules to the ends of their ranges, on
// a small board.
func oddTuning(g *game.Game, rng *rand.Rand) string {
	var text strings.Builder
	standard := &gamefile.Defaults(g).Tuning
	for _, key := range schema.Keys(g) {
		if key.Table == "board" && key.Unit == "cells" {
			key.Max = 9
		} else if key.Look || rng.IntN(2) == 0 {
			continue
		}
		switch key.In(standard).Kind() {
		case reflect.Int:
			values := [...]int{key.Min, key.Min + 1, key.Max, min(key.Min+rng.IntN(10), key.Max), key.Min + rng.IntN(key.Max-key.Min)}
			fmt.Fprintf(&text, "%s = %d\n", key, values[rng.IntN(len(values))])
		case reflect.Bool:
			fmt.Fprintf(&text, "%s = %v\n", key, rng.IntN(2) == 0)
		}
	}
	return text.String()
}

func TestOddTuningsEndOrAreRefused(t *testing.T) {
	tunings := 100
	if *soak {
		tunings *= 100
	}
	for _, g := range games.All {
		played := 0
		for seed := range tunings {
			rng := rand.New(rand.NewPCG(uint64(seed), 0))
			text := oddTuning(g, rng)
			setup, err := gamefile.Load(g.Name, gametest.File(t, text))
			if err != nil {
				continue
			}
			if r, err := setup.Deal(int64(seed)); err == nil {
				played++
				if !t.Run(g.Name, func(t *testing.T) { mash(t, r, rng, 30) }) {
					t.Logf("with the tuning\n%s", text)
				}
			}
		}
		if played < tunings/10 {
			t.Errorf("%s: only %d of %d tunings were accepted", g.Name, played, tunings)
		}
	}
}
