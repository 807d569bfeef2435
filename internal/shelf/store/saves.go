package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// Notes are what a saved round needs besides its game file. They stand in a
// comment at its end, so the file is still an ordinary one.
type Notes struct {
	// Round tells the round from every other, also once two copies have played it on.
	Round string `json:"round"`
	// Level is the file of its level, in a pack.
	Level string `json:"level,omitempty"`
	// Day is the date of its deal, if it is a Daily, and Late says that it was dealt after that.
	Day  Day  `json:"day,omitempty"`
	Late bool `json:"late,omitempty"`
	Tool bool `json:"tool,omitempty"`
	// Held names the level's tool that is in hand.
	Held string `json:"held,omitempty"`
	// Frozen says that it sets no record.
	Frozen bool `json:"frozen,omitempty"`
	// Gained is how many more ticks it has run than real time would give, by the player's pace.
	Gained int  `json:"gained,omitempty"`
	Zoom   Zoom `json:"zoom,omitzero"`
}

// Zoom is how a board that is too large for the window is looked at.
type Zoom struct {
	// Side is a cell's, in points, once it has been Chosen. At 0 the whole board shows.
	Chosen bool    `json:"chosen"`
	Side   float32 `json:"side"`
	// Middle names the cell in the middle of the view, and X and Y are how far that is from its centre, in cells.
	Middle string  `json:"middle"`
	X      float32 `json:"x"`
	Y      float32 `json:"y"`
}

const notesMark = "\n# notes: "

// Saved is a round in progress, as a copy of the game last saw it. Its Name is
// empty if it has never been stored.
type Saved struct {
	Name string
	File []byte
	Notes
}

const savesFolder = "saves"

// A slot has one round as a rule. More come from copies that play at once, or
// from an import, and stand in further places so that none replaces another.
func saveName(slot string, place int) string {
	if place == 0 {
		return savesFolder + "/" + slot + ".toml"
	}
	return fmt.Sprintf("%s/%s~%d.toml", savesFolder, slot, place+1)
}

// slotOf returns the slot that a file of saves/ belongs to.
func slotOf(name string) string {
	slot, _, _ := strings.Cut(path.Base(name), ".")
	slot, _, _ = strings.Cut(slot, "~")
	return slot
}

// places returns the names that a slot's rounds may have, in order.
func (s *Store) places(slot string) []string {
	all, _ := s.list(savesFolder) // reading the first place shows the same fault
	return append([]string{saveName(slot, 0)}, slices.DeleteFunc(all, func(name string) bool {
		return !strings.HasPrefix(name, savesFolder+"/"+slot+"~") || path.Ext(name) != ".toml"
	})...)
}

func (s *Store) freePlace(slot string) string {
	for place := 0; ; place++ {
		if _, err := s.read(saveName(slot, place)); err != nil {
			return saveName(slot, place)
		}
	}
}

func notesOf(file []byte) (notes Notes) {
	_, text, _ := bytes.Cut(file, []byte(notesMark))
	if json.Unmarshal(text, &notes) != nil { // a save with no notes goes by its text
		notes.Round = fmt.Sprintf("%.8x", sha256.Sum256(file))
	}
	return notes
}

// Saved returns a slot's round in progress as the disk has it now, if any.
func (s *Store) Saved(slot string) (Saved, bool) {
	for _, name := range s.places(slot) {
		saved := Saved{Name: name}
		var err error
		if saved.File, err = s.read(saved.Name); err != nil {
			if !errors.Is(err, fs.ErrNotExist) {
				s.SetAside(saved, err, false)
			}
			continue
		}
		saved.Notes = notesOf(saved.File)
		if s.Refresh(); !slices.Contains(s.Finished, saved.Round) {
			return saved, true
		}
		s.Discard(saved)
	}
	return Saved{}, false
}

// Again returns a round as its own file has it now, unless that file is gone or holds another round.
func (s *Store) Again(last Saved) (Saved, bool) {
	file, err := s.read(last.Name)
	now := Saved{last.Name, file, notesOf(file)}
	return now, err == nil && now.Round == last.Round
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
	defer s.lock()()
	if last.Name == "" || !s.Holds(last) {
		saved.Name = s.freePlace(slot)
	}
	s.unwritten[saved.Name] = saved.File
	_ = s.flush()
	return saved
}

// Discard forgets a round, unless another copy has played it on.
func (s *Store) Discard(saved Saved) {
	if saved.Name == "" {
		return
	}
	defer s.lock()()
	if s.Holds(saved) {
		s.unwritten[saved.Name] = nil
		_ = s.flush()
	}
}

// Abandon is Discard for a round that the player gives up. It leaves word of
// that, for another copy that has the round open.
func (s *Store) Abandon(saved Saved) {
	defer s.lock()()
	if saved.Name != "" && s.Holds(saved) {
		s.Change(func(d *Data) { d.GivenUp = append(d.GivenUp[max(len(d.GivenUp)+1-keptGivenUp, 0):], saved.Round) })
		s.Discard(saved)
	}
}

// SetAside moves a saved round that cannot be opened out of the way.
func (s *Store) SetAside(saved Saved, cause error, newer bool) {
	s.report(s.setAside(saved.Name, cause, newer))
}

// Reclaim puts back each round that was set aside and that opens after all, as
// when an older copy of the game has set it aside.
func (s *Store) Reclaim(opens func(slot string, saved Saved) bool) {
	names, _ := s.list(savesFolder) // with no list, they stay where they are
	for _, name := range names {
		if path.Ext(name) == ".toml" {
			continue
		}
		if file, err := s.read(name); err == nil && opens(slotOf(name), Saved{Name: name, File: file}) {
			unlock := s.lock()
			_ = s.disk.Rename(name, s.freePlace(slotOf(name))) // or else at the next start
			unlock()
		}
	}
}
