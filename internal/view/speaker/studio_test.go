//go:build !js

package speaker

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gemfall/assets/sound"
	"gemfall/components/tuning"
	"gemfall/internal/music"
)

// studio is a conductor whose device is read as fast as a test likes.
type studio struct {
	*conductor
	mixer
	effects []*voice
	stopped bool
}

func newStudio() *studio {
	s := &studio{}
	s.direct = func(v *voice) { s.effects = append(s.effects, v) }
	s.conductor = newConductor(studioDevice{&s.mixer, s})
	s.unmade = nil
	return s
}

type studioDevice struct {
	*mixer
	studio *studio
}

func (d studioDevice) setAwake(awake bool) { d.studio.stopped = !awake }

// take is what was heard.
type take [][2]float32

// stall returns the next seconds, in which the conductor gets no time.
func (s *studio) stall(seconds float64) take {
	frames := slices.Clone(s.mix(int(seconds * sound.Rate)))
	s.effects = slices.DeleteFunc(s.effects, func(v *voice) bool { return v.addTo(frames, 0) })
	return frames
}

// hear returns the next seconds, by halves.
func (s *studio) hear(seconds float64) (heard take) {
	heard = make(take, 0, int(seconds*sound.Rate))
	for ; seconds > 0; seconds -= 0.5 {
		for wait, _ := s.work(); wait.Seconds() < 0.5; {
			wait, _ = s.work()
		}
		heard = append(heard, s.stall(min(seconds, 0.5))...)
	}
	return heard
}

func (s *studio) cue(theme string, with ...music.Layer) *studio {
	w := wish{Cue: music.Cue{Theme: theme, Volume: 1}}
	for _, layer := range with {
		w.With[layer] = true
	}
	s.follow(w)
	return s
}

func decibels(ratio float64) float64 { return 20 * math.Log10(ratio) }

func (t take) peak() (peak float64) {
	for _, f := range t {
		peak = max(peak, math.Abs(float64(f[0])), math.Abs(float64(f[1])))
	}
	return peak
}

// level returns a side's root mean square, in decibels.
func (t take) level(side int) float64 {
	sum := 0.0
	for _, f := range t {
		sum += float64(f[side] * f[side])
	}
	return decibels(math.Sqrt(sum / float64(len(t))))
}

// click returns the largest fourth difference, in decibels. That all but removes
// the notes, and triples a jump.
func (t take) click() float64 {
	worst := 0.0
	for i := 4; i < len(t); i++ {
		worst = max(worst, math.Abs(float64(t[i][0]-4*t[i-1][0]+6*t[i-2][0]-4*t[i-3][0]+t[i-4][0])))
	}
	return decibels(worst / 3)
}

func (t take) minus(other take) take {
	rest := slices.Clone(t)
	for i := range rest {
		rest[i][0] -= other[i][0]
		rest[i][1] -= other[i][1]
	}
	return rest
}

func themes() []string {
	keys := tuning.Keys("")
	offered := keys[slices.IndexFunc(keys, func(k tuning.Key) bool { return k.Table == "music" })].Choices
	return slices.DeleteFunc(offered, func(name string) bool { return name == "none" })
}

var folder = flag.String("record", "", "play each theme whole, and write it to this folder")

// quietClick is the largest jump allowed, in decibels.
const quietClick = -60

// Without -record it hears only the seam, where a theme starts again.
func TestThemesAreEvenAndNeitherClipNorClick(t *testing.T) {
	for _, theme := range themes() {
		for name, layers := range map[string][]music.Layer{theme: nil, theme + "-layers": {music.Cascade, music.Torrent, music.Hurry}} {
			s, length := newStudio(), music.Compose(theme).Length
			seconds := length + 10
			if *folder == "" {
				s.places[theme], seconds = length-music.Compose(theme).Bar, 8
			}
			heard := s.cue(theme, layers...).hear(seconds)
			level, peak, click := heard.level(0), heard.peak(), heard.click()
			if t.Logf("%s: %.0f s, level %.1f dB, peak %.1f dB, largest jump %.1f dB", name, length, level, decibels(peak), click); level < -31 || level > -21 || peak > music.Peak || click > quietClick {
				t.Errorf("%s is out of bounds", name)
			}
			if *folder != "" {
				data := make([]byte, len(heard)*frameSize)
				encode(data, heard)
				if err := os.WriteFile(filepath.Join(*folder, name+".f32"), data, 0o644); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}

// BenchmarkASecondOfMusic gives the share of a core: 10 ms is 1%.
func BenchmarkASecondOfMusic(b *testing.B) {
	s := newStudio().cue(music.Menu)
	for b.Loop() {
		s.hear(1)
	}
}

func BenchmarkMakingEveryEffect(b *testing.B) {
	for b.Loop() {
		s := newStudio()
		for _, clip := range allClips() {
			s.conductor.load(clip)
		}
	}
}
