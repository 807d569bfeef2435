package looks

import (
	"gemfall/assets/sound"
	"gemfall/components/tuning"
)

// Heard returns the clip that a theme has in place of one of the game's own.
func Heard(clip sound.Clip, theme *tuning.Sounds) sound.Clip {
	own, ok := map[sound.Effect]tuning.Sound{
		sound.Tick: theme.Click, sound.Swish: theme.Swap, sound.Thud: theme.Refuse, sound.Chime: theme.Match,
		sound.Pop: theme.Pop, sound.Land: theme.Land, sound.Shimmer: theme.Bonus, sound.Zap: theme.Shot,
		sound.Boom: theme.Blast, sound.Quake: theme.Blast, sound.Nova: theme.Blast,
		sound.Second: theme.Warning, sound.Fanfare: theme.Win, sound.Sigh: theme.Lose,
	}[clip.Effect].Clip()
	if ok && clip.Recording == nil {
		clip.Effect, clip.Recording = own.Effect, own.Recording
	}
	return clip
}
