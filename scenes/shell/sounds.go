package shell

import (
	"gemfall/assets/sound"
	"gemfall/internal/shelf/store"
	"gemfall/internal/view/looks"
)

// Sounds plays effects, as loud as the player wants.
type Sounds struct {
	kit *Kit
	// muted silences this run, until the player turns the sound on.
	muted bool
}

// Sound plays one of the game's own effects.
func (s *Sounds) Sound(effect sound.Effect) { s.Hear(sound.Clip{Effect: effect}) }

// Hear plays a sound.
func (s *Sounds) Hear(clip sound.Clip) { s.HearAt(clip, 0) }

// HearAt plays a sound from a side: -1 is the left, and 1 the right.
func (s *Sounds) HearAt(clip sound.Clip, pan float64) {
	if volume := Loudness(s.kit.Settings().Volume); s.SoundOn() && volume > 0 {
		s.kit.Platform.Play(looks.Heard(clip, &s.kit.Looks().Sounds), volume, pan)
	}
}

// Loudness turns a slider's percent into a gain: squared, as the ear hears it.
func Loudness(percent int) float64 { return float64(percent*percent) / (100 * 100) }

// SoundOn reports whether anything is to be heard.
func (s *Sounds) SoundOn() bool { return s.kit.Settings().Sound && !s.muted }

// SetSound turns all sound on or off, and keeps the choice.
func (s *Sounds) SetSound(on bool) {
	s.muted = false
	s.kit.Shelf.Set(func(settings *store.Settings) { settings.Sound = on })
}
