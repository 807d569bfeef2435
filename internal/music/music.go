// Package music composes the game's themes, and synthesises their notes. It
// needs no device: a theme is a list of notes, which package speaker plays.
//
// Every tune keeps to the pentatonic scale of its key, as the chimes do, so any
// notes that overlap agree. The chords add one note more, and keep it low.
package music

// Layer is a part of a theme that comes and goes as a whole.
type Layer uint8

// The layers.
const (
	Base    Layer = iota
	Cascade       // running notes
	Torrent       // bells between those, for a long cascade
	Hurry         // a pulse, for the last seconds or moves

	Layers // how many there are
)

// Cue is the music that a screen wants.
type Cue struct {
	// Theme names it. Any other name is silence.
	Theme string
	// Volume is from 0 to 1.
	Volume float64
	// With says which layers play besides the base.
	With [Layers]bool
}

// Menu is the theme of the screens that belong to no round.
const Menu = "menu"

// Peak bounds every sample of every theme, with all its layers, at full volume.
const Peak = 0.5

// Note is a tone, at a time in seconds. Pan is from -1, the left, to 1.
type Note struct {
	Tone
	At, Gain, Pan float64
}

// Score is a whole theme, which then starts again.
type Score struct {
	// Notes are in the order of time.
	Notes [Layers][]Note
	// Bar and Length are in seconds.
	Bar, Length float64
}

// Key returns how many semitones above C a theme is.
func Key(theme string) int { return themes[theme].key }
