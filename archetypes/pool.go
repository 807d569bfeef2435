package archetypes

import (
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	c "gemfall/components"
)

// Pool is a world with spare entities under its Create and Remove, as donburi
// makes each component of a new entity by reflection. A removed piece or motion
// stays in storage without its ready bit, and comes back as a new entity.
//
// Valid, Iter and Each pass over it, but First, Count and Len do not. So this
// is only for a world that nobody looks into, such as a bot's.
type Pool struct {
	donburi.World
	bins []*bin
	// lists has the address of each bin's components, as most callers pass the same list each time.
	lists []*donburi.IComponentType
	// members is by entity id.
	members []*member
	// piece is the latest that Fill made, and pieceBin its bin. Mostly the next is the same.
	piece    *c.Form
	pieceBin *bin
	idle     ArchetypeSet
}

// Pooled puts a Pool over a world.
func Pooled(w donburi.World) *Pool { return &Pool{World: w} }

// ArchetypeSet has a bit for each of a world's archetypes, by its place in their list. The last bit stands for all from there on.
type ArchetypeSet uint64

const lastBit = 63

// SetOf returns the set of the archetype at a place in a world's list.
func SetOf(place int) ArchetypeSet { return 1 << min(place, lastBit) }

// Idle returns archetypes that hold only spare entities. It has none of pieces, as one
// may change its components unseen. Of a nil Pool it is empty.
func (w *Pool) Idle() ArchetypeSet {
	if w == nil {
		return 0
	}
	return w.idle
}

// bin is the spare entities of one archetype.
type bin struct {
	components []donburi.IComponentType
	// stored holds only that archetype, whose type donburi does not export.
	stored donburi.StorageAccessor
	// set is that archetype alone, or empty if it is not one that Idle reports.
	set ArchetypeSet
	// pieces says that its entities are pieces, and spare then lists the spare ones.
	pieces bool
	spare  []*member
	// fresh is the defaults, or nil if a new entity is all zeros.
	fresh []reflect.Value
}

type member struct {
	// entity is what storage holds for it, which is not ready while it is spare.
	entity donburi.Entity
	bin    *bin
	data   []reflect.Value
	// place is where it was last seen in storage.
	place int
	// slot is a piece's, from its last life.
	slot c.Slot
}

// needsReset is false of a component with no data, and of the two that a Slot resets more quickly.
func needsReset(component donburi.IComponentType) bool {
	isTag := component.Typ().Size() == 0 || component.Typ() == reflect.TypeFor[donburi.Tag]()
	return !isTag && component != donburi.IComponentType(c.Gem) && component != donburi.IComponentType(c.Motion)
}

func (w *Pool) binOf(components []donburi.IComponentType) *bin {
	if i := slices.Index(w.lists, &components[0]); i >= 0 && len(w.bins[i].components) == len(components) {
		return w.bins[i]
	}
	if i := slices.IndexFunc(w.bins, func(b *bin) bool { return slices.Equal(b.components, components) }); i >= 0 {
		return w.bins[i]
	}
	b := &bin{components: components, pieces: slices.Contains(components, donburi.IComponentType(c.Gem))}
	for _, component := range components {
		if needsReset(component) {
			b.fresh = append(b.fresh, reflect.NewAt(component.Typ(), component.New()).Elem())
		}
	}
	if !slices.ContainsFunc(b.fresh, func(data reflect.Value) bool { return !data.IsZero() }) {
		b.fresh = nil
	}
	w.bins, w.lists = append(w.bins, b), append(w.lists, &components[0])
	return b
}

// Create brings back a spare entity, if there is one with those components.
func (w *Pool) Create(components ...donburi.IComponentType) donburi.Entity {
	b := w.binOf(components)
	w.idle &^= b.set
	return w.take(b).entity
}

// Fill puts a new piece in a slot. It remembers where a spare one's data is, and so is quicker than Slot.Fill.
func (w *Pool) Fill(slot *c.Slot, piece *c.Form) {
	if piece != w.piece {
		w.piece, w.pieceBin = piece, w.binOf(piece.Layout())
	}
	if m := w.take(w.pieceBin); m.slot.Gem != nil {
		slot.Refill(&m.slot, m.entity, piece)
	} else {
		slot.Fill(w.Entry(m.entity), piece)
		m.slot = *slot
	}
}

func (w *Pool) take(b *bin) *member {
	var m *member
	if last := len(b.spare) - 1; last >= 0 {
		m, b.spare = b.spare[last], b.spare[:last]
	} else if m = w.spareAtEnd(b); m == nil {
		return w.add(b)
	}
	b.become(m, m.entity.Ready())
	for i, data := range m.data {
		if b.fresh == nil {
			data.SetZero()
		} else {
			data.Set(b.fresh[i])
		}
	}
	return m
}

// spareAtEnd returns the first spare entity that comes after all those in use, or nil. The order in storage
// decides between simultaneous motions, so a new one must come last, as it would with no pool.
func (w *Pool) spareAtEnd(b *bin) (m *member) {
	if len(b.stored.Archetypes) == 0 {
		return nil
	}
	stored := b.entities()
	for n := len(stored) - 1; n >= 0 && !stored[n].IsReady(); n-- {
		m = w.members[stored[n].Id()]
	}
	return m
}

func (w *Pool) add(b *bin) *member {
	entry := w.Entry(w.World.Create(b.components...))
	for len(w.members) <= int(entry.Id()) {
		w.members = append(w.members, &member{})
	}
	if len(b.stored.Archetypes) == 0 {
		b.stored.Archetypes = append(b.stored.Archetypes, entry.Archetype())
		if !b.pieces {
			b.set = SetOf(slices.Index(w.Archetypes(), entry.Archetype())) &^ SetOf(lastBit)
		}
	}
	m := w.members[entry.Id()]
	*m = member{entity: entry.Entity(), bin: b, place: entry.Archetype().Count() - 1, data: m.data[:0]}
	for _, component := range b.components {
		if needsReset(component) {
			m.data = append(m.data, c.Value(entry, component))
		}
	}
	return m
}

// Remove keeps the entity as a spare, if it can.
func (w *Pool) Remove(entity donburi.Entity) {
	if id := int(entity.Id()); id < len(w.members) && entity.IsReady() && w.members[id].entity == entity {
		m := w.members[id]
		if b := m.bin; b.pieces && b.become(m, entity.IncVersion()) {
			b.spare = append(b.spare, m)
			return
		} else if !b.pieces && w.keepInOrder(m) {
			return
		}
	}
	w.World.Remove(entity)
}

// keepInOrder makes an entity spare if that leaves the others in the order that removing it would.
// Donburi fills its place with the last one, so that is so only among two.
func (w *Pool) keepInOrder(m *member) bool {
	const longest = 4 // so that spares cannot pile up ahead of those in use
	b, inUse := m.bin, 0
	if stored := b.entities(); len(stored) <= longest {
		for _, entity := range stored {
			if entity.IsReady() {
				inUse++
			}
		}
		if inUse <= 2 && b.become(m, m.entity.IncVersion()) {
			if inUse == 1 {
				w.idle |= b.set
			}
			return true
		}
	}
	for spare := w.spareAtEnd(b); spare != nil; spare = w.spareAtEnd(b) { // or one of these would fill its place
		b.become(spare, spare.entity.Ready())
		w.World.Remove(spare.entity)
	}
	return false
}

func (b *bin) entities() []donburi.Entity { return b.stored.Archetypes[0].Entities() }

// become gives a member another entity in storage. It reports false if the member has left the bin's archetype.
func (b *bin) become(m *member, entity donburi.Entity) bool {
	stored := b.entities()
	if uint(m.place) >= uint(len(stored)) || stored[m.place] != m.entity {
		if m.place = slices.Index(stored, m.entity); m.place < 0 {
			return false
		}
	}
	stored[m.place], m.entity = entity, entity
	return true
}
