package launch

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
)

// Reloader returns an Options.Reload for tuning files, and the pictures and
// sounds that they name.
func Reloader(game string, paths []string, every time.Duration) func() (*gamefile.Setup, error) {
	watched := slices.Clone(paths)
	for _, path := range paths {
		if pack.Holds(path) {
			watched = append(watched, pack.InfoPath(path))
		}
	}
	return reloader(watched, every, func() (*gamefile.Setup, error) { return pack.OpenTunings(game, paths) })
}

// PackReloader returns an Options.ReloadPack, for the paths of a pack and of
// any tunings over it.
func PackReloader(paths []string, every time.Duration, load func() (*pack.Pack, error)) func() (*pack.Pack, error) {
	return reloader(paths, every, load)
}

// reloader looks at the paths rather than watching the files, so an editor that
// saves by rename is no special case. A change counts once it has held for two
// looks, so a file is not read while half written.
func reloader[T any](paths []string, every time.Duration, load func() (*T, error)) func() (*T, error) {
	watched := withThemes(paths)
	seen, changed, looked := look(watched), false, time.Now()
	return func() (*T, error) {
		if time.Since(looked) < every {
			return nil, nil
		}
		before := seen
		seen, looked = look(watched), time.Now()
		if !maps.EqualFunc(before, seen, unchanged) {
			changed = true
		} else if changed {
			changed, watched = false, withThemes(paths)
			seen = look(watched)
			return load()
		}
		return nil, nil
	}
}

// withThemes adds the files that the tunings among some paths name.
func withThemes(paths []string) (all []string) {
	for _, path := range paths {
		all = append(all, path)
		if strings.EqualFold(filepath.Ext(path), ".zip") {
			continue
		}
		if file, err := gamefile.Open(path); err == nil {
			for _, name := range file.ThemeFiles() {
				all = append(all, filepath.Join(filepath.Dir(path), name))
			}
		}
	}
	return all
}

// look returns the files at or under some paths. One that goes while it is
// looked at is missed, and that is a change too.
func look(paths []string) map[string]fs.FileInfo {
	const most = 4 * pack.MaxLevels // a pack may lie in a folder that holds much else
	files := map[string]fs.FileInfo{}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			files[path] = info
			continue
		}
		n := 0
		_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			if n++; n > most || err != nil {
				return fs.SkipAll
			}
			if hidden := name != "." && strings.HasPrefix(entry.Name(), "."); hidden && entry.IsDir() {
				return fs.SkipDir
			} else if info, err := entry.Info(); err == nil && !hidden && !entry.IsDir() {
				files[filepath.Join(path, name)] = info
			}
			return nil
		})
	}
	return files
}

func unchanged(a, b fs.FileInfo) bool {
	return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size()
}
