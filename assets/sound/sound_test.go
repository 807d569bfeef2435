package sound

import (
	"slices"
	"testing"
)

func TestClipsAreAudibleAndNeitherClipNorClick(t *testing.T) {
	for effect := Tick; effect < effects; effect++ {
		for _, step := range []int{0, MaxStep} {
			samples := Clip{Effect: effect, Step: step}.Samples()
			peak, last := max(slices.Max(samples), -slices.Min(samples)), samples[len(samples)-1]
			if peak < 0.05 || peak > 1 || samples[0] != 0 || max(last, -last) > 0.001 {
				t.Errorf("effect %d, step %d: peak %v, first %v, last %v", effect, step, peak, samples[0], last)
			}
		}
	}
}

func TestTheChimeRisesWithEachWave(t *testing.T) {
	previous := 0
	for step := range MaxStep + 1 {
		crossings, samples := 0, Clip{Effect: Chime, Step: step}.Samples()[Rate/4:Rate/2]
		for i := 1; i < len(samples); i++ {
			if samples[i-1] < 0 && samples[i] >= 0 {
				crossings++
			}
		}
		if crossings <= previous {
			t.Errorf("step %d crosses zero %d times, after %d", step, crossings, previous)
		}
		previous = crossings
	}
}
