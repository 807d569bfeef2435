package music

import (
	"math"

	"gemfall/assets/sound"
)

// highest is the frequency above which a partial is left out.
const highest = 5000

// Tone is one pitch of one instrument.
type Tone struct {
	instrument *instrument
	// pitch is as in MIDI: 60 is middle C.
	pitch int
	// bar is the seconds in a bar, for an instrument that is held through one.
	bar float64
}

// instrument is sine waves that start together, and die away each in its own time.
type instrument struct {
	// attack and length are in seconds or, if it is held, in bars.
	attack, length float64
	held           bool
	partials       []partial
}

// partial is at a multiple of the pitch, and falls to a third in decay seconds.
// Two that are a little out of tune beat slowly, which sounds like a room.
type partial struct{ ratio, gain, decay float64 }

var (
	pad = &instrument{0.4, 1.55, true, []partial{
		{1, 0.62, 30}, {1.0031, 0.2, 30}, {2, 0.2, 12}, {1.9952, 0.11, 12}, {3.004, 0.08, 8}, {3.994, 0.035, 6},
	}}
	bass    = &instrument{0.03, 3.6, false, []partial{{1, 0.8, 1.5}, {2, 0.4, 1}, {3, 0.14, 0.6}, {4, 0.05, 0.4}}}
	pulse   = &instrument{0.006, 0.45, false, []partial{{1, 0.8, 0.11}, {2, 0.55, 0.08}, {3, 0.3, 0.05}, {4, 0.18, 0.04}}}
	piano   = struck(0.008, 3.4, partial{1, 0.72, 0.95}, partial{2, 0.26, 0.6}, partial{3.003, 0.09, 0.35}, partial{4.008, 0.05, 0.2})
	harp    = struck(0.005, 2.8, partial{1, 0.75, 0.7}, partial{2, 0.34, 0.35}, partial{3, 0.16, 0.2}, partial{4, 0.07, 0.12}, partial{5, 0.04, 0.08})
	celesta = struck(0.005, 2.8, partial{1, 0.85, 0.7}, partial{2, 0.08, 0.4}, partial{4, 0.14, 0.14})
	kalimba = struck(0.005, 2.4, partial{1, 1, 0.5}, partial{3, 0.07, 0.15}, partial{5.9, 0.1, 0.035})
	marimba = struck(0.005, 1.4, partial{1, 1.25, 0.26}, partial{4, 0.26, 0.06})
	glass   = struck(0.05, 4, partial{1, 0.62, 1.3}, partial{2.002, 0.14, 1}, partial{3, 0.04, 0.7})
	flute   = struck(0.11, 2.2, partial{1, 0.85, 0.75}, partial{2, 0.2, 0.6}, partial{3, 0.1, 0.5}, partial{4, 0.02, 0.4})
)

// struck returns an instrument that rings on softly, as in a hall.
func struck(attack, length float64, partials ...partial) *instrument {
	return &instrument{attack, length, false, append(partials, partial{1.0035, 0.08, length / 2}, partial{0.9974, 0.06, length / 2})}
}

// Samples returns the tone in mono. It starts and ends in silence, so it cannot click.
func (t Tone) Samples() []float32 {
	attack, length := t.instrument.attack*sound.Rate, t.instrument.length*sound.Rate
	if t.instrument.held {
		attack, length = attack*t.bar, length*t.bar
	}
	samples := make([]float32, int(length))
	for _, p := range t.instrument.partials {
		if frequency := 440 * math.Exp2(float64(t.pitch-69)/12) * p.ratio; frequency < highest {
			ring(samples, frequency, p)
		}
	}
	ease := func(x float64) float32 { return float32(x * x * (3 - 2*x)) }
	for i := range int(attack) {
		samples[i] *= ease(float64(i) / attack)
	}
	for i, release := 0, 0.45*length; i < int(release); i++ {
		samples[len(samples)-1-i] *= ease(float64(i) / release)
	}
	return samples
}

// ring adds a dying sine wave. Each sample follows from the two before it,
// which is many times cheaper than a sine.
func ring(samples []float32, frequency float64, p partial) {
	const inaudible = 11 // decays
	turn, keep := 2*math.Pi*frequency/sound.Rate, math.Exp(-1/(p.decay*sound.Rate))
	a, b := 2*keep*math.Cos(turn), keep*keep
	now, next := 0.0, p.gain*keep*math.Sin(turn)
	for i := range min(len(samples), int(inaudible*p.decay*sound.Rate)) {
		samples[i] += float32(now)
		now, next = next, a*next-b*now
	}
}
