//go:build !js

package speaker

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"gemfall/assets/sound"
)

// frameSize is the bytes of a sample for each side.
const frameSize = 8

// mixer is a device that is read as a stream. Its clock is how much has been read.
type mixer struct {
	// direct takes the sounds that play at once, past the stream's buffer.
	direct func(*voice)

	mutex     sync.Mutex
	frames    int
	buses     []*mixerBus
	sum, part [][2]float32
}

// voice is a recording in play.
type voice struct {
	samples []float32
	// start is its first frame. Each frame moves its place in the samples by a step.
	start       int
	place, step float64
	left, right float32
}

// addTo adds the voice to some frames, and reports whether it has ended.
func (v *voice) addTo(frames [][2]float32, first int) (ended bool) {
	for n := max(v.start-first, 0); n < len(frames); n++ {
		i := int(v.place)
		if i+1 >= len(v.samples) {
			return true
		}
		sample := v.samples[i] + (v.samples[i+1]-v.samples[i])*float32(v.place-float64(i))
		frames[n][0] += sample * v.left
		frames[n][1] += sample * v.right
		v.place += v.step
	}
	return false
}

func encode(data []byte, frames [][2]float32) int {
	for n, frame := range frames {
		binary.LittleEndian.PutUint32(data[n*frameSize:], math.Float32bits(frame[0]))
		binary.LittleEndian.PutUint32(data[n*frameSize+4:], math.Float32bits(frame[1]))
	}
	return len(frames) * frameSize
}

func silence(frames [][2]float32, n int) [][2]float32 {
	frames = slices.Grow(frames[:0], n)[:n]
	clear(frames)
	return frames
}

// mix returns the next frames, which hold until the next call.
func (m *mixer) mix(count int) [][2]float32 {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.sum = silence(m.sum, count)
	for _, b := range m.buses {
		m.part = silence(m.part, count)
		b.voices = slices.DeleteFunc(b.voices, func(v *voice) bool { return v.addTo(m.part, m.frames) })
		for n, frame := range m.part {
			b.volume += (b.target - b.volume) * b.pace
			m.sum[n][0] += frame[0] * float32(b.volume)
			m.sum[n][1] += frame[1] * float32(b.volume)
		}
		if b.target == 0 && b.volume < 1e-6 { // ever smaller numbers get slow
			b.volume = 0
		}
	}
	m.frames += count
	return m.sum
}

func (m *mixer) Read(data []byte) (int, error) { return encode(data, m.mix(len(data)/frameSize)), nil }

func (m *mixer) now() float64 {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return float64(m.frames) / sound.Rate
}

func (m *mixer) load(samples []float32) recording {
	return mixerRecording{m, samples}
}

type mixerRecording struct {
	*mixer
	samples []float32
}

func (r mixerRecording) voice(how voicing, at float64) *voice {
	left, right := how.sides()
	return &voice{samples: r.samples, start: int(at * sound.Rate), step: how.speed, left: float32(left), right: float32(right)}
}

func (r mixerRecording) play(how voicing) { r.direct(r.voice(how, 0)) }

func (r mixerRecording) schedule(how voicing, at float64, through bus) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	b := through.(*mixerBus)
	b.voices = append(b.voices, r.voice(how, at))
}

type mixerBus struct {
	mixer  *mixer
	voices []*voice
	// Each frame takes the volume a pace, a share of the way, to its target.
	volume, target, pace float64
}

func (m *mixer) newBus() bus {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	b := &mixerBus{mixer: m}
	m.buses = append(m.buses, b)
	return b
}

func (b *mixerBus) glide(to, lag float64) {
	b.mixer.mutex.Lock()
	defer b.mixer.mutex.Unlock()
	b.target, b.pace = to, 1/(lag*sound.Rate)
}

func (b *mixerBus) close() {
	m := b.mixer
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.buses = slices.DeleteFunc(m.buses, func(other *mixerBus) bool { return other == b })
}
