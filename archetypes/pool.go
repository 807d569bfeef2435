package archetypes

import (
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
)

// Pooled returns the world with a pool under its Create and Remove, as donburi
// makes each component of a new entity by reflection. A removed piece or motion
// stays in storage without its ready bit, and comes back as a new entity.
//
// Valid, Iter and Each pass over it, but First, Count and Len do not. So this
// is only for a world that nobody looks into, such as a bot's.
func Pooled(w donburi.World) donburi.World { return &pooledWorld{World: w} }

type pooledWorld struct {
	donburi.World
	pools []*pool
	// members is by entity id.
	members []member
}

// pool is the spare entities of one archetype.
type pool struct {
	components []donburi.IComponentType
	stored     interface{ Entities() []donburi.Entity }
	spare      []donburi.Entity
	pieces     bool
	// fresh is the defaults, or nil if a new entity is all zeros.
	fresh []reflect.Value
}

type member struct {
	pool *pool
	data []reflect.Value
	// place is where it was last seen in storage.
	place int
}

// needsReset is false of a component with no data, and of the two that Slot.Fill resets more quickly.
func needsReset(component donburi.IComponentType) bool {
	return component.Typ().Size() > 0 && component != donburi.IComponentType(c.Gem) && component != donburi.IComponentType(c.Motion)
}

func (w *pooledWorld) poolOf(components []donburi.IComponentType) *pool {
	for _, p := range w.pools { // most callers pass the same list each time
		if &p.components[0] == &components[0] && len(p.components) == len(components) {
			return p
		}
	}
	if i := slices.IndexFunc(w.pools, func(p *pool) bool { return slices.Equal(p.components, components) }); i >= 0 {
		return w.pools[i]
	}
	p := &pool{components: components, pieces: slices.Contains(components, donburi.IComponentType(c.Gem))}
	for _, component := range components {
		if needsReset(component) {
			p.fresh = append(p.fresh, reflect.NewAt(component.Typ(), component.New()).Elem())
		}
	}
	if !slices.ContainsFunc(p.fresh, func(data reflect.Value) bool { return !data.IsZero() }) {
		p.fresh = nil
	}
	w.pools = append(w.pools, p)
	return p
}

func (w *pooledWorld) Create(components ...donburi.IComponentType) donburi.Entity {
	p := w.poolOf(components)
	if len(p.spare) == 0 {
		return w.add(p)
	}
	spare := p.spare[len(p.spare)-1]
	p.spare = p.spare[:len(p.spare)-1]
	m := &w.members[spare.Id()]
	for i, data := range m.data {
		if p.fresh == nil {
			data.SetZero()
		} else {
			data.Set(p.fresh[i])
		}
	}
	*m.find(spare) = spare.Ready()
	return spare.Ready()
}

func (w *pooledWorld) add(p *pool) donburi.Entity {
	entry := w.Entry(w.World.Create(p.components...))
	for len(w.members) <= int(entry.Id()) {
		w.members = append(w.members, member{})
	}
	p.stored = entry.Archetype()
	m := member{pool: p, place: len(p.stored.Entities()) - 1, data: w.members[entry.Id()].data[:0]}
	for _, component := range p.components {
		if needsReset(component) {
			m.data = append(m.data, c.Value(entry, component))
		}
	}
	w.members[entry.Id()] = m
	return entry.Entity()
}

func (w *pooledWorld) Remove(entity donburi.Entity) {
	if int(entity.Id()) < len(w.members) && entity.IsReady() {
		// The order in storage decides between simultaneous motions, so all but
		// pieces are kept only when there is no order to upset.
		if m := &w.members[entity.Id()]; m.pool != nil && (m.pool.pieces || len(m.pool.stored.Entities()) == 1) {
			if stored := m.find(entity); stored != nil {
				*stored = entity.IncVersion() // which is not ready
				m.pool.spare = append(m.pool.spare, *stored)
				return
			}
		}
	}
	w.World.Remove(entity)
}

// find returns an entity's place in its pool's storage, or nil if it has left it.
func (m *member) find(entity donburi.Entity) *donburi.Entity {
	stored := m.pool.stored.Entities()
	if uint(m.place) >= uint(len(stored)) || stored[m.place] != entity {
		if m.place = slices.Index(stored, entity); m.place < 0 {
			return nil
		}
	}
	return &stored[m.place]
}
