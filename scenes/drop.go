package scenes

import (
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
)

// drop opens the files that were dropped on the window. A folder or a zip is a
// pack, a file with moves is a replay, and any other a tuning.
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
	var replays, tunings []*gamefile.File
	for _, entry := range entries {
		if entry.IsDir() || strings.EqualFold(path.Ext(entry.Name()), ".zip") {
			return a.playDroppedPack(dropped, entry)
		}
		file, err := readDropped(dropped, entry.Name(), gamefile.Read)
		switch {
		case err != nil:
			return err
		case file.Has("moves"):
			replays = append(replays, file)
		default:
			tunings = append(tunings, file)
		}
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

func readZip(name string, r io.Reader) (*pack.Pack, error) {
	data, err := io.ReadAll(io.LimitReader(r, pack.MaxSize+1))
	if err != nil {
		return nil, gamefile.Unreadable(name, err)
	}
	return pack.Unzip(name, data)
}

func (a *App) playDroppedPack(dropped fs.FS, entry fs.DirEntry) error {
	var levels *pack.Pack
	folder, err := fs.Sub(dropped, entry.Name())
	if err == nil && entry.IsDir() {
		levels, err = pack.Read(entry.Name(), folder)
	} else if err == nil {
		levels, err = readDropped(dropped, entry.Name(), readZip)
	}
	if err == nil {
		a.leaveGiven(func() {
			a.offer(a.mappedGame(), nil)
			a.current.levels = newLevels(levels)
			a.goHome()
		})
	}
	return err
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
