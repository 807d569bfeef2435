package scenes

import (
	"time"

	"gemfall/internal/view/anim"
)

// How long idle motions go on, in seconds, and how long they then take to settle.
const afterInput, afterEvent, settling = 7, 2.5, 1

// rest knows when there is nothing to do. Its times are the app's clock.
type rest struct {
	livelyUntil float64
	// busyUntil is the earliest that a nap may start, and drawn when a frame last changed.
	busyUntil, drawn float64
	// idleClock counts the seconds of idle motion, and so stops with it.
	idleClock float64
}

// stir keeps idle motions going for some seconds, and puts off the next nap.
func (a *App) stir(seconds float64) {
	const longestPress = 1.5
	a.rest.livelyUntil, a.rest.busyUntil = max(a.rest.livelyUntil, a.clock+seconds), a.clock+longestPress
}

func (a *App) liveliness() float32 { return 1 - anim.Part(a.clock-a.rest.livelyUntil, settling) }

// unwatched reports whether even a slow reader would have touched something by now.
func (a *App) unwatched() bool {
	const reading = 23 // seconds, after the idle motions
	return a.clock > a.rest.livelyUntil+reading
}

// noteFrame takes a frame that has changed. One alone, as for a clock's second,
// is no animation.
func (r *rest) noteFrame(now float64) {
	const apart = 0.4 // seconds; longer than a nap
	if now-r.drawn < apart {
		r.busyUntil = max(r.busyUntil, now+apart)
	}
	r.drawn = now
}

// Nap returns how long the app can go without a Step or a Draw, unless there is
// input. It is 0 while anything moves.
func (a *App) Nap() time.Duration {
	top := a.top()
	switch {
	case a.clock < a.rest.busyUntil:
		return 0
	case top.play != nil && top.play.Timed():
		// Ebitengine shows a changed frame four times over, if it is given the frames.
		return time.Duration(top.play.UntilClockTurns()*float64(time.Second)) + 10*time.Millisecond
	}
	return time.Second / 4 // for a changed file, or another copy's move
}
