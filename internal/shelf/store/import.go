package store

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// Import merges an export into the store, and reports whether it held anything
// new. Nothing is replaced but a worse result, or an earlier state of a round.
// After an error, what the disk has not taken lasts for this run, and the same
// import can be done again.
func (s *Store) Import(export *Export) (changed bool, err error) {
	defer s.lock()()
	s.Refresh()
	before, err := s.encode()
	if err != nil {
		return false, err
	}
	merge := func(d *Data) {
		d.Settings.merge(export.data.Settings)
		d.merge(&export.data)
	}
	merge(&s.Data)
	if after, _ := s.encode(); !bytes.Equal(before, after) {
		s.pending, changed = append(s.pending, merge), true
	}
	replays, files := s.replays(), maps.Clone(export.files)
	for name, file := range export.Kept {
		files[keptFolder+"/"+name] = file
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, place := files[name], ""
		switch {
		case isReplay(name):
			if _, err := s.Replay(name); err != nil && slices.Contains(replays, name) {
				place = name
			}
		case path.Dir(name) == historyFolder:
			changed = s.addLines(name, string(file)) || changed
		case path.Dir(name) == savesFolder && path.Ext(name) == ".toml":
			place = s.placeForRound(slotOf(name), file, export.Covers)
		default:
			place = s.placeBeside(name, file)
		}
		if place != "" {
			s.unwritten[place], changed = file, true
		}
	}
	s.failing = true // the caller tells of a failure
	err = s.flush(slices.Collect(maps.Keys(s.unwritten))...)
	s.failing = err != nil
	return changed, err
}

// placeForRound returns where a waiting round goes, or "" if it is here already or has ended.
// It takes the place of an earlier state of itself.
func (s *Store) placeForRound(slot string, file []byte, covers func(later, earlier Saved) bool) string {
	theirs := Saved{File: file, Notes: notesOf(file)}
	if slices.Contains(s.Finished, theirs.Round) || slices.ContainsFunc(s.places(slot), s.holding(file)) {
		return ""
	}
	for _, name := range s.places(slot) {
		switch mine, same := s.Again(Saved{Name: name, Notes: theirs.Notes}); {
		case !same || covers == nil:
		case covers(mine, theirs):
			return ""
		case covers(theirs, mine):
			return name
		}
	}
	return s.freePlace(slot)
}

// placeBeside returns where a file goes: under its own name or, if another file
// has that, under one that ends in a digest of it. It is "" if the file is here already.
func (s *Store) placeBeside(name string, file []byte) string {
	if s.holding(file)(name) {
		return ""
	}
	ending := path.Ext(name)
	for place := name; ; {
		if _, err := s.read(place); err != nil {
			return place
		}
		if strings.HasPrefix(place, keptFolder+"/draft") && path.Dir(place) == keptFolder {
			place = keptFolder + "/drafts/" + path.Base(place) // a slot of format 2 has no room beside it
		}
		place = fmt.Sprintf("%s-%.4x%s", strings.TrimSuffix(place, ending), sha256.Sum256(file), ending)
		if s.holding(file)(place) {
			return ""
		}
	}
}

func (s *Store) holding(file []byte) func(name string) bool {
	return func(name string) bool { return s.Holds(Saved{Name: name, File: file}) }
}
