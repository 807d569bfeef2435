package tuning

import (
	"gemfall/assets/art"
	"gemfall/assets/sound"
)

// Picture is one of the game's own pictures, or a PNG file beside the tuning.
type Picture struct {
	Name string
	// Image is the file's picture. It is nil in a tuning that has no folder.
	Image *art.Image
}

func (p Picture) String() string { return p.Name }

// Sprite returns the picture, if there is one.
func (p Picture) Sprite() (art.Sprite, bool) {
	if p.Image != nil {
		return p.Image.Sprite(), true
	}
	return art.Named(p.Name)
}

// Backdrop is one of the Sceneries, or a PNG file.
type Backdrop Picture

// Sceneries lists the game's own backdrops. Each is a shader in assets/shaders.
var Sceneries = []string{"mountains", "meadow", "forest", "harbour", "peaks", "temple", "space", "town", "fair", "caves", "clouds"}

// Sound is one of the game's own sounds, or a WAV or Ogg file beside the tuning.
type Sound struct {
	Name string
	// Recording is the file's sound. It is nil in a tuning that has no folder.
	Recording *sound.Recording
}

func (s Sound) String() string { return s.Name }

// Clip returns the sound, if there is one.
func (s Sound) Clip() (sound.Clip, bool) {
	if s.Recording != nil {
		return sound.Clip{Recording: s.Recording}, true
	}
	effect, ok := sound.Named(s.Name)
	return sound.Clip{Effect: effect}, ok
}

// Pictures is the [pictures] table. A gem with none is cut in its colour.
type Pictures struct {
	Backdrop Backdrop `key:"backdrop" look:"" format2:"" doc:"What lies behind every screen."`
	Red      Picture  `key:"red" look:"" format2:"" doc:"The gem R."`
	Green    Picture  `key:"green" look:"" format2:"" doc:"The gem G."`
	Blue     Picture  `key:"blue" look:"" format2:"" doc:"The gem B."`
	Yellow   Picture  `key:"yellow" look:"" format2:"" doc:"The gem Y."`
	Purple   Picture  `key:"purple" look:"" format2:"" doc:"The gem P."`
	Orange   Picture  `key:"orange" look:"" format2:"" doc:"The gem O."`
	Cyan     Picture  `key:"cyan" look:"" format2:"" doc:"The gem C."`
	White    Picture  `key:"white" look:"" format2:"" doc:"The gem W."`
}

// Gems returns the gems' pictures, in the order of their letters.
func (p *Pictures) Gems() [8]Picture {
	return [...]Picture{p.Red, p.Green, p.Blue, p.Yellow, p.Purple, p.Orange, p.Cyan, p.White}
}

// Sounds is the [sounds] table. A moment with none keeps the game's own.
type Sounds struct {
	Click   Sound `key:"click" look:"" format2:"" doc:"A button, or the choice of a gem."`
	Swap    Sound `key:"swap" look:"" format2:"" doc:"A move, or a shuffle."`
	Refuse  Sound `key:"refuse" look:"" format2:"" doc:"A move that is not kept."`
	Match   Sound `key:"match" look:"" format2:"" doc:"A match. It rises in pitch with each wave."`
	Pop     Sound `key:"pop" look:"" format2:"" doc:"A gem that a bonus hits, or a cell that opens."`
	Land    Sound `key:"land" look:"" format2:"" doc:"The end of a fall."`
	Bonus   Sound `key:"bonus" look:"" format2:"" doc:"A new bonus, a hint, or a level that opens."`
	Shot    Sound `key:"shot" look:"" format2:"" doc:"A Destroyer, or a zap."`
	Blast   Sound `key:"blast" look:"" format2:"" doc:"A blast of any size."`
	Warning Sound `key:"warning" look:"" format2:"" doc:"A fuse, or each of the last seconds."`
	Win     Sound `key:"win" look:"" format2:"" doc:"The end of a round that is not lost."`
	Lose    Sound `key:"lose" look:"" format2:"" doc:"The end of one that is."`
}
