package journey_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	c "gemfall/components"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/engine/pack"
)

// lesson is a level that brings in pieces or a mechanic. Its first move must cause
// an event, written with the name of its piece, at least so many times.
type lesson struct {
	names, event string
	times        int
}

var lessons = map[string]lesson{
	"01-first-light.toml":      {"gem", "destroy gem", 3},
	"02-butterfly.toml":        {"firefly", "bonus firefly", 1},
	"03-signpost.toml":         {"rocket", "bonus rocket", 1},
	"04-apple-cart.toml":       {"crate", "destroy crate", 2},
	"05-dandelion.toml":        {"dynamite", "bonus dynamite", 1},
	"07-after-the-rain.toml":   {"prism", "bonus prism", 1},
	"08-poppy-heart.toml":      {"crate2", "destroy crate2", 3},
	"09-crossroads.toml":       {"rocket_cross", "combine rocket_cross", 1},
	"11-soft-ground.toml":      {"moss", "destroy moss", 3},
	"13-timber.toml":           {"acorn", "destroy acorn", 1},
	"15-old-stump.toml":        {"hammer", "destroy crate", 1},
	"16-deep-carpet.toml":      {"moss2", "destroy moss2", 3},
	"18-two-banks.toml":        {"walls", "destroy moss", 3},
	"21-harbour-key.toml":      {"silver_key padlock", "destroy padlock", 7},
	"23-iron-bands.toml":       {"chain", "destroy chain", 2},
	"26-powder-keg.toml":       {"keg", "destroy keg", 2},
	"27-broadside.toml":        {"cannon", "fire cannon", 1},
	"31-first-frost.toml":      {"ice", "destroy ice", 2},
	"34-boulders.toml":         {"rock", "destroy rock", 6},
	"35-avalanche.toml":        {"flow", "destroy gem", 3},
	"37-geode.toml":            {"geode", "destroy geode", 1},
	"41-green-shoots.toml":     {"vine", "destroy vine", 3},
	"42-temple-gate.toml":      {"portals", "destroy moss", 3},
	"45-step-pyramid.toml":     {"bricks", "wear bricks", 1},
	"47-gold-of-the-idol.toml": {"casket", "destroy casket", 3},
	"51-shooting-star.toml":    {"comet", "destroy crate", 4},
	"53-rings-of-saturn.toml":  {"belts", "destroy crate2", 1},
	"61-morning-post.toml":     {"mailbox", "yield mailbox", 2},
	"64-china-shop.toml":       {"cupboard", "wear cupboard", 6},
	"67-alarm-clock.toml":      {"time_bomb", "destroy time_bomb", 1},
	"69-bank-vault.toml":       {"safe", "destroy safe", 3},
	"71-candy-floss.toml":      {"tapping", "destroy moss", 4},
	"73-jam-tart.toml":         {"jam", "paint jam", 2},
	"76-soap-bubbles.toml":     {"bubble", "destroy bubble", 4},
	"78-whack-a-mole.toml":     {"mole burrow", "destroy mole", 1},
	"81-green-drip.toml":       {"slime", "destroy slime", 3},
	"83-pearl-lake.toml":       {"oyster pearl", "yield oyster", 2},
	"86-stone-forest.toml":     {"pillar", "destroy moss", 2},
	"91-honey-clouds.toml":     {"honey", "wear honey", 3},
	"92-beehives.toml":         {"hive", "destroy hive", 1},
	"94-storks-nest.toml":      {"egg", "destroy egg", 3},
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
			if times < want.times {
				t.Fatalf("seed %d: %s gives %q %d times", seed, show, want.event, times)
			}
		}
	})
}

func TestNothingComesBeforeItsLesson(t *testing.T) {
	taught := map[string]bool{}
	for _, level := range pack.Journey().Levels {
		for name := range strings.FieldsSeq(lessons[level.File].names) {
			taught[name] = true
		}
		names := mechanics(level)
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

// mechanics names what a level has besides pieces that fall straight down.
func mechanics(level *pack.Level) (names []string) {
	board := level.Tuning.Board
	for name, has := range map[string]bool{
		"flow": len(board.Flow) > 0 || len(board.Sources) > 0, "walls": len(board.Walls) > 0,
		"portals": len(board.Portals) > 0, "belts": len(board.Belts) > 0,
	} {
		if has {
			names = append(names, name)
		}
	}
	return names
}
