package music

import (
	"fmt"
	"maps"
	"math"
	"math/cmplx"
	"slices"
	"strings"
	"testing"

	"gemfall/assets/sound"
	"gemfall/components/tuning"
)

func TestATuningOffersEveryThemeAndNoOther(t *testing.T) {
	keys := tuning.Keys("")
	offered := keys[slices.IndexFunc(keys, func(k tuning.Key) bool { return k.String() == "music.theme" })].Choices
	if want := append(slices.Collect(maps.Keys(themes)), "none"); !slices.Equal(slices.Sorted(slices.Values(offered)), slices.Sorted(slices.Values(want))) {
		t.Errorf("a file can ask for %v, and there are %v", offered, want)
	}
	if Compose("none") != nil {
		t.Error("none is a theme")
	}
}

func TestStrainsAreWellWritten(t *testing.T) {
	for name, theme := range themes {
		for _, strain := range theme.strains {
			bars := strings.Split(strain, " | ")
			for _, bar := range bars {
				chord, tune, _ := strings.Cut(bar, " ")
				if len(bars) != 8 || chords[chord] == nil || len(tune) != len(theme.figure) || strings.Trim(tune, letters+".") != "" {
					t.Errorf("%s: the bar %q, of %d", name, bar, len(bars))
				}
			}
		}
	}
}

func TestThemesLastMinutesAndNoVerseRepeats(t *testing.T) {
	for name := range themes {
		s := Compose(name)
		verses := make([]string, len(form))
		for _, n := range s.Notes[Base] {
			half := int(n.At/s.Bar*float64(len(themes[name].figure)) + 0.01)
			perVerse := 8 * len(themes[name].figure)
			verse := min(half/perVerse, len(form)-1)
			verses[verse] += fmt.Sprintf("%d:%p:%d ", half%perVerse, n.instrument, n.pitch)
		}
		if distinct := len(slices.Compact(slices.Sorted(slices.Values(verses)))); s.Length < 3*60 || distinct != len(form) {
			t.Errorf("%s lasts %.0f s, with %d different verses of %d", name, s.Length, distinct, len(form))
		}
	}
}

// It holds between any two notes of a theme, so also across bars, layers and the seam.
func TestNoNotesClashWithEachOtherOrTheChimes(t *testing.T) {
	for name := range themes {
		pitches := map[int]bool{}
		for _, chime := range []int{0, 2, 4, 7, 9} {
			pitches[72+Key(name)+chime], pitches[84+Key(name)+chime] = true, true
		}
		for _, notes := range Compose(name).Notes {
			for _, n := range notes {
				pitches[n.pitch] = true
			}
		}
		for low := range pitches {
			for high := range pitches {
				if semitones := (high - low) % 12; semitones == 1 || semitones == 6 {
					t.Errorf("%s has both %d and %d", name, low, high)
				}
			}
		}
	}
}

func TestAToneHasItsPitchAndSilentEnds(t *testing.T) {
	for n, i := range []*instrument{pad, bass, pulse, piano, harp, celesta, kalimba, marimba, glass, flute} {
		samples := Tone{i, 69, 3}.Samples()
		strength := func(hertz float64) float64 {
			var sum complex128
			for at, sample := range samples[:sound.Rate/3] {
				sum += cmplx.Rect(float64(sample), 2*math.Pi*hertz*float64(at)/sound.Rate)
			}
			return cmplx.Abs(sum)
		}
		if strength(440) < 2*max(strength(432), strength(448)) || samples[0] != 0 || samples[len(samples)-1] != 0 {
			t.Errorf("instrument %d has %.0f of 440 Hz, and runs from %v to %v", n, strength(440), samples[0], samples[len(samples)-1])
		}
	}
}

func BenchmarkTheLongestTone(b *testing.B) {
	for b.Loop() {
		Tone{pad, 60, 4}.Samples()
	}
}
