package drum

import (
	c "gemfall/components"
	"gemfall/components/tuning"
)

// Special is a piece that comes from some level on.
//
// Deprecated: a piece that comes has a FallsIn component.
type Special struct {
	Kind c.Kind
	tuning.Special
}

// Specials lists the pieces that are not gems.
//
// Deprecated: query FallsIn.
func Specials(t *tuning.Set) [3]Special {
	return [...]Special{
		{c.Wild, t.Wild},
		{c.Butterfly, t.Butterfly},
		{c.Stone, tuning.Special{FromLevel: t.Stone.FromLevel, Percent: t.Stone.Percent}},
	}
}
