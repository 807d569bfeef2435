// Package sound synthesises every sound of the game. It needs no device.
package sound

import (
	"math"
	"math/rand/v2"
)

// Rate is the number of samples in a second.
const Rate = 44100

// Effect names a sound.
type Effect uint8

// The sounds.
const (
	Tick Effect = iota
	Swish
	Thud
	Chime
	Shimmer
	Zap
	Boom
	Land
	Second
	Pop
	Fanfare
	Sigh

	// Those of pieces.
	Wood
	Clank
	Crack
	Crumble
	Rustle
	Squelch
	Jingle
	Snap
	Creep
	Fizz
	Crystal
	Whoosh
	Prism
	Slash
	Roar
	Windup
	Choir
	Quake
	Nova

	// Those of the libraries' pieces.
	Launch
	Sizzle
	Flutter
	Crackle
	Salvo
	Swarm
	Rattle
	Gloop
	Plop
	Masonry
	Latch
	Vault
	Post
	Cannon
	China
	Splat
	Alarm
	Chirp
	Clam
	Pearl
	Buzz
	Hatch
	Gift
	Cuckoo
	Unlock
	Acorn
	Burp
	Squeak
	Hammer
	Twang
	Anvil

	effects // how many there are
)

// Clip is an effect, raised by some steps of the scale if it has a pitch.
type Clip struct {
	Effect Effect
	Step   int
	// Recording, if set, is heard in the effect's place.
	Recording *Recording
}

// MaxStep is the highest step.
const MaxStep = 10

// note returns the frequency of a step of a pentatonic scale from C5, in which
// any notes that overlap agree.
func note(step int) float64 {
	octave := math.Floor(float64(step) / 5)
	return 523.25 * math.Exp2(octave+[...]float64{0, 2, 4, 7, 9}[step-5*int(octave)]/12)
}

// Samples returns the clip in mono, from -1 to 1.
func (c Clip) Samples() []float32 {
	if c.Recording != nil {
		return c.Recording.raised(c.Step)
	}
	var m mix
	switch c.Effect {
	case Tick:
		m.glide(0.05, 1500, 1150, 0.16)
	case Swish:
		m.noise(0.17, 0.04, 0.3, 0.22, true)
	case Thud:
		m.glide(0.17, 190, 85, 0.5)
	case Chime:
		m.bell(0, 0.7, note(c.Step), 0.24)
		m.bell(0.055, 0.7, note(c.Step+2), 0.17)
		m.noise(0.06, 0.9, 0.6, 0.06, false)
	case Shimmer:
		for n := range 6 {
			m.bell(0.04*float64(n), 0.4, note(5+n), 0.09)
		}
	case Zap:
		m.glide(0.3, 2300, 170, 0.17)
		m.glide(0.3, 3100, 260, 0.08)
		m.noise(0.28, 0.7, 0.1, 0.12, false)
	case Boom:
		m.glide(0.55, 135, 36, 0.6)
		m.noise(0.7, 0.2, 0.008, 0.7, false)
	case Land:
		m.glide(0.045, 720, 420, 0.11)
	case Second:
		m.bell(0, 0.12, note(4), 0.2)
	case Pop:
		m.glide(0.09, note(c.Step)*0.6, note(c.Step)*1.3, 0.2)
	case Fanfare:
		for n, step := range []int{-2, 0, 2, 3, 5, 7} {
			m.bell(0.09*float64(n), 0.6+0.15*float64(n), note(step), 0.17)
		}
	case Sigh:
		for n, step := range []int{2, 0, -1, -3, -6} {
			m.bell(0.14*float64(n), 0.9, note(step), 0.17)
		}
	default:
		m.piece(c.Effect)
	}
	return m
}

// mix is samples that voices are added to.
type mix []float32

// voice adds a wave, given as a function of its progress, with a quick attack
// and a decay to silence, so that it cannot click.
func (m *mix) voice(start, length, gain float64, wave func(t float64) float64) {
	const attack = 0.003 * Rate
	first, n := int(start*Rate), int(length*Rate)
	*m = append(*m, make(mix, max(first+n-len(*m), 0))...)
	for i := range n {
		t := float64(i) / float64(n)
		(*m)[first+i] += float32(gain * wave(t) * min(float64(i)/attack, 1) * (1 - t) * (1 - t))
	}
}

// bell is a struck glass: its higher partials die first.
func (m *mix) bell(start, length, pitch, gain float64) {
	m.voice(start, length, gain, func(t float64) float64 {
		phase := 2 * math.Pi * pitch * t * length
		return (math.Sin(phase) + (0.4*math.Sin(2*phase)+0.2*(1-t)*math.Sin(4.2*phase))*(1-t)*(1-t)) * (1 - t)
	})
}

// glide is a tone that slides between two pitches.
func (m *mix) glide(length, from, to, gain float64) { m.slide(0, length, from, to, gain) }

// slide is a glide that starts late.
func (m *mix) slide(start, length, from, to, gain float64) {
	phase, pitch, rise := 0.0, from, growth(from, to, length)
	m.voice(start, length, gain, func(float64) float64 {
		phase, pitch = phase+2*math.Pi*pitch/Rate, pitch*rise
		return math.Sin(phase)
	})
}

// growth returns the factor, for each sample, that takes one value to another in some seconds.
func growth(from, to, length float64) float64 { return math.Pow(to/from, 1/(length*Rate)) }

// noise is hiss through a filter that opens or closes; 1 is fully open.
func (m *mix) noise(length, from, to, gain float64, swell bool) {
	random, level, open, rise := rand.New(rand.NewPCG(1, 1)), 0.0, from, growth(from, to, length)
	m.voice(0, length, gain, func(t float64) float64 {
		level, open = level+(2*random.Float64()-1-level)*open, open*rise
		if swell {
			return level * 6 * t
		}
		return level
	})
}
