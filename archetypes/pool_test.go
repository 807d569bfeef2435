package archetypes_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"gemfall/archetypes"
	c "gemfall/components"
)

// The pool leans on how donburi stores entities, so this is the test to watch when that is upgraded.
func TestAPooledEntityComesBackAsANewOne(t *testing.T) {
	w := archetypes.Pooled(archetypes.NewWorld())
	old, kept := w.Create(c.Gem, c.Fall), w.Create(c.Gem, c.Fall)
	data := c.Fall.Get(w.Entry(old))
	data.Wave = 7
	w.Remove(old)
	w.Remove(old)
	for entry := range donburi.NewQuery(filter.Contains(c.Gem)).Iter(w) {
		if entry.Entity() != kept {
			t.Errorf("a query found %v, which was removed", entry.Entity())
		}
	}
	again, third := w.Create(c.Gem, c.Fall), w.Create(c.Gem, c.Fall)
	if c.Fall.Get(w.Entry(again)) != data || c.Fall.Get(w.Entry(third)) == data {
		t.Error("its storage should be used again, once")
	}
	if w.Valid(old) || !w.Valid(again) || !w.Valid(kept) || data.Wave != 0 {
		t.Errorf("%v came back as %v, with %+v", old, again, *data)
	}
}

// Of simultaneous motions, the first in storage acts first.
func TestAPoolKeepsMotionsInDonburisOrder(t *testing.T) {
	rng, plain, pooled := rand.New(rand.NewPCG(1, 2)), archetypes.NewWorld(), archetypes.Pooled(archetypes.NewWorld())
	list := func(w donburi.World) (entities []donburi.Entity, waves []int) {
		for entry := range donburi.NewQuery(filter.Contains(c.Fall)).Iter(w) {
			entities, waves = append(entities, entry.Entity()), append(waves, c.Fall.Get(entry).Wave)
		}
		return entities, waves
	}
	for step := range 5000 {
		_, before := list(plain)
		gone := rng.IntN(len(before) + 1 + step/100%4)
		for _, w := range []donburi.World{plain, pooled} {
			if entities, _ := list(w); gone < len(entities) {
				w.Remove(entities[gone])
			} else {
				c.Fall.Get(archetypes.Fall.Spawn(w)).Wave = step
			}
		}
		_, want := list(plain)
		if _, got := list(pooled); !slices.Equal(got, want) || pooled.Idle() != 0 && len(want) > 0 {
			t.Fatalf("step %d: got %v, want %v, and %b is idle", step, got, want, pooled.Idle())
		}
	}
}
