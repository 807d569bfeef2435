package scenes

import (
	"gemfall/assets/sound"
	"gemfall/internal/platform/store"
	"gemfall/internal/view/looks"
)

func (a *App) sound(effect sound.Effect) { a.playClip(sound.Clip{Effect: effect}) }

func (a *App) playClip(clip sound.Clip) { a.playAt(clip, 0) }

func (a *App) playAt(clip sound.Clip, pan float64) {
	if volume := loudness(a.store.Settings.Volume); a.soundOn() && volume > 0 {
		a.platform.Play(looks.Heard(clip, &a.look().Sounds), volume, pan)
	}
}

// loudness turns a slider's percent into a gain: squared, as the ear hears it.
func loudness(percent int) float64 { return float64(percent*percent) / (100 * 100) }

func (a *App) soundOn() bool { return a.store.Settings.Sound && !a.options.Mute }

func (a *App) setSound(on bool) {
	a.options.Mute = false
	a.store.Change(func(d *store.Data) { d.Settings.Sound = on })
}
