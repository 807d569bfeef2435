// Package store keeps settings, records, saved games and replays. It never
// stops the game: what cannot be written is held in memory and tried again.
package store

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"gemfall/internal/wording"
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

// ErrFull is what a Disk gives when a browser has no more room.
var ErrFull = wording.Errorf("the browser's storage is full")

var errDenied = wording.Errorf("the browser refuses its storage")

// Trouble is a kind of Notice.
type Trouble string

// What can go wrong.
const (
	Damaged Trouble = "damaged"
	Newer   Trouble = "newer"
	Unsaved Trouble = "unsaved"
	// Full is a result that a browser has no room for.
	Full Trouble = "full"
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
	// finishing says that a result is being stored, whose failure is always worth a word.
	finishing bool
	// locks counts the callers that hold the lock, and lockFault is why they have none.
	locks     int
	lockFault error
	// seen is the text of store.json that Data was last read from or written as.
	seen []byte
}

// Open reads the store. It calls notify for each thing that goes wrong.
func Open(disk Disk, notify func(Notice)) *Store {
	s := &Store{Data: fresh(), disk: disk, notify: notify, unwritten: map[string][]byte{}}
	defer s.lock()() // a read-only disk cannot be locked, but can be read
	data, _, err := s.load()
	if err != nil {
		s.report(err)
		return s
	}
	if s.Data = data; !data.Whole && len(data.Packs)+len(data.Dailies) > 0 {
		s.Change(func(*Data) {}) // so that these have their spare at once
	}
	return s
}

// View reads a store, and changes nothing on the disk. It must not be changed either.
func View(disk Disk) (*Store, error) {
	data, err := readData(disk)
	return &Store{Data: data, disk: disk}, err
}

// Refresh takes in what other copies of the game have stored since.
func (s *Store) Refresh() {
	if text, err := s.disk.Read(dataFile); err == nil && len(s.pending) == 0 && !bytes.Equal(text, s.seen) {
		if data, err := readData(s.disk); err == nil { // a damaged file is dealt with at the next change
			s.Data, s.seen = data, text
		}
	}
}

// load reads the data, and sets aside a file that cannot be used. If none is
// left then, what is in memory, this run's changes included, is the best that there is.
func (s *Store) load() (data Data, fromMemory bool, err error) {
	for damaged := false; ; damaged = true {
		data, err = readData(s.disk)
		bad, unusable := errors.AsType[*unusableError](err)
		switch {
		case unusable:
			if err := s.setAside(bad.name, bad.cause, errors.Is(bad.cause, errNewer)); err != nil {
				return Data{}, false, err
			}
		case err == nil && damaged && !data.Whole && len(data.Tables)+len(data.Recent) == 0:
			return s.Data, true, nil
		default:
			return data, false, err
		}
	}
}

// lock keeps other copies out until unlock is called. Calls may be nested.
func (s *Store) lock() (unlock func()) {
	release := func() {}
	if s.locks++; s.locks == 1 {
		var held func()
		if held, s.lockFault = s.disk.Lock(); s.lockFault == nil {
			release = held
		}
	}
	return func() {
		s.locks--
		release()
	}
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
	if err != nil && (!s.failing || s.finishing) {
		trouble := Unsaved
		if errors.Is(err, ErrFull) && s.finishing {
			trouble = Full
		}
		s.notify(Notice{Trouble: trouble, Cause: err})
	}
	s.failing = err != nil
}

// Change applies a change, and writes it over what the disk holds now, so that
// another copy's records are kept. It may call change more than once.
func (s *Store) Change(change func(*Data)) {
	change(&s.Data)
	s.pending = append(s.pending, change)
	_ = s.flush()
}

// Flush writes all that is not yet on the disk.
func (s *Store) Flush() { _ = s.flush(slices.Collect(maps.Keys(s.unwritten))...) }

// flush writes what waits. Of the large kept files it tries only those named,
// so that a refused pack is not written again at every move. It tells the
// player of progress that is not stored; a kept file is its caller's to tell of.
func (s *Store) flush(large ...string) error {
	var own, kept []string
	for _, name := range slices.Sorted(maps.Keys(s.unwritten)) {
		if isProgress(name) {
			own = append(own, name)
		} else if len(s.unwritten[name]) <= maxSmall || slices.Contains(large, name) {
			kept = append(kept, name)
		}
	}
	progress := len(s.pending)+len(own) > 0
	if !progress && len(kept) == 0 {
		return nil
	}
	defer s.lock()()
	if s.lockFault != nil {
		s.report(s.lockFault)
		return s.lockFault
	}
	keptErr := s.removeFiles(kept) // first, as that makes room
	// Replays go first, so that no record names a file that was never tried.
	// A saved round goes last, and only once its result is safe.
	err := cmp.Or(s.writeFiles(own), s.writeData())
	if err == nil {
		err = s.removeFiles(own)
	}
	if progress {
		s.report(err)
	}
	return cmp.Or(keptErr, s.writeFiles(kept), err)
}

func (s *Store) writeFiles(names []string) (failure error) {
	for _, name := range names {
		data := s.unwritten[name]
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

func (s *Store) removeFiles(names []string) error {
	for _, name := range names {
		if data, waits := s.unwritten[name]; !waits || data != nil {
			continue
		}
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
	data.Whole = true
	text, err := data.encode()
	if err == nil {
		err = s.writeSpares(&data, text)
	}
	if err == nil {
		err = s.disk.Write(dataFile, text)
	}
	if err != nil {
		return err
	}
	s.Data, s.pending, s.seen = data, nil, text
	kept := data.replays()
	for _, name := range before {
		if !slices.Contains(kept, name) && isReplay(name) {
			_, _ = s.disk.Remove(name), s.disk.Remove(spareOf(name)) // one left behind does no harm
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
