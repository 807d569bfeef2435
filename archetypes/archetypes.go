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
	Tool = Declare("tool", c.Tool)

	Swap      = Declare("swap", c.Swap, c.Timer, c.Busy)
	Fall      = Declare("fall", c.Fall, c.Timer, c.Busy)
	Clearing  = Declare("clearing", c.Clearing, c.Timer, c.Busy, c.HoldsGravity)
	Destroyer = Declare("destroyer", c.Destroyer, c.Timer, c.Busy, c.HoldsGravity)
	Zapping   = Declare("zapping", c.Zapping, c.Timer, c.Busy, c.HoldsGravity)
	Fuse      = Declare("fuse", c.Fuse, c.Timer, c.Busy, c.HoldsGravity)
	Seeker    = Declare("seeker", c.Seeker, c.Timer, c.Busy, c.HoldsGravity)
	Turn      = Declare("turn", c.Fall, c.Timer, c.Busy, c.HoldsGravity)
	Alarm     = Declare("alarm", c.Alarm, c.Timer, c.Busy)

	WaitingSeeker = Declare("waiting seeker", c.Seeker, c.Waiting, c.Busy, c.HoldsGravity)
	Placing       = Declare("placing", c.Placing, c.Waiting, c.Busy, c.HoldsGravity)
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
func (a Archetype) Spawn(w donburi.World) *donburi.Entry { return w.Entry(a.Create(w)) }

// Create is Spawn for a caller that will find the entry itself.
func (a Archetype) Create(w donburi.World) donburi.Entity { return w.Create(a.components...) }

// Of returns the archetype that has exactly these components, if any.
func Of(components []donburi.IComponentType) (Archetype, bool) {
	for _, a := range all {
		if slices.Equal(a.components, components) {
			return a, true
		}
	}
	return Archetype{}, false
}
