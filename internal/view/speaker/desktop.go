//go:build !js

package speaker

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/ebitengine/oto/v3"

	"gemfall/assets/sound"
)

// hush keeps the platform's sound library from printing.
var hush = func() {}

func serve(requests <-chan request) {
	next := <-requests // a muted game never touches the device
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
