package archetypes_test

import (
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
