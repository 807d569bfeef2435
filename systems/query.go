package systems

import (
	"math/bits"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"gemfall/archetypes"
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
	filter filter.LayoutFilter
	// matches holds only Archetypes, whose type donburi does not export.
	matches donburi.StorageAccessor
	set     archetypes.ArchetypeSet
	seen    int // a world only ever adds archetypes
	found   []*donburi.Entry
	due     []donburi.Entity
}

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
	busy, timers, swaps, clearing, goals query
	// motions is the busy entities that are no piece, and effects those that gravity waits for.
	motions, effects query
	// flying is the effects that are under way, and carriers what has pieces in its hands.
	flying, carriers query
	clocks, tools    query
	// lasting is what a round has besides its singletons, its pieces and its motions.
	lasting query
	// unlikeGems is the pieces that match or swap in another way than a gem does.
	pieces, unlikeGems, fixed, brittle, cargo, covers, onClick, countdowns, spreading query
	recipes, madeBy, madeByTap, combines, fallsIn, leftByClick                        query
}

func newQueries() queries {
	return queries{
		busy: having(c.Busy), timers: having(c.Timer), swaps: having(c.Swap), clearing: having(c.Clearing), goals: having(c.Goal),
		lasting:    query{filter: noneOf(c.Round, c.Board, tuning.BoardTable, c.Recipe, c.Gem, c.Busy)},
		unlikeGems: query{filter: filter.And(filter.Contains(c.Gem), noneOf(c.Floor, c.Cover), filter.Or(noneOf(c.Colored), filter.Not(noneOf(c.Fixed, c.OnSwap, c.OnClick))))},
		flying:     having(c.HoldsGravity, c.Gem, c.Clearing, c.Waiting, c.Fall), carriers: query{filter: filter.Not(noneOf(c.Swap, c.Fall))},
		clocks: having(c.Clock), tools: having(c.Tool), madeByTap: having(c.MadeByTap),
		covers: having(c.Cover), onClick: having(c.OnClick), countdowns: having(c.Countdown), spreading: having(c.Spreads),
		motions: having(c.Busy, c.Gem), effects: having(c.HoldsGravity, c.Gem),
		pieces: having(c.Gem), fixed: having(c.Fixed), brittle: having(c.Brittle), cargo: having(c.Cargo),
		recipes: having(c.Recipe), madeBy: having(c.MadeBy), combines: having(c.Combines), fallsIn: having(c.FallsIn), leftByClick: having(c.LeftByClick),
	}
}

// update takes in the world's new archetypes. An entry's World is the concrete
// one, whose methods the compiler can inline.
func (q *query) update(ctx *Context) {
	if len(ctx.round.World.Archetypes()) > q.seen {
		q.addArchetypes(ctx.World)
	}
}

func (q *query) addArchetypes(w donburi.World) {
	for all := w.Archetypes(); q.seen < len(all); q.seen++ {
		if q.filter.MatchesLayout(all[q.seen].Layout().Components()) {
			q.matches.Archetypes, q.set = append(q.matches.Archetypes, all[q.seen]), q.set|archetypes.SetOf(q.seen)
		}
	}
}

// idle is empty for the commonest case, and false of any other. The compiler inlines it.
func (q *query) idle(ctx *Context) bool {
	return q.set&^ctx.pool.Idle() == 0 && q.seen == len(ctx.round.World.Archetypes())
}

// first returns one of the entities, or Null.
func (q *query) first(ctx *Context) donburi.Entity {
	q.update(ctx)
	for _, a := range q.matches.Archetypes {
		for _, entity := range a.Entities() {
			if entity.IsReady() {
				return entity
			}
		}
	}
	return donburi.Null
}

func (q *query) empty(ctx *Context) bool {
	if q.idle(ctx) {
		return true
	}
	// Mostly the first archetype that is not idle settles it.
	all, n := ctx.round.World.Archetypes(), bits.TrailingZeros64(uint64(q.set&^ctx.pool.Idle()))
	if n < min(len(all), 63) {
		if stored := all[n].Entities(); len(stored) > 0 && stored[len(stored)-1].IsReady() {
			return false
		}
	}
	return q.first(ctx) == donburi.Null
}

// count returns how many entities there are. In a pooled world it may be a few more.
func (q *query) count(ctx *Context) (n int) {
	q.update(ctx)
	for _, a := range q.matches.Archetypes {
		n += len(a.Entities())
	}
	return n
}

// all returns the entities. The list is valid until the query is next asked.
func (q *query) all(ctx *Context) []*donburi.Entry {
	q.update(ctx)
	q.found = q.found[:0]
	for _, a := range q.matches.Archetypes {
		for _, entity := range a.Entities() {
			if entity.IsReady() {
				q.found = append(q.found, ctx.round.World.Entry(entity))
			}
		}
	}
	return q.found
}

func (q *query) removeAll(ctx *Context) {
	for _, entry := range slices.Backward(q.all(ctx)) {
		ctx.Despawn(entry)
	}
}

// takeAll removes a query's entities, and returns one component of each.
func takeAll[T any](ctx *Context, q *query, component *donburi.ComponentType[T]) (all []T) {
	for _, entry := range q.all(ctx) {
		all = append(all, component.GetValue(entry))
	}
	q.removeAll(ctx)
	return all
}
