//go:build !js

package speaker

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"gemfall/assets/sound"
	"gemfall/internal/music"
)

func TestOneThemeFadesIntoTheNext(t *testing.T) {
	s := newStudio().cue(music.Menu)
	before := s.hear(5)
	during := s.cue("forest").hear(3)
	after := s.hear(4)
	if click := slices.Concat(before, during).click(); click > quietClick || during[:sound.Rate/10].level(0) < -40 {
		t.Errorf("the change jumps by %.0f dB, and starts at %.0f dB", click, during[:sound.Rate/10].level(0))
	}
	alone := newStudio().cue("forest")
	alone.hear(3)
	if rest := after.minus(alone.hear(4)).level(0); rest > after.level(0)-18 {
		t.Errorf("three seconds on, %.0f dB of something else is left", rest)
	}
}

func TestAThemeGoesOnFromTheBarThatItLeft(t *testing.T) {
	s, bar := newStudio().cue(music.Menu), music.Compose(music.Menu).Bar
	s.hear(leadIn + 2.5*bar)
	s.cue("mines").hear(1)
	s.cue(music.Menu)
	if place := (s.now() + leadIn - s.origin) / bar; math.Abs(place-2) > 0.01 {
		t.Errorf("it goes on from bar %.2f", place)
	}
}

func TestALayerComesAtOnceAndGoesAgain(t *testing.T) {
	for _, layer := range []music.Layer{music.Cascade, music.Torrent, music.Hurry} {
		plain, s := newStudio().cue("classic"), newStudio().cue("classic")
		added := func(seconds float64) take { return s.hear(seconds).minus(plain.hear(seconds)) }
		added(5)
		s.cue("classic", layer)
		first, on := added(0.5), added(2)
		s.cue("classic")
		fading := added(4)
		if gone := added(2).peak(); first.level(0) < -48 || on.level(0) < -40 || gone > 0.001 || slices.Concat(first, on, fading).click() > quietClick {
			t.Errorf("layer %d comes at %.0f dB, stays at %.0f dB, and leaves a peak of %v", layer, first.level(0), on.level(0), gone)
		}
	}
}

func TestAStallOfThreeSecondsGoesUnheard(t *testing.T) {
	steady, s := newStudio().cue("blast"), newStudio().cue("blast")
	steady.hear(3)
	s.hear(3)
	if lost := append(s.stall(3), s.hear(3)...).minus(steady.hear(6)).peak(); lost > 1e-4 {
		t.Errorf("a peak of %v is lost", lost)
	}
}

func TestHiddenOrTurnedDownItIsSilentAndThenStops(t *testing.T) {
	for name, w := range map[string]wish{
		"hidden": {music.Cue{Theme: "lines", Volume: 1}, true}, "at 0": {Cue: music.Cue{Theme: "lines"}}, "muted": {},
	} {
		s := newStudio().cue("lines", music.Cascade)
		before := s.hear(3)
		s.cue("lines") // a layer that is fading must go too
		s.follow(w)
		if fade, rest := s.hear(0.3), s.hear(patience+1); rest.peak() > 0.001 || append(before, fade...).click() > quietClick {
			t.Errorf("%s: a peak of %v is left, or it clicks", name, rest.peak())
		}
		if _, more := s.work(); more || !s.stopped || len(s.buses)+len(s.sounds) > 0 {
			t.Errorf("%s: more work %v, stopped %v, %d buses, %d sounds", name, more, s.stopped, len(s.buses), len(s.sounds))
		}
		if s.sound(effect{sound.Clip{}, 1, 0}); s.stopped != w.hidden {
			t.Errorf("%s: after an effect, stopped is %v", name, s.stopped)
		}
		if level := s.cue("lines").hear(3).level(0); level < -35 || s.stopped {
			t.Errorf("%s: it comes back at %.0f dB", name, level)
		}
	}
}

// sine returns a second of a designer's own sound.
func sine(hertz float64) sound.Clip {
	samples := make([]float32, sound.Rate)
	for i := range samples {
		samples[i] = float32(0.5 * math.Sin(2*math.Pi*hertz*float64(i)/sound.Rate))
	}
	return sound.Clip{Recording: sound.Record(samples, sound.Rate)}
}

func TestAClipIsInTheThemesKeyAndARecordingIsNot(t *testing.T) {
	hertz := func(theme string, clip sound.Clip) (strongest float64) {
		s := newStudio()
		s.follow(wish{Cue: music.Cue{Theme: theme}})
		s.sound(effect{clip, 1, 0})
		heard, most := s.hear(0.05), 0.0
		for tried := 600.0; tried < 1300; tried += 5 {
			var sum complex128
			for i, frame := range heard {
				sum += cmplx.Rect(float64(frame[0]), 2*math.Pi*tried*float64(i)/sound.Rate)
			}
			if cmplx.Abs(sum) > most {
				strongest, most = tried, cmplx.Abs(sum)
			}
		}
		return strongest
	}
	for theme, want := range map[string]float64{"none": 880, "blast": 1109, "lines": 740} {
		if bell, own := hertz(theme, sound.Clip{Effect: sound.Second}), hertz(theme, sine(1000)); math.Abs(bell-want) > 5 || math.Abs(own-1000) > 5 {
			t.Errorf("in %s, the clock's bell is %v Hz, and a recording of 1000 Hz is %v", theme, bell, own)
		}
	}
}

func TestAnEffectComesFromItsSide(t *testing.T) {
	for pan, want := range map[float64]float64{-0.6: 9.8, 0: 0, 0.6: -9.8} {
		s := newStudio()
		s.sound(effect{sine(500), 1, pan})
		if heard := s.hear(0.5); math.Abs(heard.level(0)-heard.level(1)-want) > 0.1 {
			t.Errorf("at %v, the left is %.1f dB and the right %.1f", pan, heard.level(0), heard.level(1))
		}
	}
}

func TestEveryEffectAtOnceOverAllTheMusicDoesNotClip(t *testing.T) {
	s := newStudio().cue("blast", music.Cascade, music.Torrent, music.Hurry)
	heard := s.hear(2)
	for n, clip := range slices.Concat(allClips(), allClips()) {
		s.sound(effect{clip, 1, -0.6})
		heard = append(heard, s.hear(0.02*float64(n%4))...)
	}
	if peak := heard.peak(); peak > 1 || peak < 0.5 {
		t.Errorf("the peak is %v", peak)
	}
}
