package systems

import (
	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// Query returns a new query for the entities that have all the components.
func Query(components ...donburi.IComponentType) *donburi.Query {
	return donburi.NewQuery(filter.Contains(components...))
}

// watch is a query for the entities of one world that have a component. It
// serves the timers, which are asked for many times a tick and are mostly
// absent; a donburi.Query would spend longer on its cache than on them.
type watch struct {
	component donburi.IComponentType
	matches   []archetype
	seen      int // a world only ever adds archetypes
}

type archetype interface{ Entities() []donburi.Entity }

// archetypes returns the archetypes of the world that have the component.
func (q *watch) archetypes(w donburi.World) []archetype {
	for all := w.Archetypes(); q.seen < len(all); q.seen++ {
		if all[q.seen].Layout().HasComponent(q.component) {
			q.matches = append(q.matches, all[q.seen])
		}
	}
	return q.matches
}

func (q *watch) empty(w donburi.World) bool {
	for _, a := range q.archetypes(w) {
		if len(a.Entities()) > 0 {
			return false
		}
	}
	return true
}

// each calls visit, which must not add or remove an entity.
func (q *watch) each(w donburi.World, visit func(*donburi.Entry)) {
	for _, a := range q.archetypes(w) {
		for _, entity := range a.Entities() {
			visit(w.Entry(entity))
		}
	}
}
