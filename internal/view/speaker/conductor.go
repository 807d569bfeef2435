package speaker

import (
	"maps"
	"math"
	"slices"
	"sort"
	"time"

	"gemfall/assets/sound"
	"gemfall/internal/music"
)

// The conductor's timing, in seconds.
const (
	// ahead is how early the device gets each note, and so the longest stall that goes unheard.
	ahead = 4
	// leadIn is the time from a cue to its theme's first note.
	leadIn = 0.4
	// linger is how long after its fade a track may still have notes on the device.
	linger = ahead + 8
	// patience is the silence after which the device is stopped, and memory how
	// long an unused sound is kept.
	patience, memory = 8, 45

	// The lags of the fades.
	themeLag, layerInLag, layerOutLag, promptLag = 0.4, 0.08, 0.6, 0.04
)

// The conductor goes on with its work soon, or looks for more later.
const soon, later = 15 * time.Millisecond, 500 * time.Millisecond

// conductor gives a device the effects, and the music's notes ahead of their time.
type conductor struct {
	device device
	awake  bool
	// heard is when the last effect or theme ends.
	heard   float64
	sounds  map[source]*loaded
	unmade  []sound.Clip
	ringing []ringing

	wish wish
	// score is the theme in play, if any, and origin the time of its start.
	theme  string
	score  *music.Score
	origin float64
	tracks [music.Layers]*track
	fading []*track
	// places is how far each theme has got, so that it goes on from there.
	places map[string]float64
}

// track is a layer in play.
type track struct {
	bus bus
	// next counts the notes of all passes through the score.
	next int
	// ended is when it began to fade.
	ended float64
}

func newConductor(d device) *conductor {
	return &conductor{device: d, awake: true, sounds: map[source]*loaded{}, places: map[string]float64{}, unmade: allClips()}
}

func (c *conductor) setAwake(awake bool) {
	if awake != c.awake {
		c.awake = awake
		c.device.setAwake(awake)
	}
}

// follow starts and fades themes and layers, to match a wish.
func (c *conductor) follow(w wish) {
	if w == c.wish {
		return
	}
	theme, lag := w.Theme, themeLag
	if w.hidden || w.Volume == 0 {
		theme, lag = "", promptLag
	}
	if c.wish = w; theme != c.theme {
		c.changeTheme(theme, lag)
	}
	for layer, t := range c.tracks {
		switch wanted := c.score != nil && (layer == int(music.Base) || w.With[layer]); {
		case wanted && t == nil:
			c.startTrack(layer)
		case wanted:
			t.bus.glide(w.Volume, layerInLag)
		default:
			c.endTrack(layer, layerOutLag)
		}
	}
}

func (c *conductor) changeTheme(theme string, lag float64) {
	for layer := range c.tracks {
		c.endTrack(layer, lag)
	}
	for _, t := range c.fading {
		t.bus.glide(0, lag)
	}
	now := c.device.now()
	if c.score != nil {
		c.heard = max(c.heard, now)
		c.places[c.theme] = max(c.places[c.theme], c.score.Bar*math.Floor((now-c.origin)/c.score.Bar))
	}
	if c.theme, c.score = theme, music.Compose(theme); c.score != nil {
		c.origin = now + leadIn - c.places[theme]
		c.setAwake(true)
	}
}

// note returns a layer's nth note, with its time by the device's clock.
func (c *conductor) note(layer, n int) music.Note {
	notes := c.score.Notes[layer]
	note := notes[n%len(notes)]
	note.At += c.origin + float64(n/len(notes))*c.score.Length
	return note
}

func (c *conductor) startTrack(layer int) {
	const rounding = 0.001
	from := max(c.device.now(), c.origin+c.places[c.theme]-rounding)
	passes := int((from-c.origin)/c.score.Length) + 1
	t := &track{bus: c.device.newBus()}
	t.next = sort.Search(passes*len(c.score.Notes[layer]), func(n int) bool { return c.note(layer, n).At >= from })
	t.bus.glide(c.wish.Volume, layerInLag)
	c.tracks[layer] = t
}

func (c *conductor) endTrack(layer int, lag float64) {
	if t := c.tracks[layer]; t != nil {
		t.bus.glide(0, lag)
		t.ended, c.fading, c.tracks[layer] = c.device.now(), append(c.fading, t), nil
	}
}

// work does a little of what is due, and says when there will be more, if ever.
// It makes at most one sound that can wait, as a browser has no other thread to draw on.
func (c *conductor) work() (wait time.Duration, more bool) {
	if !c.schedule() {
		return soon, true
	}
	if len(c.unmade) > 0 && c.wish.Cue != (music.Cue{}) {
		c.load(c.unmade[0])
		c.unmade = c.unmade[1:]
		return 3 * soon, true
	}
	now := c.device.now()
	asleep := c.score == nil && now > c.heard+patience
	c.fading = slices.DeleteFunc(c.fading, func(t *track) bool {
		over := asleep || now > t.ended+linger
		if over {
			t.bus.close()
		}
		return over
	})
	maps.DeleteFunc(c.sounds, func(_ source, l *loaded) bool { return !l.kept && (asleep || now > l.used+memory) })
	if asleep {
		c.setAwake(false)
	}
	return later, c.awake
}

// schedule hands over the notes that lie ahead, and reports whether that was all of them.
func (c *conductor) schedule() (all bool) {
	const urgent = 1.0
	made := false
	all = true
	for layer, t := range c.tracks {
		for ; t != nil; t.next++ {
			note, now := c.note(layer, t.next), c.device.now()
			if note.At > now+ahead {
				break
			}
			if note.At < now { // lost in a stall
				continue
			}
			if c.sounds[note.Tone] == nil {
				if made && note.At > now+urgent {
					all = false
					break
				}
				made = true
			}
			c.load(note.Tone).schedule(voicing{note.Gain, note.Pan, 1}, note.At, t.bus)
		}
	}
	return all && !made
}
