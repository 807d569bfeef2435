package speaker

import "math"

// device is Web Audio, or a mixer that does the same. Times are in seconds, by its own clock.
type device interface {
	now() float64
	// load takes samples in mono, at sound.Rate.
	load(samples []float32) recording
	// newBus returns a silent bus.
	newBus() bus
	// setAwake starts or stops the device, and its clock. Stopped, it costs nothing.
	setAwake(awake bool)
}

// recording is a sound that a device has loaded.
type recording interface {
	// play starts it at once, and schedule at a time, through a bus of the same device.
	play(how voicing)
	schedule(how voicing, at float64, through bus)
}

// bus is a volume that some sounds share.
type bus interface {
	// glide moves the volume two thirds of the way that is left in each lag.
	glide(to, lag float64)
	close()
}

// voicing is how a recording is played. Its speed changes its pitch.
type voicing struct{ gain, pan, speed float64 }

// sides returns the gain of each channel. Their power is the same at any pan,
// and in the middle each has the whole gain.
func (v voicing) sides() (left, right float64) {
	right, left = math.Sincos((v.pan + 1) * math.Pi / 4)
	return math.Sqrt2 * v.gain * left, math.Sqrt2 * v.gain * right
}

func (v voicing) louderSide() float64 {
	left, right := v.sides()
	return max(left, right)
}
