package opening

import (
	"bytes"
	"path"
	"strings"

	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/pack"
	"gemfall/internal/shelf"
	"gemfall/scenes/journey"
	"gemfall/scenes/rounds"
)

// Pick asks for a file and opens it, for those who cannot drop one: a zip is a
// pack, and any other file a level, unless it has moves or names another game.
func Pick(a *rounds.Director) {
	a.Platform.Pick(".toml,.zip", func(name string, data []byte) {
		if err := openPicked(a, name, data); err != nil {
			a.Complain(err)
		}
	})
}

func openPicked(a *rounds.Director, name string, data []byte) error {
	if strings.EqualFold(path.Ext(name), ".zip") {
		levels, err := pack.Unzip(name, data)
		if err == nil {
			shelve(a, levels)
		}
		return err
	}
	file, err := gamefile.Read(name, bytes.NewReader(data))
	if err != nil {
		return err
	}
	if file.Has("moves") {
		rounds.Watch(a, file)
		return nil
	}
	setup, err := pack.Stack(file)
	if err != nil {
		return err
	}
	if setup.Game != shelf.MappedGame {
		return playTuned(a, []*gamefile.File{file})
	}
	a.LeaveTuned(func() { journey.ShowLinked(a, setup) })
	return nil
}
