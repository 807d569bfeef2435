package editor

import (
	"slices"
	"strings"

	"gemfall/assets/art"
	"gemfall/assets/sound"
	"gemfall/components/tuning"
	"gemfall/internal/engine/theme"
)

// Pictures returns those that a piece can wear: the ones beside the level's file, and the game's own.
// With worn, the game's stages of wear are among them.
func (d *Draft) Pictures(worn bool) (packs, own []tuning.Picture) {
	folder, names := d.saved.Folder().Browse(theme.IsPicture)
	for _, name := range names {
		if image, err := folder.Piece(name); err == nil { // a backdrop is too large
			packs = append(packs, tuning.Picture{Name: name, Image: image})
		}
	}
	for _, name := range slices.DeleteFunc(art.Names(), func(name string) bool { return !worn && strings.Contains(name, wornSuffix) }) {
		own = append(own, tuning.Picture{Name: name})
	}
	return packs, own
}

// Sounds returns those that a piece can make, the ones beside the level's file first.
func (d *Draft) Sounds() (sounds []tuning.Sound) {
	folder, names := d.saved.Folder().Browse(theme.IsSound)
	for _, name := range names {
		if recording, err := folder.Sound(name); err == nil {
			sounds = append(sounds, tuning.Sound{Name: name, Recording: recording})
		}
	}
	for _, name := range sound.Names() {
		sounds = append(sounds, tuning.Sound{Name: name})
	}
	return sounds
}
