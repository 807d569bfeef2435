package gamefile

import "slices"

// IsSaved reports whether the game wrote the file, as a replay or a saved game.
// Such a file holds its whole tuning, down to the looks, so it needs no other.
func (f *File) IsSaved() bool {
	marks := []string{"format", "game", "seed", "moves", "motion", "expect.score", "expect.outcome"}
	return !slices.ContainsFunc(marks, func(key string) bool { return !f.Has(key) })
}

// Under returns the files between the game's defaults and the last file.
func (s *Setup) Under() []*File { return slices.Clone(s.files[1 : len(s.files)-1]) }
