package systems

import (
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	c "gemfall/components"
	"gemfall/components/tuning"
)

// Query returns a new query for the entities that have all the components.
func Query(components ...donburi.IComponentType) *donburi.Query {
	return donburi.NewQuery(filter.Contains(components...))
}

// query is a donburi.Query for one world. The rules ask many times a tick for
// entities that are mostly absent, and donburi's own would spend longer on its
// cache of worlds than on them.
type query struct {
	filter  filter.LayoutFilter
	matches []archetype
	seen    int // a world only ever adds archetypes
	found   []*donburi.Entry
}

type archetype interface{ Entities() []donburi.Entity }

// having returns a query for the entities with a component, and none of the others.
func having(component donburi.IComponentType, lacking ...donburi.IComponentType) query {
	return query{filter: filter.And(filter.Contains(component), noneOf(lacking...))}
}

func noneOf(components ...donburi.IComponentType) filter.LayoutFilter {
	var each []filter.LayoutFilter
	for _, component := range components {
		each = append(each, filter.Contains(component))
	}
	return filter.Not(filter.Or(each...))
}

// queries are those that more than one system asks.
type queries struct {
	busy, timers, swaps, goals query
	// lasting is what a round has besides its singletons, its pieces and its motions.
	lasting                                         query
	pieces, colorless, fixed, eager, brittle, cargo query
	floors, madeBy, combines, fallsIn, leftByClick  query
}

func newQueries() queries {
	return queries{
		busy: having(c.Busy), timers: having(c.Timer), swaps: having(c.Swap), goals: having(c.Goal),
		lasting: query{filter: noneOf(c.Round, c.Board, tuning.BoardTable, c.Recipe, c.Gem, c.Busy)},
		pieces:  having(c.Gem), colorless: having(c.Gem, c.Colored, c.Floor), floors: having(c.Floor),
		fixed: having(c.Fixed), eager: having(c.OnSwap), brittle: having(c.Brittle), cargo: having(c.Cargo),
		madeBy: having(c.MadeBy), combines: having(c.Combines), fallsIn: having(c.FallsIn), leftByClick: having(c.LeftByClick),
	}
}

func (q *query) archetypes(w donburi.World) []archetype {
	for all := w.Archetypes(); q.seen < len(all); q.seen++ {
		if q.filter.MatchesLayout(all[q.seen].Layout().Components()) {
			q.matches = append(q.matches, all[q.seen])
		}
	}
	return q.matches
}

func (q *query) empty(w donburi.World) bool {
	for _, a := range q.archetypes(w) {
		if len(a.Entities()) > 0 {
			return false
		}
	}
	return true
}

// all returns the entities. The list is valid until the query is next asked.
func (q *query) all(w donburi.World) []*donburi.Entry {
	q.found = q.found[:0]
	for _, a := range q.archetypes(w) {
		for _, entity := range a.Entities() {
			q.found = append(q.found, w.Entry(entity))
		}
	}
	return q.found
}

func (q *query) removeAll(w donburi.World) {
	for _, a := range q.archetypes(w) {
		for _, entity := range slices.Backward(a.Entities()) {
			w.Remove(entity)
		}
	}
}
