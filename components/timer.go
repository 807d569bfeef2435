package components

import (
	"math"

	"github.com/yohamta/donburi"
)

// Never is the due tick of a timer that has nothing to wait for.
const Never = math.MaxInt32

// TimerData says when its entity began, and on which tick it next acts.
// Systems act only on a command or a due timer, so a run without a window can
// jump from one due tick to the next.
type TimerData struct{ Start, Due int }

var (
	// Timer is on every entity that acts as time passes.
	Timer = donburi.NewComponentType[TimerData]().SetName("Timer")
	// Busy marks an entity that keeps the board from resting.
	Busy = tag("Busy")
	// HoldsGravity marks an entity that gravity waits for.
	HoldsGravity = tag("HoldsGravity")
	// Clock marks the round's countdown.
	Clock = tag("Clock")
	// Clearing marks the time that destroyed gems take to vanish.
	Clearing = tag("Clearing")
)

// tag is donburi.NewTag without the copy of its name that each entity would get.
func tag(name string) *donburi.ComponentType[donburi.Tag] {
	return donburi.NewComponentType[donburi.Tag]().SetName(name)
}
