package rounds

import (
	"gemfall/internal/engine/gamefile"
	"gemfall/internal/engine/race"
)

// CopyRace copies a link that carries a stored replay.
func CopyRace(a *Director, replay string) {
	if file := storedReplay(a, replay); file != nil {
		copyRaceOf(a, file)
	}
}

func copyRaceOf(a *Director, file *gamefile.File) {
	switch link, err := race.Link(a.Platform.Address, a.Shelf.PlayerOf(file.Name), file); {
	case err != nil:
		a.Complain(err)
	case a.Platform.Address == "":
		a.Copy(link, "race.copied.bare")
	default:
		a.Copy(link, "race.copied")
	}
}

// storedReplay returns a replay of the store, or says why it cannot.
func storedReplay(a *Director, name string) *gamefile.File {
	data, err := a.Shelf.Replay(name)
	if err != nil {
		a.Notify("notice.no_replay")
		return nil
	}
	file, err := gamefile.Parse(name, data)
	if err != nil {
		a.Complain(err)
		return nil
	}
	return file
}
