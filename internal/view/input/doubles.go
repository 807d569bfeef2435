package input

import "time"

// A click that comes this soon and this near after another is its double. A
// key is pressed twice on purpose more often, so its time is shorter.
const (
	doubleClick, doubleKey = 400 * time.Millisecond, 250 * time.Millisecond
	doubleReach            = 24 // points
)

// Doubles finds double clicks, and doubled presses of Enter or Space.
type Doubles struct {
	// first is the latest press that was no double. Time runs from it, so
	// steady tapping in one place still gets through.
	first  Event
	repeat bool
}

// Mark sets an event's Repeat. A point is that many pixels.
func (d *Doubles) Mark(e *Event, density float32) {
	switch e.Kind {
	case Down, Press:
		first, within := d.first, doubleClick
		if e.Kind == Press {
			within = doubleKey
		}
		same := e.Kind == first.Kind && e.Key == first.Key && e.Secondary == first.Secondary && e.Middle == first.Middle && e.Pad == first.Pad
		d.repeat = same && (e.Kind == Down || e.Acts()) && e.Time > 0 && e.Time-first.Time < within &&
			e.At.Sub(first.At).Len() < doubleReach*density
		if e.Repeat = d.repeat; !d.repeat {
			d.first = *e
		}
	case Up:
		e.Repeat = d.repeat
	}
}
