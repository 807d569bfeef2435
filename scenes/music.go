package scenes

import "gemfall/internal/music"

// musicDelay is the seconds from the first step to the music, which leaves the
// machine to the first frames.
const musicDelay = 0.4

func (a *App) cueMusic() {
	if a.musicFrom == 0 {
		a.musicFrom = a.clock + musicDelay
	}
	if a.platform.Cue != nil && a.clock >= a.musicFrom {
		a.platform.Cue(a.cue())
	}
}

// cue returns the music of the round in play or of the map's chapter, under
// whatever is open over those, and otherwise the menus' own.
func (a *App) cue() music.Cue {
	settings := &a.store.Settings
	if !a.soundOn() || settings.Volume+settings.Music == 0 {
		return music.Cue{}
	}
	cue := music.Cue{Theme: music.Menu, Volume: loudness(settings.Music)}
	if a.inPlay() != nil || a.stack[0].name == "map" {
		cue.Theme = a.look().Music.Theme
	}
	if p := a.top().play; p != nil {
		cue.With = p.Layers()
	}
	return cue
}
