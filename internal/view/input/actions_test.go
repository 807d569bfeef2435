package input

import (
	"maps"
	"math/rand/v2"
	"testing"
)

// Whatever the player chooses, no key has two jobs, no action loses its last
// key, the fixed keys stay, and the store gives the same bindings back.
func TestNoChoiceOfKeysLocksAnyoneOut(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for c, keys := range map[Controller][]Key{OnKeys: {"h", "s", "x", "z", "w", "1", ";", Space, F11, Home, "m", "q"}, OnPad: padKeys[:]} {
		b, actions := NewBindings(c, nil), c.Actions()
		for range 2000 {
			action, key := actions[rng.IntN(len(actions))], keys[rng.IntN(len(keys))]
			if rng.IntN(4) == 0 {
				key = c.Default(action)
			} else if !c.Allows(key) {
				continue
			}
			if b = b.With(action.Means, key); b.KeyOf(action.Means) != key {
				t.Fatalf("%s did not get %s: %v", action.Means, key, b.keys)
			}
			for _, a := range actions {
				if own := b.KeyOf(a.Means); own == "" && c.Default(a) != "" || own != "" && b.Meaning(own) != a.Means || a.Fixed && b.Meaning(a.Means) != a.Means {
					t.Fatalf("%s cannot be done with %v", a.Means, b.keys)
				}
			}
			if again := NewBindings(c, b.Over(nil)); !maps.Equal(again.keys, b.keys) {
				t.Fatalf("%v came back as %v", b.keys, again.keys)
			}
		}
	}
}

func TestChoicesThatCannotBeArePassedOver(t *testing.T) {
	stored := map[string]string{"hint": "escape", "mute": "pad.a", "flag": "j", "shuffle": "j", "booster": "", "dance": "d"}
	b := NewBindings(OnKeys, stored)
	for key, want := range map[Key]Key{Escape: Escape, "h": Hint, "m": Mute, "b": Booster, "j": Flag, "f": Shuffle, "d": "d"} {
		if got := b.Meaning(key); got != want {
			t.Errorf("%s means %s, want %s", key, got, want)
		}
	}
	if b.Over(stored)["dance"] != "d" {
		t.Error("a later version's action was dropped")
	}
}
