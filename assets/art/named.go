package art

import (
	"maps"
	"slices"
)

// named are the pictures that a piece's look can ask for.
var named = map[string]Sprite{"arrows": Arrows, "butterfly": Butterfly, "core": Core, "star": SuperMark, "stone": Stone, "web": Web}

// Named returns the picture of that name, if there is one.
func Named(name string) (Sprite, bool) {
	sprite, ok := named[name]
	return sprite, ok
}

// Names lists the pictures that have one.
func Names() []string { return slices.Sorted(maps.Keys(named)) }
