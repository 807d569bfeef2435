package pack

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games/journey"
)

// Stack lays files over each other, leaving out any that is nil. The game is
// Journey, unless one of them names another.
func Stack(files ...*gamefile.File) (*gamefile.Setup, error) {
	files, game := slices.DeleteFunc(files, func(f *gamefile.File) bool { return f == nil }), journey.Game.Name
	if slices.ContainsFunc(files, func(f *gamefile.File) bool { return f.Has("game") }) {
		game = ""
	}
	return gamefile.Load(game, files...)
}

// InfoPath returns where the pack.toml of a level on disk would be.
func InfoPath(level string) string { return filepath.Join(filepath.Dir(level), InfoFile) }

// Holds reports whether a file on disk is a level of a pack with a pack.toml.
func Holds(path string) bool {
	_, err := os.Stat(InfoPath(path))
	return err == nil && !strings.EqualFold(filepath.Base(path), InfoFile)
}

// LoadLevel lays a file, which is named by its path, over what its pack gives it.
func LoadLevel(file *gamefile.File) (*gamefile.Setup, error) {
	if p, err := Open(filepath.Dir(file.Name)); err == nil {
		for _, level := range p.Levels {
			if level.File == filepath.Base(file.Name) {
				return level.Replacing(file)
			}
		}
	}
	// A new level has no chapter yet, nor has one whose neighbour is broken.
	shared, err := gamefile.Open(InfoPath(file.Name))
	if err != nil {
		return nil, err
	}
	info, err := shared.PackInfo()
	if err != nil {
		return nil, err
	}
	return Stack(info.Shared, file)
}

// LoadTunings is gamefile.Load for files on disk. If the first is a level of a
// pack, it gets the rules with which that pack plays it.
func LoadTunings(game string, files ...*gamefile.File) (*gamefile.Setup, error) {
	if len(files) == 0 || !Holds(files[0].Name) {
		return gamefile.Load(game, files...)
	}
	level, err := LoadLevel(files[0])
	switch {
	case err != nil:
		return nil, err
	case game != "" && !strings.EqualFold(game, level.Game.Name):
		return gamefile.Load(game, files...)
	}
	return level.With(files[1:]...)
}

// OpenTunings is LoadTunings for the files at some paths.
func OpenTunings(game string, paths []string) (*gamefile.Setup, error) {
	files, err := gamefile.OpenAll(paths)
	if err != nil {
		return nil, err
	}
	return LoadTunings(game, files...)
}
