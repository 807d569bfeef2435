package launch

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"gemfall/internal/engine/pack"
)

// PackReloader returns an Options.ReloadPack that calls load once the files at
// or under some paths have changed, and have then held for two looks.
func PackReloader(paths []string, every time.Duration, load func() (*pack.Pack, error)) func() (*pack.Pack, error) {
	look := func() string {
		const most = 4 * pack.MaxLevels // a pack may lie in a folder that holds much else
		var stamps strings.Builder
		n := 0
		for _, path := range paths {
			// A file that goes while it is looked at is missed, and that is a change too.
			_ = filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
				if n++; n > most || err != nil {
					return fs.SkipAll
				}
				if hidden := name != path && strings.HasPrefix(entry.Name(), "."); hidden && entry.IsDir() {
					return fs.SkipDir
				} else if info, err := entry.Info(); err == nil && !hidden && !entry.IsDir() {
					fmt.Fprintln(&stamps, name, info.Size(), info.ModTime())
				}
				return nil
			})
		}
		return stamps.String()
	}
	seen, changed, looked := look(), false, time.Now()
	return func() (*pack.Pack, error) {
		if time.Since(looked) < every {
			return nil, nil
		}
		before := seen
		if seen, looked = look(), time.Now(); seen != before {
			changed = true
		} else if changed {
			changed = false
			return load()
		}
		return nil, nil
	}
}
