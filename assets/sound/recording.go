package sound

// Recording is a sound that came from a file: mono, at Rate, from -1 to 1.
type Recording struct{ samples []float32 }

// Record returns the recording of mono samples, of which a second has rate.
func Record(samples []float32, rate int) *Recording {
	return &Recording{faster(samples, float64(rate)/Rate)}
}

// raised returns the samples, some steps up the scale.
func (r *Recording) raised(step int) []float32 { return faster(r.samples, note(step)/note(0)) }

// faster returns new samples that take the same course that many times as fast.
func faster(samples []float32, times float64) []float32 {
	out := make([]float32, int(float64(len(samples))/times))
	for i := range out {
		at := float64(i) * times
		n := int(at)
		out[i] = samples[n] + (samples[min(n+1, len(samples)-1)]-samples[n])*float32(at-float64(n))
	}
	return out
}
