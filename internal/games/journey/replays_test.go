package journey_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/lab/bot"
	"gemfall/internal/lab/sim"
	"gemfall/systems"
)

var record = flag.Bool("record", false, "have the planner win each level again, and store its moves")

func TestAStoredGameWinsEveryLevelWithThreeStars(t *testing.T) {
	eachLevel(t, func(t *testing.T, level *pack.Level) {
		path := filepath.Join("../../../testdata/journey", level.File)
		if *record {
			if err := os.WriteFile(path, threeStarGame(t, level), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		file, err := gamefile.Open(path)
		if err != nil {
			t.Fatalf("%v; -record writes it", err)
		}
		r := deal(level, must(level.With(file)).Seed)
		for i, move := range movesIn(file, level) {
			if !gametest.Do(t, r, move) {
				t.Fatalf("move %d, %s, is refused; if the level was changed, use -record", i+1, move)
			}
		}
		if stars := systems.Stars(r.Context); stars != 3 {
			t.Errorf("the outcome is %q, with %d stars; if the level was changed, use -record", r.Round.Outcome, stars)
		}
	})
}

// threeStarGame returns the seed and the moves of the planner's first such game.
func threeStarGame(t *testing.T, level *pack.Level) []byte {
	const perLine = 6
	for seed := range int64(100) {
		_, r, err := sim.Plan{Bot: bot.Planner}.Play(t.Context(), level.Setup, seed)
		if err != nil {
			t.Fatal(err)
		}
		if systems.Stars(r.Context) < 3 {
			continue
		}
		text := fmt.Appendf(nil, "seed = %d\nmoves = [\n", seed)
		for line := range slices.Chunk(r.Log, perLine) {
			var moves []string
			for _, entry := range line {
				moves = append(moves, fmt.Sprintf("%q,", entry.Command))
			}
			text = fmt.Appendf(text, "  %s\n", strings.Join(moves, " "))
		}
		return append(text, "]\n"...)
	}
	t.Fatal("the planner earns three stars on no deal")
	return nil
}
