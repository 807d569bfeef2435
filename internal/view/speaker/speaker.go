// Package speaker plays sounds on the machine's device, or not at all if it
// has none. Ebitengine's own audio would stop the game instead.
package speaker

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"

	"github.com/ebitengine/oto/v3"

	"gemfall/assets/sound"
)

// maxVoices is how many sounds play at once.
const maxVoices = 12

// hush keeps the platform's sound library from printing.
var hush = func() {}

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

func serve(requests <-chan request) {
	// A muted game never touches the device. But a browser allows sound only
	// from a gesture on, and oto must be there to see it.
	var next request
	if runtime.GOOS != "js" {
		next = <-requests
	}
	hush()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sound.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE})
	if err != nil {
		return
	}
	<-ready
	for len(requests) > 0 { // these are stale by now
		next = <-requests
	}
	made := map[sound.Clip][]byte{}
	var voices []*oto.Player
	for ; device.Err() == nil; next = <-requests {
		if made[next.clip] == nil {
			made[next.clip] = stereo(next.clip.Samples())
		}
		if voices = slices.DeleteFunc(voices, func(p *oto.Player) bool { return !p.IsPlaying() }); len(voices) < maxVoices {
			player := device.NewPlayer(bytes.NewReader(made[next.clip]))
			player.SetVolume(next.volume)
			player.Play()
			voices = append(voices, player)
		}
	}
}

func stereo(samples []float32) []byte {
	both := make([]float32, 0, 2*len(samples))
	for _, sample := range samples {
		both = append(both, sample, sample)
	}
	data, _ := binary.Append(nil, binary.LittleEndian, both) // floats always encode
	return data
}
