package store

import (
	"errors"
	"io/fs"
	"path"
	"slices"
)

const (
	dataFile = "store.json"
	// spareFolder holds a second copy of store.json, and of the replays of Dailies
	// and levels. An older program on the same disk drops those, but never looks here.
	spareFolder = "spare"
)

func spareOf(name string) string { return spareFolder + "/" + path.Base(name) }

// unusableError is a file of data that is damaged, or of a newer format.
type unusableError struct {
	name  string
	cause error
}

func (e *unusableError) Error() string { return e.name + ": " + e.cause.Error() }

// readData reads store.json. Unless that is whole, the spare gives what it lacks.
func readData(disk Disk) (Data, error) {
	text, data, err := readDataFile(disk, dataFile)
	if err != nil || data.Whole {
		return data, err
	}
	spareText, spare, err := readDataFile(disk, spareOf(dataFile))
	switch {
	case err != nil || spareText == nil:
		return data, err
	case text == nil:
		return spare, nil
	}
	if data, err = decodeOver(spare.Settings, text); err == nil {
		data.merge(&spare)
		for i, t := range data.Tables { // what the older program's records pushed out stays out
			data.Tables[i].cut(len(spare.Records(t.Game, t.Rules)))
		}
	}
	return data, err
}

// readDataFile gives no text and fresh data for a file that is absent.
func readDataFile(disk Disk, name string) (text []byte, data Data, err error) {
	if text, err = disk.Read(name); errors.Is(err, fs.ErrNotExist) {
		return nil, fresh(), nil
	} else if err != nil {
		return nil, Data{}, err
	}
	if data, err = decode(text); err != nil {
		return nil, Data{}, &unusableError{name, err}
	}
	return text, data, nil
}

// writeSpares comes before the writing of store.json, so the spare is never behind it.
func (s *Store) writeSpares(data *Data, text []byte) error {
	spares, err := s.disk.List(spareFolder)
	if err != nil {
		return err
	}
	for _, name := range data.resultReplays() {
		if slices.Contains(spares, spareOf(name)) {
			continue
		}
		if replay, err := s.Replay(name); err == nil {
			_ = s.disk.Write(spareOf(name), replay) // a result must not wait for this, and the next write tries again
		}
	}
	return s.disk.Write(spareOf(dataFile), text)
}
