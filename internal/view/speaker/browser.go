//go:build js

package speaker

import (
	"encoding/binary"
	"syscall/js"

	"gemfall/assets/sound"
	"gemfall/internal/view/input"
)

// serve hands whole clips to Web Audio, which mixes them off the game's thread.
// oto will not do here: it resumes the device only once, and two gestures
// before that is done make it call a function that it has released.
func serve(requests <-chan request) {
	class := js.Global().Get("AudioContext")
	if !class.Truthy() {
		return
	}
	device := class.New()
	running := func() bool { return device.Get("state").String() == "running" }
	// A browser starts sound only on a gesture, and a phone stops it at each lock or switch of app.
	ignore := js.FuncOf(func(js.Value, []js.Value) any { return nil })
	for _, gesture := range []string{"pointerdown", "pointerup", "touchend", "keydown"} {
		input.Listen(gesture, func(js.Value) {
			if !running() {
				device.Call("resume").Call("catch", ignore)
			}
		})
	}

	made, voices := map[sound.Clip]js.Value{}, 0
	ended := js.FuncOf(func(js.Value, []js.Value) any {
		voices--
		return nil
	})
	for next := range requests {
		if !running() || voices == maxVoices { // kept for later, it would be stale
			continue
		}
		if _, ok := made[next.clip]; !ok {
			made[next.clip] = buffer(device, next.clip.Samples())
		}
		voice, volume := device.Call("createBufferSource"), device.Call("createGain")
		volume.Get("gain").Set("value", next.volume)
		voice.Set("buffer", made[next.clip])
		voice.Set("onended", ended)
		voice.Call("connect", volume).Call("connect", device.Get("destination"))
		voice.Call("start")
		voices++
	}
}

func buffer(device js.Value, samples []float32) js.Value {
	data, _ := binary.Append(nil, binary.LittleEndian, samples) // floats always encode
	mono := device.Call("createBuffer", 1, max(len(samples), 1), sound.Rate)
	js.CopyBytesToJS(js.Global().Get("Uint8Array").New(mono.Call("getChannelData", 0).Get("buffer")), data)
	return mono
}
