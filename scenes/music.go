package scenes

import (
	"gemfall/internal/music"
	"gemfall/scenes/nav"
	"gemfall/scenes/shell"
)

// musicDelay is the seconds from the first step to the music, which leaves the
// machine to the first frames.
const musicDelay = 0.4

func (a *App) cueMusic() {
	if a.musicFrom == 0 {
		a.musicFrom = a.kit.Seconds + musicDelay
	}
	if a.kit.Platform.Cue != nil && a.kit.Seconds >= a.musicFrom {
		a.kit.Platform.Cue(a.cue())
	}
}

// cue returns the music of the round in play or of the map's chapter, under
// whatever is open over those, and otherwise the menus' own.
func (a *App) cue() music.Cue {
	settings := a.kit.Settings()
	if !a.kit.SoundOn() || settings.Volume+settings.Music == 0 {
		return music.Cue{}
	}
	cue := music.Cue{Theme: music.Menu, Volume: shell.Loudness(settings.Music)}
	if _, own := nav.Find[interface{ OwnMusic() }](a.nav); own {
		cue.Theme = a.kit.Looks().Music.Theme
	}
	if p := a.director.OnTop(); p != nil {
		cue.With = p.MusicLayers()
	}
	return cue
}
