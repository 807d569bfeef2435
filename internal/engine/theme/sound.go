package theme

import (
	"bytes"
	"math"

	"gemfall/assets/sound"
	"gemfall/internal/wording"
)

// MaxSeconds is the length of the longest sound.
const MaxSeconds = 10

var (
	errBrokenSound = wording.Errorf("the sound is damaged or cut short")
	errLongSound   = wording.Errorf("the sound is over the limit of %d seconds", MaxSeconds)
)

// Sound returns the sound at a clean path. Its first bytes tell its format.
func (f *Folder) Sound(name string) (*sound.Recording, error) {
	return once(f, f.recordings, name, func() (*sound.Recording, error) {
		data, err := f.read(name)
		if err != nil {
			return nil, err
		}
		var t track
		switch {
		case bytes.HasPrefix(data, []byte("RIFF")):
			err = t.readWAV(data)
		case bytes.HasPrefix(data, []byte("OggS")):
			err = t.readOgg(data)
		default:
			err = wording.Errorf("it is not a WAV or Ogg sound; export it as one")
		}
		if err == nil && len(t.samples) == 0 {
			err = errBrokenSound
		}
		if err == nil {
			err = f.spend(4 * max(len(t.samples)*t.channels, int(int64(len(t.samples))*sound.Rate/int64(t.rate))))
		}
		if err != nil {
			return nil, err
		}
		return sound.Record(t.samples, t.rate), nil
	})
}

// track is a sound that is being read, and mixed down to mono.
type track struct {
	rate, channels int
	samples        []float32
}

func (t *track) start(rate, channels int) error {
	const lowest, highest, most = 8000, 192000, 2
	if rate < lowest || rate > highest || channels < 1 || channels > most {
		return wording.Errorf("the sound must be mono or stereo, at %d to %d Hz", lowest, highest)
	}
	t.rate, t.channels = rate, channels
	return nil
}

// add takes that many values, a channel after a channel.
func (t *track) add(count int, value func(i int) float32) error {
	if len(t.samples)+count/t.channels > MaxSeconds*t.rate+t.rate/10 { // an Ogg's last block is padded
		return errLongSound
	}
	for i := 0; i+t.channels <= count; i += t.channels {
		mean := (value(i) + value(i+t.channels-1)) / 2
		if math.IsNaN(float64(mean)) { // it would silence all that is mixed with it
			mean = 0
		}
		t.samples = append(t.samples, min(max(mean, -1), 1))
	}
	return nil
}
