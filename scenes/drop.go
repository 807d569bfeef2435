package scenes

import (
	"io"
	"io/fs"
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/theme"
)

// drop opens the files that were dropped on the window. A folder or a zip is a
// pack, as are files with a pack.toml among them. A file with moves is a replay,
// and any other a tuning, whose pictures and sounds must be dropped with it.
func (a *App) drop(dropped fs.FS) {
	if err := a.openDropped(dropped); err != nil {
		a.complain(err)
	}
}

func (a *App) openDropped(dropped fs.FS) error {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return err
	}
	if levels, err := droppedPack(dropped, entries); levels != nil || err != nil {
		if err == nil {
			a.playPack(levels)
		}
		return err
	}
	var replays, tunings []*gamefile.File
	looks := theme.In(dropped)
	for _, entry := range entries {
		if entry.IsDir() || theme.IsFile(entry.Name()) {
			continue
		}
		file, err := readDropped(dropped, entry.Name(), gamefile.Read)
		switch {
		case err != nil:
			return err
		case file.Has("moves"):
			replays = append(replays, file)
		default:
			tunings = append(tunings, file.In(looks))
		}
	}
	if len(tunings)+len(replays) == 0 {
		a.notify("notice.lone_look")
	}
	if len(tunings) > 0 {
		if err := a.playTuned(tunings); err != nil {
			return err
		}
	}
	if len(replays) > 0 {
		a.pause()
		a.watch(replays)
	}
	return nil
}

func readDropped[T any](dropped fs.FS, name string, read func(string, io.Reader) (*T, error)) (*T, error) {
	file, err := dropped.Open(name)
	if err != nil {
		return nil, gamefile.Unreadable(name, err)
	}
	defer func() { _ = file.Close() }()
	return read(name, file)
}

// droppedPack returns the pack among some entries, if there is one. A folder
// that comes with a tuning is taken to hold its pictures.
func droppedPack(dropped fs.FS, entries []fs.DirEntry) (*pack.Pack, error) {
	ending := func(end string) int {
		return slices.IndexFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && strings.HasSuffix("/"+strings.ToLower(e.Name()), end) })
	}
	switch zip, folder := ending(".zip"), slices.IndexFunc(entries, fs.DirEntry.IsDir); {
	case zip >= 0:
		return pack.Within(dropped, entries[zip].Name())
	case ending("/pack.toml") >= 0:
		return pack.Read("pack", dropped)
	case folder >= 0 && ending(".toml") < 0:
		return pack.Within(dropped, entries[folder].Name())
	}
	return nil, nil
}

func (a *App) playPack(levels *pack.Pack) {
	a.leaveGiven(func() {
		a.offer(a.mappedGame(), nil)
		a.current.levels = newLevels(levels)
		a.goHome()
	})
}

func (a *App) playTuned(files []*gamefile.File) error {
	name := a.current.view.Game.Name
	if slices.ContainsFunc(files, func(f *gamefile.File) bool { return f.Has("game") }) {
		name = ""
	}
	setup, err := gamefile.Load(name, files...)
	if err == nil {
		_, err = setup.Deal(setup.Seed)
	}
	if err == nil {
		a.leaveGiven(func() {
			a.offer(a.offeredFor(setup), setup)
			a.enter()
		})
	}
	return err
}

// leaveGiven does something that takes the player from the current round. If
// that is of a tuning, only its file leads back to it, so it asks first.
func (a *App) leaveGiven(act func()) {
	if p := a.current.play; p != nil && a.current.custom && len(p.Log) > 0 {
		a.confirm("leave", act)
	} else {
		act()
	}
}
