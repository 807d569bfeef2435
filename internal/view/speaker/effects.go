package speaker

import (
	"math"
	"slices"

	"gemfall/assets/sound"
	"gemfall/internal/music"
)

// maxEffects is how many play at once.
const maxEffects = 16

// source is a sound.Clip or a music.Tone.
type source interface{ Samples() []float32 }

// loaded is a sound on the device.
type loaded struct {
	recording
	// peaks has the loudest sample from each of an effect's blocks to its end.
	peaks []float64
	// used is when it last was. One that is kept is never forgotten.
	used float64
	kept bool
}

// block is the samples for each of an effect's peaks.
const block = sound.Rate / 50

// ringing is an effect that has started.
type ringing struct {
	*loaded
	start, gain, speed float64
}

// peak bounds all that is left of it.
func (r ringing) peak(now float64) float64 {
	const slack = 0.1 // the clock may run ahead of what is heard
	if i := int(max(now-slack-r.start, 0) * r.speed * sound.Rate / block); i < len(r.peaks) {
		return r.gain * r.peaks[i]
	}
	return 0
}

// allClips lists the game's effects, to be made before they are needed.
func allClips() (clips []sound.Clip) {
	for effect := sound.Tick; effect <= sound.Nova; effect++ {
		clips = append(clips, sound.Clip{Effect: effect})
	}
	for step := range sound.MaxStep {
		clips = append(clips, sound.Clip{Effect: sound.Chime, Step: step + 1})
	}
	return clips
}

func (c *conductor) load(s source) *loaded {
	l := c.sounds[s]
	if l == nil {
		samples := s.Samples()
		l = &loaded{recording: c.device.load(samples)}
		if clip, ok := s.(sound.Clip); ok {
			l.peaks, l.kept = peaks(samples), clip.Recording == nil
		}
		c.sounds[s] = l
	}
	l.used = c.device.now()
	return l
}

func peaks(samples []float32) []float64 {
	peaks, loudest := make([]float64, (len(samples)+block-1)/block), 0.0
	for i, sample := range slices.Backward(samples) {
		loudest = max(loudest, math.Abs(float64(sample)))
		peaks[i/block] = loudest
	}
	return peaks
}

// sound starts an effect. It takes at most a share of the room that the music
// and the other effects leave, so that their sum does not clip.
func (c *conductor) sound(e effect) {
	const share, musicRoom = 0.8, music.Peak / 2 // their peaks do not meet
	now, room := c.device.now(), 1-musicRoom*c.wish.Volume
	c.ringing = slices.DeleteFunc(c.ringing, func(r ringing) bool { return r.peak(now) == 0 })
	if c.wish.hidden || len(c.ringing) == maxEffects {
		return
	}
	l, how := c.load(e.clip), voicing{e.volume, e.pan, 1}
	if len(l.peaks) == 0 {
		return
	}
	if e.clip.Recording == nil { // a designer's own sound is left as it is
		how.speed = math.Exp2(float64(music.Key(c.wish.Theme)) / 12)
	}
	for _, r := range c.ringing {
		room -= r.peak(now)
	}
	if peak := l.peaks[0] * how.louderSide(); peak > share*room {
		how.gain *= max(share*room, 0) / peak
	}
	c.setAwake(true)
	l.play(how)
	c.ringing = append(c.ringing, ringing{l, now, how.louderSide(), how.speed})
	c.heard = max(c.heard, now+float64(len(l.peaks))*block/sound.Rate/how.speed)
}
