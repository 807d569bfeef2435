// Package speaker plays sounds on the machine's device, or not at all if it
// has none. Ebitengine's own audio would stop the game instead.
package speaker

import "gemfall/assets/sound"

// maxVoices is how many sounds play at once.
const maxVoices = 12

type request struct {
	clip   sound.Clip
	volume float64
}

// Open returns a function that plays a clip at a volume from 0 to 1. It never
// waits: the device is opened, and clips are made, on another goroutine.
func Open() func(sound.Clip, float64) {
	requests := make(chan request, maxVoices)
	go serve(requests)
	return func(clip sound.Clip, volume float64) {
		select {
		case requests <- request{clip, volume}:
		default:
		}
	}
}
