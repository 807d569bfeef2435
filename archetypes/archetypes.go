// Package archetypes says which components make each kind of entity: the
// fixed kinds here, and in a Catalog the pieces that a tuning declares.
package archetypes

import (
	"slices"
	"sync"

	"github.com/yohamta/donburi"

	c "gemfall/components"
)

// Archetype is a named set of components.
type Archetype struct {
	Name       string
	components []donburi.IComponentType
}

// The archetypes that the games share.
var (
	Round = declare("round", c.Round, c.Tick, c.Random, c.Progress)
	Board = declare("board", c.Board, c.Selection)
	Clock = declare("clock", c.Clock, c.Timer)

	Goal = declare("goal", c.Goal)
	Gem  = declare("gem", c.Gem, c.Motion, c.Colored)

	Swap      = declare("swap", c.Swap, c.Timer, c.Busy)
	Fall      = declare("fall", c.Fall, c.Timer, c.Busy)
	Clearing  = declare("clearing", c.Clearing, c.Timer, c.Busy, c.HoldsGravity)
	Destroyer = declare("destroyer", c.Destroyer, c.Timer, c.Busy, c.HoldsGravity)
	Zapping   = declare("zapping", c.Zapping, c.Timer, c.Busy, c.HoldsGravity)
	Fuse      = declare("fuse", c.Fuse, c.Timer, c.Busy, c.HoldsGravity)
)

// The archetypes of one game each.
var (
	Drum    = declare("drum", c.Drum, c.Level, c.Timer)
	Bar     = declare("bar", c.Bar, c.Timer)
	Recolor = declare("recolor", c.Recolor, c.Timer)
	Sink    = declare("sink", c.Sink, c.Timer)

	Supplies = declare("supplies", c.Supplies)

	Queue = declare("queue", c.Queue, c.History)
	Turn  = declare("turn", c.Turn, c.Timer, c.Busy)

	Minefield = declare("minefield", c.Minefield)
	Plot      = declare("plot", c.Plot)
	Search    = declare("search", c.Search, c.Timer, c.Busy)
)

var all []Archetype

func declare(name string, components ...donburi.IComponentType) Archetype {
	all = append(all, Archetype{name, components})
	return all[len(all)-1]
}

// worldLock guards the counter that donburi.NewWorld bumps.
var worldLock sync.Mutex

// NewWorld is donburi.NewWorld, made safe for any goroutine.
func NewWorld() donburi.World {
	worldLock.Lock()
	defer worldLock.Unlock()
	return donburi.NewWorld()
}

// Spawn adds an entity of this archetype to the world.
func (a Archetype) Spawn(w donburi.World) *donburi.Entry {
	return w.Entry(w.Create(a.components...))
}

// Of returns the archetype that has exactly these components, if any.
func Of(components []donburi.IComponentType) (Archetype, bool) {
	for _, a := range all {
		if slices.Equal(a.components, components) {
			return a, true
		}
	}
	return Archetype{}, false
}
