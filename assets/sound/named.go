package sound

import (
	"maps"
	"slices"
)

// named are the effects that a piece's look can ask for.
var named = map[string]Effect{"boom": Boom, "chime": Chime, "pop": Pop, "shimmer": Shimmer, "swish": Swish, "thud": Thud, "tick": Tick, "zap": Zap}

// Named returns the effect of that name, if there is one.
func Named(name string) (Effect, bool) {
	effect, ok := named[name]
	return effect, ok
}

// Names lists the effects that have one.
func Names() []string { return slices.Sorted(maps.Keys(named)) }
