package pack

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gemfall/components/tuning"
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/games"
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

// Has is Holds for an opened file. A replay that the game saved is no level, wherever it lies.
func Has(file *gamefile.File) bool { return Holds(file.Name) && !file.IsSaved() }

// LoadLevel lays a file, which is named by its path, over what its pack gives it.
func LoadLevel(file *gamefile.File) (*gamefile.Setup, error) {
	if level := findLevel(file.Name); level != nil {
		return level.Replacing(file)
	}
	shared, err := sharedWith(file.Name)
	if err != nil {
		return nil, err
	}
	return Stack(shared, file)
}

// findLevel returns the level at a path as its pack has it. It is nil for a new
// level, and for one whose neighbour is broken; these have no chapter.
func findLevel(path string) *Level {
	if p, err := Open(filepath.Dir(path)); err == nil {
		for _, level := range p.Levels {
			if level.File == filepath.Base(path) {
				return level
			}
		}
	}
	return nil
}

// sharedWith returns what the pack.toml beside a level gives to all its levels.
func sharedWith(path string) (*gamefile.File, error) {
	file, err := gamefile.Open(InfoPath(path))
	if err != nil {
		return nil, err
	}
	info, err := file.PackInfo()
	return info.Shared, err
}

// under returns the files that its pack lays under the level at a path.
func under(path string) ([]*gamefile.File, error) {
	if level := findLevel(path); level != nil {
		return level.Under(), nil
	}
	shared, err := sharedWith(path)
	return []*gamefile.File{shared}, err
}

// namedGame returns the game that the first of some files to name one names, or "".
func namedGame(files ...*gamefile.File) string {
	for _, file := range files {
		if e, ok := file.Find("game"); ok && games.Named(e.Text) != nil {
			return e.Text
		}
	}
	return ""
}

// LoadTunings is gamefile.Load for files on disk. A level of a pack brings what
// the pack shares, just before itself, unless another game is asked for.
func LoadTunings(game string, files ...*gamefile.File) (*gamefile.Setup, error) {
	var stack []*gamefile.File
	laid := map[string]bool{} // each pack.toml comes once, so that it never undoes its own level
	for _, file := range files {
		if info, _ := filepath.Abs(InfoPath(file.Name)); Has(file) && !laid[info] {
			shared, err := under(file.Name)
			if err != nil {
				return nil, err
			}
			own := cmp.Or(namedGame(file), namedGame(shared...), journey.Game.Name)
			if strings.EqualFold(cmp.Or(game, namedGame(files...), own), own) {
				game, stack, laid[info] = own, append(stack, shared...), true
			}
		}
		stack = append(stack, file)
	}
	return gamefile.Load(game, stack...)
}

// OpenLevel reads one level on disk, as a pack of its own.
func OpenLevel(path string) (*Pack, error) {
	file, err := gamefile.Open(path)
	if err != nil {
		return nil, err
	}
	name := filepath.Base(path)
	level := &Level{File: name}
	if Has(file) {
		level.Setup, err = LoadLevel(file)
	} else {
		level.Setup, err = Stack(file)
	}
	return &Pack{Name: name, Title: tuning.Text{English: name}, Levels: []*Level{level}, Chapters: []Chapter{{}}}, err
}

// OpenTunings is LoadTunings for the files at some paths.
func OpenTunings(game string, paths []string) (*gamefile.Setup, error) {
	files, err := gamefile.OpenAll(paths)
	if err != nil {
		return nil, err
	}
	return LoadTunings(game, files...)
}
