package launch

import (
	"os"
	"slices"
	"time"

	"gemfall/internal/engine/gamefile"
)

// Reloader returns an Options.Reload for tuning files. It looks at the paths
// rather than watching the files, so an editor that saves by rename is no
// special case. A change counts once it has held for two looks, so a file is
// not read while half written.
func Reloader(game string, paths []string, every time.Duration) func() (*gamefile.Setup, error) {
	look := func() (infos []os.FileInfo) {
		for _, path := range paths {
			info, _ := os.Stat(path) // nil stands for a missing file
			infos = append(infos, info)
		}
		return infos
	}
	seen, changed, looked := look(), false, time.Now()
	return func() (*gamefile.Setup, error) {
		if time.Since(looked) < every {
			return nil, nil
		}
		before := seen
		seen, looked = look(), time.Now()
		if !slices.EqualFunc(before, seen, unchanged) {
			changed = true
		} else if changed {
			changed = false
			return gamefile.LoadPaths(game, paths)
		}
		return nil, nil
	}
}

func unchanged(a, b os.FileInfo) bool {
	if a == nil || b == nil {
		return a == b
	}
	return os.SameFile(a, b) && a.ModTime().Equal(b.ModTime()) && a.Size() == b.Size()
}
