// Package store keeps settings, records, saved games and replays. It never
// stops the game: what cannot be written is held in memory and tried again.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// Disk is a folder, or a browser's storage. Names use slashes.
type Disk interface {
	// Read returns an error that is fs.ErrNotExist for an absent file.
	Read(name string) ([]byte, error)
	// Write replaces a file whole, or leaves it as it was.
	Write(name string, data []byte) error
	Rename(from, to string) error
	Remove(name string) error
	// List returns the name of every file under a folder, at any depth.
	List(folder string) ([]string, error)
	// Lock keeps other copies of the game out until unlock is called.
	Lock() (unlock func(), err error)
}

const dataFile = "store.json"

// Trouble is a kind of Notice.
type Trouble string

// What can go wrong.
const (
	Damaged Trouble = "damaged"
	Newer   Trouble = "newer"
	Unsaved Trouble = "unsaved"
	// FinishedElsewhere is a round that another copy of the game has ended first.
	FinishedElsewhere Trouble = "finished_elsewhere"
)

// Notice is something to tell the player. File is the new name of one that has
// been set aside.
type Notice struct {
	Trouble Trouble
	File    string
	Cause   error
}

// Store is the stored data, as it stands with this run's changes.
type Store struct {
	Data

	disk   Disk
	notify func(Notice)
	// pending is the changes that store.json lacks, and unwritten the other
	// files that the disk lacks; nil stands for a removal.
	pending   []func(*Data)
	unwritten map[string][]byte
	failing   bool
}

// Open reads the store. It calls notify for each thing that goes wrong.
func Open(disk Disk, notify func(Notice)) *Store {
	s := &Store{Data: fresh(), disk: disk, notify: notify, unwritten: map[string][]byte{}}
	// A read-only disk cannot be locked, but can be read.
	if unlock, err := disk.Lock(); err == nil {
		defer unlock()
	}
	if data, _, err := s.load(); err != nil {
		s.report(err)
	} else {
		s.Data = data
	}
	return s
}

// Refresh takes in what other copies of the game have stored since.
func (s *Store) Refresh() {
	if text, err := s.disk.Read(dataFile); err == nil && len(s.pending) == 0 {
		if data, err := decode(text); err == nil { // a damaged file is dealt with at the next change
			s.Data = data
		}
	}
}

// load reads store.json. One that cannot be used is set aside, and then what
// is in memory, this run's changes included, is the best that there is.
func (s *Store) load() (data Data, fromMemory bool, err error) {
	text, err := s.disk.Read(dataFile)
	if errors.Is(err, fs.ErrNotExist) {
		return fresh(), false, nil
	}
	if err != nil {
		return Data{}, false, err
	}
	if data, err = decode(text); err != nil {
		return s.Data, true, s.setAside(dataFile, err, errors.Is(err, errNewer))
	}
	return data, false, nil
}

func (s *Store) setAside(name string, cause error, newer bool) error {
	trouble := Damaged
	if newer {
		trouble = Newer
	}
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.%s-%d", name, trouble, n)
		_, err := s.disk.Read(aside)
		if err == nil {
			continue
		}
		if errors.Is(err, fs.ErrNotExist) {
			err = s.disk.Rename(name, aside)
		}
		if err == nil {
			s.notify(Notice{trouble, aside, cause})
		}
		return err
	}
}

// report tells of a failure, once until something succeeds.
func (s *Store) report(err error) {
	if err != nil && !s.failing {
		s.notify(Notice{Trouble: Unsaved, Cause: err})
	}
	s.failing = err != nil
}

// Change applies a change, and writes it over what the disk holds now, so that
// another copy's records are kept. It may call change more than once.
func (s *Store) Change(change func(*Data)) {
	change(&s.Data)
	s.pending = append(s.pending, change)
	s.Flush()
}

// Flush writes all that is not yet on the disk.
func (s *Store) Flush() { _ = s.flush() } // the player has been told

func (s *Store) flush() error {
	if len(s.pending)+len(s.unwritten) == 0 {
		return nil
	}
	unlock, err := s.disk.Lock()
	if err == nil {
		// Replays go first, so that no record names a file that was never tried.
		// A saved round goes last, and only once its result is safe.
		if err = errors.Join(s.writeFiles(), s.writeData()); err == nil {
			err = s.removeFiles()
		}
		unlock()
	}
	s.report(err)
	return err
}

func (s *Store) writeFiles() (failure error) {
	for name, data := range s.unwritten {
		if data == nil {
			continue
		}
		if err := s.disk.Write(name, data); err != nil {
			failure = err
		} else {
			delete(s.unwritten, name)
		}
	}
	return failure
}

func (s *Store) removeFiles() error {
	for name := range s.unwritten {
		if err := s.disk.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		delete(s.unwritten, name)
	}
	return nil
}

func (s *Store) writeData() error {
	if len(s.pending) == 0 {
		return nil
	}
	data, fromMemory, err := s.load()
	if err != nil {
		return err
	}
	before := data.replays()
	for i := 0; i < len(s.pending) && !fromMemory; i++ {
		s.pending[i](&data)
	}
	text, err := json.MarshalIndent(data, "", " ")
	if err == nil {
		err = s.disk.Write(dataFile, append(text, '\n'))
	}
	if err != nil {
		return err
	}
	s.Data, s.pending = data, nil
	kept := data.replays()
	for _, name := range before {
		if !slices.Contains(kept, name) && isReplay(name) {
			_ = s.disk.Remove(name) // one left behind does no harm
		}
	}
	return nil
}

// read returns a file, from memory if the disk has not taken it.
func (s *Store) read(name string) ([]byte, error) {
	data, held := s.unwritten[name]
	switch {
	case !held:
		return s.disk.Read(name)
	case data == nil:
		return nil, fs.ErrNotExist
	}
	return data, nil
}
