//go:build js

package speaker

import (
	"math"
	"slices"
	"syscall/js"
	"time"
	"unsafe"

	"gemfall/assets/sound"
	"gemfall/internal/view/input"
)

// webAudio mixes off the game's thread, so a stalled frame is not heard.
// oto will not do here: it mixes on that thread, and resumes the device only once.
type webAudio struct {
	context js.Value
	ignore  js.Func
	asleep  bool
	// woken is when it was last told to wake, which takes it a moment.
	woken time.Time
	// voices are the last node of each sound, which stays in the graph until it is taken out.
	voices []webVoice
}

type webVoice struct {
	node js.Value
	end  float64
}

// watchPage tells of a hidden tab at once, as that gets no more frames.
func watchPage(tell func(hidden bool)) {
	look := func(js.Value) { tell(js.Global().Get("document").Get("hidden").Bool()) }
	input.Listen("visibilitychange", look)
	look(js.Undefined())
}

func openDevice() device {
	class := js.Global().Get("AudioContext")
	if !class.Truthy() {
		return nil
	}
	w := &webAudio{context: class.New(), ignore: js.FuncOf(func(js.Value, []js.Value) any { return nil }), woken: time.Now()}
	// A browser starts sound only on a gesture, and a phone stops it at each lock or switch of app.
	for _, gesture := range []string{"pointerdown", "pointerup", "touchend", "keydown", "click"} {
		input.Listen(gesture, func(js.Value) {
			if !w.asleep && !w.running() {
				w.setAwake(true)
			}
		})
	}
	return w
}

func (w *webAudio) running() bool { return w.context.Get("state").String() == "running" }

func (w *webAudio) now() float64 { return w.context.Get("currentTime").Float() }

func (w *webAudio) setAwake(awake bool) {
	verb := "suspend"
	if w.asleep = !awake; awake {
		verb, w.woken = "resume", time.Now()
	}
	w.context.Call(verb).Call("catch", w.ignore)
}

func (w *webAudio) load(samples []float32) recording {
	buffer := w.context.Call("createBuffer", 1, max(len(samples), 1), sound.Rate)
	// Go and JavaScript lay floats out alike, and encoding them would take as long as making them.
	data := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(samples))), 4*len(samples))
	js.CopyBytesToJS(js.Global().Get("Uint8Array").New(buffer.Call("getChannelData", 0).Get("buffer")), data)
	return webRecording{w, buffer, float64(len(samples)) / sound.Rate}
}

type webRecording struct {
	*webAudio
	buffer  js.Value
	seconds float64
}

func (r webRecording) play(how voicing) {
	const waking = 300 * time.Millisecond
	if r.running() || time.Since(r.woken) < waking { // kept for later, it would be stale
		r.start(how, r.now(), r.context.Get("destination"))
	}
}

func (r webRecording) schedule(how voicing, at float64, through bus) {
	r.start(how, at, through.(webBus).node)
}

func (r webRecording) start(how voicing, at float64, into js.Value) {
	now := r.now()
	r.voices = slices.DeleteFunc(r.voices, func(v webVoice) bool {
		if v.end < now {
			v.node.Call("disconnect")
		}
		return v.end < now
	})
	source, gain, pan := r.context.Call("createBufferSource"), r.context.Call("createGain"), r.context.Call("createStereoPanner")
	source.Set("buffer", r.buffer)
	source.Get("playbackRate").Set("value", how.speed)
	gain.Get("gain").Set("value", math.Sqrt2*how.gain) // as voicing.sides has it
	pan.Get("pan").Set("value", how.pan)
	source.Call("connect", gain).Call("connect", pan).Call("connect", into)
	source.Call("start", at)
	r.voices = append(r.voices, webVoice{pan, at + r.seconds/how.speed + 1})
}

type webBus struct {
	device *webAudio
	node   js.Value
}

func (w *webAudio) newBus() bus {
	node := w.context.Call("createGain")
	node.Get("gain").Set("value", 0)
	node.Call("connect", w.context.Get("destination"))
	return webBus{w, node}
}

func (b webBus) glide(to, lag float64) {
	b.node.Get("gain").Call("setTargetAtTime", to, b.device.now(), lag)
}

func (b webBus) close() { b.node.Call("disconnect") }
