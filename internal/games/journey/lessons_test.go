package journey_test

import (
	"fmt"
	"slices"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/pack"
)

// lesson is a level that brings in a piece. Its first move must cause an event,
// written with the name of its piece, at least so many times.
type lesson struct {
	piece, event string
	times        int
}

var lessons = map[string]lesson{
	"01-first-light.toml":       {"gem", "destroy gem", 3},
	"03-signpost.toml":          {"line", "bonus line", 1},
	"04-apple-cart.toml":        {"crate", "destroy crate", 3},
	"05-dandelion.toml":         {"bomb", "bonus bomb", 1},
	"07-after-the-rain.toml":    {"prism", "bonus prism", 1},
	"09-crossroads.toml":        {"cross", "combine cross", 1},
	"11-soft-ground.toml":       {"moss", "destroy moss", 3},
	"13-timber.toml":            {"wide_cross", "combine wide_cross", 1},
	"16-deep-carpet.toml":       {"moss2", "destroy moss2", 3},
	"21-harbour-key.toml":       {"key", "destroy key", 1},
	"23-iron-bands.toml":        {"crate2", "destroy crate2", 3},
	"26-powder-keg.toml":        {"keg", "destroy keg", 2},
	"29-fireworks-in-port.toml": {"big_bomb", "combine big_bomb", 1},
	"31-first-frost.toml":       {"ice", "destroy ice", 2},
	"34-boulders.toml":          {"rock", "destroy rock", 6},
	"37-geode.toml":             {"geode", "destroy geode", 1},
	"39-northern-lights.toml":   {"", "fire line", 4},
	"41-green-shoots.toml":      {"vine", "destroy vine", 3},
	"44-jungle-drums.toml":      {"", "fire bomb", 4},
	"51-shooting-star.toml":     {"comet", "destroy crate", 4},
	"56-supernova.toml":         {"nova", "combine nova", 1},
}

// isTutorial reports whether a level is meant to be won by anyone: a lesson, or
// one of the first five.
func isTutorial(level *pack.Level) bool {
	_, teaches := lessons[level.File]
	return teaches || slices.Index(pack.Journey().Levels, level) < 5
}

func TestTheMovePointedAtShowsTheLessonOnEveryDeal(t *testing.T) {
	eachLevel(t, func(t *testing.T, level *pack.Level) {
		show := level.Tuning.Level.Show
		want, teaches := lessons[level.File]
		if teaches != (show != "") {
			t.Fatalf("show is %q, and the lesson %v", show, want)
		}
		if !teaches {
			return
		}
		move, r := movesIn(gametest.File(t, fmt.Sprintf("moves = [%q]", show)), level)[0], deal(level, 0)
		for seed := range int64(100) {
			if err := r.Redeal(seed); err != nil {
				t.Fatal(err)
			}
			times := 0
			for _, e := range append(slices.Clone(r.Step(move)), gametest.Settle(t, r)...) {
				if !e.Token.IsEmpty() && string(e.Type)+" "+r.Pieces.Declared(e.Token).Name == want.event {
					times++
				}
			}
			if spent := level.Tuning.Turns.Limit - r.Progress.MovesLeft; times < want.times || spent < 1 {
				t.Fatalf("seed %d: %s costs %d moves, and gives %q %d times", seed, show, spent, want.event, times)
			}
		}
	})
}

func TestNoPieceComesBeforeItsLesson(t *testing.T) {
	taught := map[string]bool{}
	for _, level := range pack.Journey().Levels {
		taught[lessons[level.File].piece] = true
		var names []string
		for _, token := range level.Tokens() {
			names = append(names, level.Pieces.Declared(token).Name)
		}
		for _, piece := range level.Tuning.Pieces {
			for _, part := range piece.Parts {
				if part.Component == c.FallsIn {
					names = append(names, piece.Name)
				}
			}
		}
		if i := slices.IndexFunc(names, func(name string) bool { return !taught[name] }); i >= 0 {
			t.Errorf("%s has a %s, which no level has shown yet", level.File, names[i])
		}
	}
}
