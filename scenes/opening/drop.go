package opening

import (
	"io"
	"io/fs"
	"slices"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/engine/syntax"
	"gemfall/internal/engine/theme"
	"gemfall/internal/shelf"
	"gemfall/scenes/editing"
	"gemfall/scenes/rounds"
)

// Drop opens the files that were dropped on the window. A folder or a zip is a
// pack, as are files with a pack.toml among them. A file with moves is a replay,
// and any other a tuning, whose pictures and sounds must be dropped with it.
// The editor, if it is open, takes the files as drafts.
func Drop(a *rounds.Director, dropped fs.FS) {
	if importDropped(a.Kit, dropped) {
		return
	}
	open := func(dropped fs.FS) error { return openDropped(a, dropped) }
	if desk := editing.FindDesk(a.Nav); desk != nil {
		open = desk.OpenDropped
	}
	if err := open(dropped); err != nil {
		a.Complain(err)
	}
}

func openDropped(a *rounds.Director, dropped fs.FS) error {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil {
		return err
	}
	if levels, err := droppedPack(dropped, entries); levels != nil || err != nil {
		if err == nil {
			shelve(a, levels)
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
		a.Notify("notice.lone_look")
	}
	if len(tunings) > 0 {
		if err := playTuned(a, tunings); err != nil {
			return err
		}
	}
	if len(replays) > 0 {
		a.Pause()
		rounds.Watch(a, replays...)
	}
	return nil
}

// shelve keeps a pack, and shows its map. One that cannot be kept can still be played.
func shelve(a *rounds.Director, p *pack.Pack) {
	levels, err := a.Shelf.Shelve(p)
	if err != nil {
		a.Fault("shelf.not_kept", err)
	}
	a.ShowPack(levels)
}

func playTuned(a *rounds.Director, files []*gamefile.File) error {
	name := a.Shelf.Current.Game.Name
	if slices.ContainsFunc(files, func(f *gamefile.File) bool { return f.Has("game") }) {
		name = ""
	}
	setup, err := gamefile.Load(name, files...)
	if err == nil {
		_, err = setup.Deal(setup.Seed)
	}
	if err == nil {
		a.LeaveTuned(func() {
			a.Shelf.OfferTuned(shelf.Tuning, setup)
			a.Enter()
		})
	}
	return err
}

func readDropped[T any](dropped fs.FS, name string, read func(string, io.Reader) (*T, error)) (*T, error) {
	file, err := dropped.Open(name)
	if err != nil {
		return nil, syntax.Unreadable(name, err)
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
