package sound_test

import (
	"slices"
	"testing"

	"gemfall/assets/sound"
)

func TestARecordingKeepsItsLengthAndRisesWithTheStep(t *testing.T) {
	clip := sound.Clip{Recording: sound.Record([]float32{0, 1, 0, -1}, sound.Rate/2)}
	if got := clip.Samples(); !slices.Equal(got, []float32{0, 0.5, 1, 0.5, 0, -0.5, -1, -1}) {
		t.Errorf("at twice its rate, it is %v", got)
	}
	clip.Step = 5
	if got := clip.Samples(); !slices.Equal(got, []float32{0, 1, 0, -1}) {
		t.Errorf("an octave up, it is %v", got)
	}
}
