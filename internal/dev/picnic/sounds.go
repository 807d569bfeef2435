package main

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

const rate = 16000

// note is a voice that starts at a time, at a pitch in semitones from A4.
type note struct {
	start, length, pitch float64
	voice                func(turns, seconds float64) float64
}

// marimba has the wooden knock of a partial two octaves up, which dies at once.
func marimba(turns, seconds float64) float64 {
	return math.Sin(2*math.Pi*turns) + 0.5*math.Sin(8*math.Pi*turns)*math.Exp(-45*seconds)
}

func bubble(turns, seconds float64) float64 { return 0.8 * math.Sin(2*math.Pi*turns*(1+9*seconds)) }

func buzz(turns, seconds float64) float64 {
	return 0.6 * math.Tanh(3*math.Sin(2*math.Pi*turns*(1+0.4*seconds)+1.5*math.Sin(150*seconds)))
}

func crunch(turns, seconds float64) float64 {
	return (2*rand.New(rand.NewPCG(uint64(turns*8), 1)).Float64() - 1) * math.Abs(math.Cos(60*seconds))
}

func run(gap, length float64, pitches ...float64) (notes []note) {
	for n, pitch := range pitches {
		notes = append(notes, note{gap * float64(n), length, pitch, marimba})
	}
	return notes
}

var tunes = map[string][]note{
	"knock":  run(0, 0.07, 10),
	"bubble": {{0, 0.12, -5, bubble}},
	"match":  run(0.06, 0.3, -2, 3),
	"bonus":  run(0.045, 0.25, 3, 7, 10, 15),
	"crunch": {{0, 0.22, 3, crunch}},
	"buzz":   {{0, 0.5, -14, buzz}},
	"win":    run(0.11, 0.45, 3, 7, 10, 7, 10, 15),
	"lose":   run(0.18, 0.45, 3, 0, -2, -9),
}

// wav returns some notes as 16-bit mono.
func wav(notes []note) []byte {
	last := notes[len(notes)-1]
	samples := make([]int16, int((last.start+last.length)*rate))
	for i := range samples {
		level := 0.0
		for _, n := range notes {
			if t := float64(i)/rate - n.start; t > 0 && t < n.length {
				left := 1 - t/n.length
				level += n.voice(t*440*math.Exp2(n.pitch/12), t) * min(t/0.002, 1) * left * left * left
			}
		}
		samples[i] = int16(level * 0.25 * math.MaxInt16)
	}
	le, size := binary.LittleEndian, uint32(2*len(samples))
	data := append(le.AppendUint32([]byte("RIFF"), 36+size), "WAVEfmt "...)
	// The chunk's size; PCM in one channel; samples and bytes a second; bytes and bits a sample.
	for _, field := range []uint32{16, 1 | 1<<16, rate, 2 * rate, 2 | 16<<16} {
		data = le.AppendUint32(data, field)
	}
	data, _ = binary.Append(le.AppendUint32(append(data, "data"...), size), le, samples) // numbers always encode
	return data
}
