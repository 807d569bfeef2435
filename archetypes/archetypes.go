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
	Round = Declare("round", c.Round, c.Tick, c.Random, c.Progress)
	Board = Declare("board", c.Board, c.Selection)
	Clock = Declare("clock", c.Clock, c.Timer)

	Goal = Declare("goal", c.Goal)
	Gem  = Declare("gem", c.Gem, c.Motion, c.Colored)

	Swap      = Declare("swap", c.Swap, c.Timer, c.Busy)
	Fall      = Declare("fall", c.Fall, c.Timer, c.Busy)
	Clearing  = Declare("clearing", c.Clearing, c.Timer, c.Busy, c.HoldsGravity)
	Destroyer = Declare("destroyer", c.Destroyer, c.Timer, c.Busy, c.HoldsGravity)
	Zapping   = Declare("zapping", c.Zapping, c.Timer, c.Busy, c.HoldsGravity)
	Fuse      = Declare("fuse", c.Fuse, c.Timer, c.Busy, c.HoldsGravity)
)

// The archetypes of one game each.
var (
	Drum    = Declare("drum", c.Drum, c.Level, c.Timer)
	Bar     = Declare("bar", c.Bar, c.Timer)
	Recolor = Declare("recolor", c.Recolor, c.Timer)
	Sink    = Declare("sink", c.Sink, c.Timer)

	Supplies = Declare("supplies", c.Supplies)

	Queue = Declare("queue", c.Queue, c.History)
	Turn  = Declare("turn", c.Turn, c.Timer, c.Busy)

	Minefield = Declare("minefield", c.Minefield)
	Plot      = Declare("plot", c.Plot)
	Search    = Declare("search", c.Search, c.Timer, c.Busy)
)

var all []Archetype

// Declare names a set of components, for Spawn and for the inspector.
func Declare(name string, components ...donburi.IComponentType) Archetype {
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
