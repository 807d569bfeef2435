package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
)

// Notes are what a saved round needs besides its game file. They stand in a
// comment at its end, so the file is still an ordinary one.
type Notes struct {
	// Round tells the round from every other, also once two copies have played it on.
	Round string `json:"round"`
	// Level is the file of its level, in a pack.
	Level string `json:"level,omitempty"`
	// Day is the date of its deal, if it is a Daily.
	Day  Day  `json:"day,omitempty"`
	Tool bool `json:"tool,omitempty"`
	// Frozen says that it sets no record.
	Frozen bool `json:"frozen,omitempty"`
}

const notesMark = "\n# notes: "

// Saved is a round in progress, as a copy of the game last saw it. Its Name is
// empty if it has never been stored.
type Saved struct {
	Name string
	File []byte
	Notes
}

// places is how many rounds a slot has room for. One is the rule; more come
// only when several copies play at once, so that none replaces another's.
const places = 6

func saveName(slot string, place int) string {
	if place == 0 {
		return "saves/" + slot + ".toml"
	}
	return fmt.Sprintf("saves/%s~%d.toml", slot, place+1)
}

// Saved returns a slot's round in progress as the disk has it now, if any.
func (s *Store) Saved(slot string) (Saved, bool) {
	for place := range places {
		saved := Saved{Name: saveName(slot, place)}
		var err error
		if saved.File, err = s.read(saved.Name); err != nil {
			if !errors.Is(err, fs.ErrNotExist) {
				s.SetAside(saved, err, false)
			}
			continue
		}
		_, notes, _ := bytes.Cut(saved.File, []byte(notesMark))
		if json.Unmarshal(notes, &saved.Notes) != nil { // a save with no notes goes by its text
			saved.Round = fmt.Sprintf("%.8x", sha256.Sum256(saved.File))
		}
		if s.Refresh(); !slices.Contains(s.Finished, saved.Round) {
			return saved, true
		}
		s.Discard(saved)
	}
	return Saved{}, false
}

// Holds reports whether a round is still stored just as it was last seen.
func (s *Store) Holds(saved Saved) bool {
	if saved.Name == "" {
		return true
	}
	now, err := s.read(saved.Name)
	return err == nil && bytes.Equal(now, saved.File)
}

// Save stores a round over what was last seen of it. If another copy has
// written there since, it goes beside that.
func (s *Store) Save(slot string, last Saved, file []byte) Saved {
	notes, _ := json.Marshal(last.Notes) // plain data always encodes
	saved := Saved{last.Name, slices.Concat(file, []byte(notesMark), notes, []byte("\n")), last.Notes}
	if last.Name == "" || !s.Holds(last) {
		for place := range places {
			saved.Name = saveName(slot, place)
			if _, err := s.read(saved.Name); err != nil {
				break
			}
		}
	}
	s.unwritten[saved.Name] = saved.File
	s.Flush()
	return saved
}

// Discard forgets a round, unless another copy has played it on.
func (s *Store) Discard(saved Saved) {
	if saved.Name != "" && s.Holds(saved) {
		s.unwritten[saved.Name] = nil
		s.Flush()
	}
}

// SetAside moves a saved round that cannot be opened out of the way.
func (s *Store) SetAside(saved Saved, cause error, newer bool) {
	s.report(s.setAside(saved.Name, cause, newer))
}
