package shell

import "gemfall/internal/view/anim"

// How long idle motions go on, in seconds, and how long they then take to settle.
const afterInput, afterEvent, settling = 7, 2.5, 1

// Clock is the app's time, and knows when there is nothing to do.
type Clock struct {
	// Seconds counts from the launch. IdleSeconds counts only while idle motions go on.
	Seconds, IdleSeconds float64

	livelyUntil float64
	// busyUntil is the earliest that a nap may start, and drawn when a frame last changed.
	busyUntil, drawn float64
}

// Pass moves time on.
func (t *Clock) Pass(seconds float64) {
	t.Seconds += seconds
	t.IdleSeconds += seconds * float64(t.Liveliness())
}

// Touched keeps idle motions going after the player has done something.
func (t *Clock) Touched() { t.keepLively(afterInput) }

// Stir is Touched for something that has happened by itself.
func (t *Clock) Stir() { t.keepLively(afterEvent) }

func (t *Clock) keepLively(seconds float64) {
	const longestPress = 1.5
	t.livelyUntil, t.busyUntil = max(t.livelyUntil, t.Seconds+seconds), t.Seconds+longestPress
}

// Liveliness falls from 1 to 0 when nothing has happened for a while, and idle motions slow with it.
func (t *Clock) Liveliness() float32 { return 1 - anim.Part(t.Seconds-t.livelyUntil, settling) }

// Unwatched reports whether even a slow reader would have touched something by now.
func (t *Clock) Unwatched() bool {
	const reading = 23 // seconds, after the idle motions
	return t.Seconds > t.livelyUntil+reading
}

// NoteFrame takes a frame that has changed. One alone, as for a clock's second,
// is no animation.
func (t *Clock) NoteFrame() {
	const apart = 0.4 // seconds; longer than a nap
	if t.Seconds-t.drawn < apart {
		t.busyUntil = max(t.busyUntil, t.Seconds+apart)
	}
	t.drawn = t.Seconds
}

// MayNap reports whether nothing moves.
func (t *Clock) MayNap() bool { return t.Seconds >= t.busyUntil }
