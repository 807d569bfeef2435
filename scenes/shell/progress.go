package shell

import (
	"io"
	"os"
	"path/filepath"

	"gemfall/internal/safefile"
	"gemfall/internal/shelf"
	"gemfall/internal/shelf/store"
)

// storeNotice tells the player what has gone wrong in the store. The first result
// that finds no room is downloaded instead, with all the rest.
func (a *Kit) storeNotice(n store.Notice) {
	if n.Trouble == store.Full && !a.rescued && a.Shelf != nil && a.Platform.Download != nil {
		if _, err := a.export(); err == nil {
			a.rescued = true
			a.Fault("notice.rescued", n.Cause)
			return
		}
	}
	a.Fault("notice."+string(n.Trouble), n.Cause, n.File)
}

// ExportProgress gives the player all that the store holds, as one file.
func (a *Kit) ExportProgress() {
	if place, err := a.export(); err != nil {
		a.Fault("notice.not_exported", err)
	} else {
		a.Inform("notice.exported", place)
	}
}

// export downloads the file or, on a desktop, writes it. It returns where that is.
func (a *Kit) export() (place string, err error) {
	name := store.ExportName(a.Platform.Now())
	file, err := a.Shelf.Export()
	if err != nil {
		return "", err
	}
	if a.Platform.Download != nil {
		a.Platform.Download(name, file)
		return name, nil
	}
	place = filepath.Join(a.Platform.ExportFolder, name)
	if err := safefile.Create(place, file); err != nil && !os.IsExist(err) { // a double click has just written it
		return "", err
	}
	return place, nil
}

// ImportProgress merges an export into the store, and says how that went.
func (a *Kit) ImportProgress(name string, file io.Reader) {
	export, err := store.ReadExport(name, file)
	if err != nil {
		a.Complain(err)
		return
	}
	language := a.Settings().Language
	switch changed, err := shelf.Import(a.Shelf.Store, export); {
	case err != nil:
		a.Fault("notice.not_imported", err)
	case changed:
		a.Inform("notice.imported", name)
	default:
		a.Inform("notice.nothing_new", name)
	}
	if now := a.Settings().Language; now != language {
		a.SetLanguage(now)
	}
	a.Nav.Relayout()
}
