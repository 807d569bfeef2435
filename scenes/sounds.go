package scenes

import (
	"gemfall/assets/sound"
	"gemfall/internal/platform/store"
)

func (a *App) sound(effect sound.Effect) { a.playClip(sound.Clip{Effect: effect}) }

func (a *App) playClip(clip sound.Clip) {
	// Squared, as the ear hears loudness.
	if volume := float64(a.store.Settings.Volume) / 100; a.soundOn() && volume > 0 {
		a.platform.Play(clip, volume*volume)
	}
}

func (a *App) soundOn() bool { return a.store.Settings.Sound && !a.options.Mute }

func (a *App) setSound(on bool) {
	a.options.Mute = false
	a.store.Change(func(d *store.Data) { d.Settings.Sound = on })
}
