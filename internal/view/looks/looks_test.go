package looks_test

import (
	"fmt"
	"slices"
	"testing"

	"gemfall/assets/art"
	"gemfall/internal/board/grid"
	"gemfall/internal/dev/gametest"
	"gemfall/internal/view/looks"
)

// A player must be able to tell what a piece does, so no two mixes look alike.
func TestEachComponentChangesThePicture(t *testing.T) {
	seen := map[string]string{}
	for _, keys := range []string{
		"", "colored = true", "fixed = true", "colored = true\nfixed = true", "floor = true", "cargo = true", "brittle = true", "spreads = true",
		"on_swap = true", "zap = {}", "blast = {}", "blast = { radius = 3 }", "blast = { shape = 'diamond' }", "matches = { any = true }",
		"shoots = { toward = ['up'] }", "shoots = { toward = ['up'], width = 3 }", "shoots = { toward = ['up', 'down'] }", "shoots = { toward = ['up_left'] }",
		"colored = true\nbecomes = 'bomb'", "look = { picture = 'stone' }", "look = { color = '#102030' }",
		"cover = {}", "cover = { holds = false }", "cover = { hides = true }", "hits = 2", "hits = 12", "tinted = true", "lasts = true", "stops_shots = true",
		"hit_by = []", "hit_by = ['bonus']", "hit_by = ['group']", "hit_by = ['red']", "fixed = true\nsize = [2, 1]", "floor = true\npaints = true",
		"timer = { moves = 5, fires = 'bomb' }", "timer = { moves = 6, fires = 'bomb' }", "seeks = {}", "places = { piece = 'bomb' }",
		"gives = { moves = 1 }", "loses = true", "zap = { piece = 'bomb' }",
	} {
		setup := gametest.Setup(t, "[piece.x]\nmark = '+'\n"+keys)
		picture := fmt.Sprint(looks.Of(setup.Pieces.Named("x"), 0, &setup.Tuning.Palette))
		if other, ok := seen[picture]; ok {
			t.Errorf("%q looks the same as %q", keys, other)
		}
		seen[picture] = keys
	}
}

func TestAPieceShowsItsWearAndTheNumberThatItHasLeft(t *testing.T) {
	r := gametest.Deal(t, `piece.x = { mark = '+', fixed = true, hits = 4, look = { picture = 'crate', worn = ['rock', 'pebble'] } }
piece.y = { mark = '=', fixed = true, timer = { moves = 9, fires = 'bomb' } }
board.layout = """+ +{3} +{2} +{1} = ={3}
? ? ? ? ? ?
? ? ? ? ? ?
? ? ? ? ? ?"""`, 1)
	named := func(name string) art.Sprite { sprite, _ := art.Named(name); return sprite }
	none := [3]uint8{}
	for x, want := range [][]art.Sprite{
		{named("crate"), art.Digit(4).In(none)}, {named("rock"), art.Digit(3).In(none)}, {named("pebble"), art.Digit(2).In(none)}, {named("pebble")},
		{art.Dial.In(none), art.Digit(9).In(none)}, {art.UrgentDial.In(none), art.Digit(3).In(none)},
	} {
		layers := looks.Of(r.Board.At(grid.Cell{X: x}).Form(), 0, &r.Tuning.Palette)
		for _, sprite := range want {
			if !slices.ContainsFunc(layers, func(l looks.Layer) bool { return l.Sprite.In(none) == sprite.In(none) }) {
				t.Errorf("piece %d lacks %v: %v", x+1, sprite, layers)
			}
		}
	}
}
